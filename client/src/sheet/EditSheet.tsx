import { useState } from "preact/hooks";
import { pcWith, useTable } from "../seat";
import type { Command, PcView } from "../types";
import { Form, inWords, TextField, titled, useWriting } from "../ui";
import { draftOf, editsBetween } from "./draft";
import { SheetFields } from "./SheetFields";
import { Wizard } from "./Wizard";

export function EditSheet({ id }: { id: string }) {
  const pc = pcWith(useTable().frame, id);
  return pc ? <SheetForm pc={pc} /> : <p>This PC has left the posse.</p>;
}

function SheetForm({ pc }: { pc: PcView }) {
  const dealer = useTable().frame.role === "dealer";
  // A new PC's own player is led through it. The form is for all later edits.
  const [guided] = useState(!dealer && !pc.has_played && !pc.descriptors.length);
  const saved = draftOf({ name: pc.name, ...pc.sheet, ...pc.standing }, !guided);
  const form = useWriting("sheet", saved, pc.id, ["background", "equipment"]);
  const { values, base } = form;
  const [resources, rules] = [!pc.has_played, dealer || !pc.has_played];
  // Only the fields on show are sent, so that a draft from before play holds nothing up.
  const { name, moniker, background, equipment, contact } = values;
  const { will, grit, coin, luck } = resources ? values : base;
  const shown = rules
    ? { ...values, will, grit, coin, luck }
    : { ...base, name, moniker, background, equipment, contact };
  const sends: Command = {
    do: "edit_pc",
    who: pc.name,
    reason: values.reason,
    ...editsBetween(base, shown),
  };
  const heldBack = Object.entries(editsBetween(shown, values).changes);
  const Whole = guided && rules ? Wizard : Form;
  return (
    <Whole form={form} submit="Save the sheet" sends={sends}>
      {dealer && !resources && <TextField label="Reason, for the log" {...form.bind("reason")} />}
      {!rules && <p>You have begun play, so ask the Dealer for any change that affects it.</p>}
      {heldBack.length > 0 && (
        <p class="hint">
          This is not saved with the rest:{" "}
          {heldBack.map(([field, value]) => `${titled(field)}: ${inWords(value)}`).join(". ")}
        </p>
      )}
      <SheetFields fields={form} resources={resources} rules={rules} />
    </Whole>
  );
}
