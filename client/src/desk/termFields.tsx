// The fields that the forms for opening and amending a test have in common.

import { DIFFICULTIES, useTable } from "../seat";
import type { PcView } from "../types";
import {
  type Bound,
  binder,
  PickMany,
  PickOne,
  Stepper,
  signed,
  suitOptions,
  Toggle,
  useMove,
} from "../ui";

export const TrumpsField = (props: Bound<string[]>) => (
  <PickMany label="Trumps" look="suits" options={suitOptions()} {...props} />
);

/** Its draft outlives a test that is cancelled or undone, but not one that is played. */
export function useTestForm<T extends object>(name: string, blank: T, subject: string) {
  const { frame } = useTable();
  return useMove(name, blank, `${frame.session} ${subject}`, String(frame.test?.id));
}

const SCALE = DIFFICULTIES.map((value) => ({ value, label: signed(value) }));

/** With `rated`, an NPC's rating can be the Difficulty. */
export function DifficultyField(props: Bound<number | null> & { rated?: boolean }) {
  const options = props.rated ? [{ value: null, label: "Rated" }, ...SCALE] : SCALE;
  return <PickOne label="Secret Difficulty" look="scale" options={options} {...props} />;
}

type SecretValues = { difficulty: number | null; woe: number; horror: boolean };

export function Secrets(props: {
  form: { values: SecretValues; change: (changes: Partial<SecretValues>) => void };
  rated?: boolean;
  invocation?: string;
}) {
  const { woe } = useTable().frame;
  const bind = binder(props.form.values, props.form.change);
  return (
    <div class="row">
      <DifficultyField rated={props.rated} {...bind("difficulty")} />
      {!props.invocation && <Stepper label="Hidden Woe" min={0} max={woe} {...bind("woe")} />}
      <Toggle label="Horror" {...bind("horror")} />
    </div>
  );
}

type ForPc<T> = Bound<T> & { pc: PcView };

export function TraitsField({ pc, ...field }: ForPc<string[]>) {
  const options = pc.sheet?.traits?.map(({ name, text }) => ({
    value: name,
    label: name,
    hint: text,
  }));
  return options?.length ? (
    <PickMany label="Traits that apply" options={options} {...field} />
  ) : null;
}

export function WeaponField({ pc, ...field }: ForPc<string>) {
  const own = (pc.sheet?.weapons ?? []).map(({ name, damage }) => ({
    value: name,
    label: `${name} (${damage})`,
  }));
  return <PickOne label="Weapon" options={[...own, { value: "", label: "Unarmed" }]} {...field} />;
}
