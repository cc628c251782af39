import { BOUNDS, offersOf, pcWith, useLatest, useTable, WithTools } from "../seat";
import type { CardplayView, PcView } from "../types";
import { Form, optionsOf, Select, Stepper, Toggle, useMove } from "../ui";
import { TraitsField, TrumpsField, WeaponField } from "./termFields";
export const AmendForm = (props: { test: CardplayView; pc: PcView }) => (
  <WithTools>
    <Fields test={props.test} pc={useLatest(props.pc)} />
  </WithTools>
);

function Fields({ test, pc }: { test: CardplayView; pc: PcView }) {
  const { frame } = useTable();
  const { terms } = test;
  const form = useMove(
    "amend",
    {
      trumps: terms.trumps,
      modifier: terms.modifier ?? 0,
      traits: terms.traits?.map((trait) => trait.name) ?? [],
      helper: pcWith(frame, terms.helper)?.name ?? "",
      help: terms.help ?? 0,
      weapon: terms.fight?.weapon?.name ?? "",
      follow: true,
    },
    `${test.id} ${pc.id}`,
  );
  const { values, bind, change } = form;
  const friends = [...new Set(offersOf(frame, "amend").flatMap((each) => each.helper ?? []))];
  // Only what was changed is sent, so that the trumps can follow a new weapon.
  const { follow: _, ...changes } = form.edits;
  const mayFollow = "weapon" in changes && !("trumps" in changes);
  const kept = mayFollow && !values.follow && { trumps: values.trumps };
  return (
    <Form form={form} submit="Amend it" sends={{ do: "amend", who: pc.name, ...changes, ...kept }}>
      {terms.fight && <WeaponField pc={pc} {...bind("weapon")} />}
      <TraitsField pc={pc} {...bind("traits")} />
      <TrumpsField {...bind("trumps")} />
      {mayFollow && (
        <Toggle label="Let proposed trumps follow the new weapon" {...bind("follow")} />
      )}
      <div class="row">
        <Stepper label="Modifier" {...BOUNDS.modifier} {...bind("modifier")} />
        {friends.length > 0 && (
          <Select
            label="Helper"
            options={[{ value: "", label: "Nobody" }, ...optionsOf(friends)]}
            value={values.helper}
            onChange={(helper) => change({ helper, help: helper ? values.help || 1 : 0 })}
          />
        )}
        {values.helper && <Stepper label="Help" {...BOUNDS.modifier} {...bind("help")} />}
      </div>
    </Form>
  );
}
