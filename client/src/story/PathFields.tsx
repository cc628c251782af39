// Writing paths: conditions, outcomes, and the lists of words that they are made of.

import type { ComponentChildren } from "preact";
import { Sentence } from "../net/api";
import { BOUNDS } from "../seat";
import type { Chips, Choice, Upshot } from "../types";
import {
  type Bound,
  binder,
  type Field,
  Fold,
  type Option,
  PickMany,
  Rows,
  Select,
  Stepper,
  TextField,
  Toggle,
  titled,
} from "../ui";
import { Lines, tidied } from "./Lines";

/** The adventure's other parts, by id. */
export type Others = Record<"scene" | "npc" | "handout", Option<string>[]>;
type Edit<T> = { value: T; edit: (changes: Partial<T>) => void };

/** While it is typed in, a table is its `rows`. An object would reorder names, or merge them. */
const rowsOf = <T,>(table: Record<string, T>): { name: string; value: T }[] =>
  Array.isArray(table.rows)
    ? table.rows
    : Object.entries(table).map(([name, value]) => ({ name, value }));

/** For a table of words, such as each Flaw with its consequence. */
export function Pairs<T>(
  props: Field<Record<string, T>> & {
    noun: string;
    /** The label of each row's name. */
    named: string;
    blank: T;
    children: (bound: Bound<T>) => ComponentChildren;
  },
) {
  return (
    <Rows
      {...props}
      value={rowsOf(props.value)}
      onChange={(rows) => props.onChange({ rows: rows as T })}
      add={() => ({ name: "", value: props.blank })}
    >
      {(row, edit) => (
        <>
          <TextField label={props.named} {...binder(row, edit)("name")} />
          {props.children(binder(row, edit)("value"))}
        </>
      )}
    </Rows>
  );
}

export function Conditions({ value, edit }: Edit<Pick<Choice, "needs" | "unless">>) {
  const bind = binder({ needs: [], unless: [], ...value }, edit);
  return (
    <div class="row">
      <Lines label="Keywords that it needs" {...bind("needs")} />
      <Lines label="Keywords that close it" {...bind("unless")} />
    </div>
  );
}

/** Its `children` take the place of the chips, where each PC has their own. */
export function UpshotFields(
  props: Edit<Upshot> & { others: Others; children?: ComponentChildren },
) {
  const { value, edit, others } = props;
  const bind = binder({ text: "", gain: [], lose: [], show: [], time: 0, to: "", ...value }, edit);
  const showable = [...others.npc, ...others.handout];
  return (
    <div class="stack">
      <TextField label="What happens, for the players" rows={4} {...bind("text")} />
      {props.children ?? <ChipFields value={value} edit={edit} />}
      {showable.length > 0 && <PickMany label="Show" options={showable} {...bind("show")} />}
      <div class="row">
        <Lines label="Keywords gained" {...bind("gain")} />
        <Lines label="Keywords lost" {...bind("lose")} />
      </div>
      <div class="row">
        <Stepper label="Hours that pass" {...BOUNDS.hours} {...bind("time")} />
        <SceneSelect label="Then go to" none="Stay here" scenes={others.scene} {...bind("to")} />
      </div>
    </div>
  );
}

export function ChipFields({ value, edit }: Edit<Omit<Chips, "who">>) {
  const bind = binder({ grit: 0, coin: 0, luck: 0, sit_out: false, ...value }, edit);
  return (
    <div class="row">
      {(["grit", "coin", "luck"] as const).map((what) => (
        <Stepper key={what} label={titled(what)} {...BOUNDS.change} {...bind(what)} />
      ))}
      <Toggle label="The PC sits out" {...bind("sit_out")} />
    </div>
  );
}

export function SceneSelect(props: Field<string> & { none: string; scenes: Option<string>[] }) {
  const known = props.scenes.some((each) => each.value === props.value);
  const options = [{ value: "", label: props.none }, ...props.scenes];
  return <Select {...props} options={options} value={known ? props.value : ""} />;
}

export function BothOutcomes(
  props: Edit<{ success?: Upshot; failure?: Upshot }> & { others: Others },
) {
  return (["success", "failure"] as const).map((which) => (
    <Fold title={`After a ${which}`} key={which}>
      <UpshotFields
        others={props.others}
        value={props.value[which] ?? {}}
        edit={(changes) => props.edit({ [which]: { ...props.value[which], ...changes } })}
      />
    </Fold>
  ));
}

const LISTS = ["needs", "unless", "gain", "lose", "flaws", "signs", "clock"];

/** Without the blank lines and rows that typing leaves in its lists. */
export function withoutBlanks<T>(value: T, key = ""): T {
  if (Array.isArray(value)) {
    return (LISTS.includes(key) ? tidied(value) : value.map((each) => withoutBlanks(each))) as T;
  }
  if (!value || typeof value !== "object") return value;
  const tidy = new Map<string, unknown>();
  for (const row of rowsOf(value as Record<string, unknown>)) {
    if (tidy.has(row.name)) throw new Sentence(`A test lists “${row.name}” twice.`);
    if (row.name.trim() || row.value) tidy.set(row.name, withoutBlanks(row.value, row.name));
  }
  return Object.fromEntries(tidy) as T;
}
