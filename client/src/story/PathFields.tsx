// Writing paths: conditions, outcomes, and the lists of words that they are made of.
import { BOUNDS } from "../seat/limits";
import type { Choice, Upshot } from "../types";
import { titled } from "../ui/Chips";
import { binder, type Option, PickMany, Select, Stepper, TextField, Toggle } from "../ui/forms";

/** The adventure's other parts, by id. */ import { Lines, tidied } from "./Lines";

export type Others = Record<"scene" | "npc" | "handout", Option<string>[]>;
type Edit<T> = { value: T; edit: (changes: Partial<T>) => void };

/** For a table of words, such as each Flaw with its consequence. */
export function Pairs<T extends string | number>(props: {
  label: string;
  noun: string;
  blank: T;
  value: Record<string, T>;
  onChange: (pairs: Record<string, T>) => void;
}) {
  const pairs = Object.entries(props.value);
  function put(index: number, ...pair: [string, T][]) {
    const others = [...pairs.slice(0, index), ...pairs.slice(index + 1)];
    // Typing one name may pass through another, which must not take that one's place.
    const clashes = others.some(([name]) => name === pair[0]?.[0]);
    const own = pair.map(([name, value]) => [clashes ? `${name} ` : name, value]);
    props.onChange(Object.fromEntries([...others.slice(0, index), ...own, ...others.slice(index)]));
  }
  return (
    <fieldset class="stack">
      <legend>{props.label}</legend>
      {pairs.map(([name, value], index) => (
        <div key={index} class="row">
          <TextField
            label={props.noun}
            value={name}
            onChange={(new_) => put(index, [new_, value])}
          />
          {typeof value === "number" ? (
            <Stepper
              label="Modifier"
              {...BOUNDS.modifier}
              value={value}
              onChange={(amount) => put(index, [name, amount as T])}
            />
          ) : (
            <TextField
              label="Its consequence"
              rows={2}
              value={value}
              onChange={(text) => put(index, [name, text as T])}
            />
          )}
          <button type="button" class="quiet" onClick={() => put(index)}>
            Remove<span class="unseen"> {name}</span>
          </button>
        </div>
      ))}
      <div>
        <button type="button" onClick={() => put(pairs.length, ["", props.blank])}>
          Add a {props.noun === "Keyword" ? "bonus" : props.noun}
        </button>
      </div>
    </fieldset>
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

const NOTHING = { text: "", gain: [], lose: [], show: [], grit: 0, coin: 0, luck: 0, time: 0 };

export function UpshotFields({ value, edit, others }: Edit<Upshot> & { others: Others }) {
  const bind = binder<Required<Upshot>>({ ...NOTHING, sit_out: false, to: "", ...value }, edit);
  const showable = [...others.npc, ...others.handout];
  return (
    <div class="stack">
      <TextField label="What happens, for the players" rows={3} {...bind("text")} />
      <div class="row">
        <Lines label="Keywords gained" {...bind("gain")} />
        <Lines label="Keywords lost" {...bind("lose")} />
      </div>
      {showable.length > 0 && <PickMany label="Show" options={showable} {...bind("show")} />}
      <div class="row">
        {(["grit", "coin", "luck"] as const).map((what) => (
          <Stepper key={what} label={titled(what)} {...BOUNDS.change} {...bind(what)} />
        ))}
        <Stepper label="Hours that pass" {...BOUNDS.hours} {...bind("time")} />
        <Toggle label="The PC sits out" {...bind("sit_out")} />
        <SceneSelect label="Then go to" none="Stay here" scenes={others.scene} {...bind("to")} />
      </div>
    </div>
  );
}

export function SceneSelect(props: {
  label: string;
  none: string;
  scenes: Option<string>[];
  value: string;
  onChange: (id: string) => void;
}) {
  const known = props.scenes.some((each) => each.value === props.value);
  const options = [{ value: "", label: props.none }, ...props.scenes];
  return <Select {...props} options={options} value={known ? props.value : ""} />;
}

export function BothOutcomes(
  props: Edit<{ success?: Upshot; failure?: Upshot }> & { others: Others },
) {
  return (["success", "failure"] as const).map((which) => (
    <details key={which}>
      <summary>After a {which}</summary>
      <UpshotFields
        others={props.others}
        value={props.value[which] ?? {}}
        edit={(changes) => props.edit({ [which]: { ...props.value[which], ...changes } })}
      />
    </details>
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
