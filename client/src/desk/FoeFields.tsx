// Who a test is against, and whether it is a fight.

import { useParts, useTable } from "../seat";
import type { PcView } from "../types";
import { type FormState, type Option, optionsOf, PickOne, Select } from "../ui";
import { WeaponField } from "./termFields";
import type { TestValues, Violence } from "./testValues";

const FIGHTS: Option<Violence>[] = [
  { value: "free_for_all", label: "Free-for-all" },
  { value: "shootout", label: "Shootout" },
];

export function FoeFields(props: {
  form: FormState<TestValues>;
  pc?: PcView;
  /** The NPC was chosen by what was tapped. */
  fixed: boolean;
  peaceful: boolean;
  proposed?: string;
}) {
  const { frame, desk } = useTable();
  const { values, change } = props.form;
  const npcs = useParts("npc") ?? [];
  const upright = (frame.foes ?? []).filter((foe) => !foe.down).map((foe) => foe.name);
  const near = [
    ...upright,
    ...(desk?.cast ?? []).filter((each) => each.kind === "npc").map((each) => each.title),
  ];
  const down = (frame.foes ?? []).filter((foe) => foe.down).map((foe) => foe.name);
  const names = [...new Set([...near, ...npcs.map((each) => each.title)])].filter(
    (name) => !down.includes(name),
  );

  /** An NPC brings their rating, unless a Difficulty has been chosen. */
  function face(against: string) {
    change({ against, difficulty: values.difficulty || (against ? null : 0), weapon: null });
    if (!against) change({ violence: "" });
  }

  function fight(violence: Violence) {
    if (!values.against && upright[0]) face(upright[0]);
    change({ violence, weapon: null });
  }

  return (
    <div class="row">
      {!props.fixed && names.length > 0 && (
        <Select
          label="Against"
          options={[{ value: "", label: "No NPC" }, ...optionsOf(names)]}
          value={values.against}
          onChange={face}
        />
      )}
      {!props.peaceful && (
        <PickOne
          label="Violence"
          options={props.fixed ? FIGHTS : [{ value: "" as const, label: "None" }, ...FIGHTS]}
          value={values.violence}
          onChange={(violence) => fight(violence)}
        />
      )}
      {values.violence && !values.against && (
        <p class="hint">
          A fight needs a foe. {names.length ? "Pick one, or bring" : "Bring"} one on with Foes…, on
          the table.
        </p>
      )}
      {props.pc && values.violence && values.against && (
        <WeaponField
          pc={props.pc}
          value={values.weapon ?? props.proposed ?? ""}
          onChange={(weapon) => change({ weapon })}
        />
      )}
    </div>
  );
}
