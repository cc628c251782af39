// Writing paths: conditions, outcomes, and the lists of words that they are made of.

import type { ComponentChildren } from "preact";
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

/** For a table of words, such as each Flaw with its consequence. */
export function Pairs<T>(
  props: Field<Record<string, T>> & {
    noun: string;
    blank: T;
    children: (bound: Bound<T>) => ComponentChildren;
  },
) {
  function put(rows: { name: string; value: T }[]) {
    const pairs = new Map<string, T>();
    // Typing one name may pass through another, which must not take that one's place.
    for (const { name, value } of rows) pairs.set(pairs.has(name) ? `${name} ` : name, value);
    props.onChange(Object.fromEntries(pairs));
  }
  const rows = Object.entries(props.value).map(([name, value]) => ({ name, value }));
  return (
    <Rows {...props} value={rows} onChange={put} add={() => ({ name: "", value: props.blank })}>
      {(row, edit) => (
        <>
          <TextField label={props.noun} {...binder(row, edit)("name")} />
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
  const rows = Object.entries(value).filter(([name, each]) => name.trim() || each);
  return Object.fromEntries(rows.map(([name, each]) => [name, withoutBlanks(each, name)])) as T;
}
