// Tempting a PC toward a Flaw, with the scene's lure or the card list's.

import { BOUNDS, useLatest, useTable } from "../seat";
import { Ideas } from "../stage/Ideas";
import type { Cue, Desk, PcView } from "../types";
import { type Bound, Fold, Form, Stepper, TextField } from "../ui";
import { Secrets, useTestForm } from "./termFields";

/** The scene's own temptation for a Flaw, if it has one. */
export const temptationFor = (desk: Desk | undefined, flaw: string) =>
  desk?.cues.find((each) => !each.closed && each.temptation?.flaws?.includes(flaw));

export function TemptForm(props: { pc: PcView; flaw: string; cue?: Cue }) {
  const { desk } = useTable();
  const { flaw } = props;
  const pc = useLatest(props.pc);
  const cue = props.cue ?? temptationFor(desk, flaw);
  const lure = cue?.label ?? "";
  const blank = {
    lure,
    difficulty: (cue?.temptation?.difficulty ?? 0) as number | null,
    woe: 0,
    horror: false,
    stakes: "",
    modifier: 0,
  };
  const form = useTestForm("tempt", blank, `${pc.id} ${flaw} ${lure}`);
  const { values, bind } = form;
  const difficulty = values.difficulty ?? 0;
  return (
    <Form
      form={form}
      submit={`Tempt ${pc.name}`}
      sends={{ do: "tempt", who: pc.name, flaw, ...values, difficulty, option: cue?.key }}
    >
      <i>{pc.sheet?.cues?.[flaw]}</i>
      <LureField flaw={flaw} {...bind("lure")} />
      <Secrets form={form} />
      <Fold title="Stakes and modifier" holds="row">
        <TextField label="What failure costs" {...bind("stakes")} />
        <Stepper label="Modifier" {...BOUNDS.modifier} {...bind("modifier")} />
      </Fold>
    </Form>
  );
}

export function LureField(props: Bound<string> & { flaw: string }) {
  const { desk } = useTable();
  const ideas = [temptationFor(desk, props.flaw)?.label, desk?.lures[props.flaw]];
  return (
    <>
      <TextField label="The lure, for the players" rows={3} {...props} />
      <Ideas ideas={ideas} {...props} />
    </>
  );
}
