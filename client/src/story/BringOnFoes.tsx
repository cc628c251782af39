// Putting an NPC on the table as a foe, or several like them, or someone new.

import { useState } from "preact/hooks";
import { newId } from "../net/attempts";
import { Do } from "../seat/Act";
import { useTable } from "../seat/context";
import { BOUNDS } from "../seat/limits";
import { useContents } from "../seat/useDocuments";
import { WEAPON_KINDS } from "../sheet/weapons";
import type { Heading, Weapon } from "../types";
import { Form, Select, Stepper, TextField, useMove } from "../ui/forms";

const SOME = [1, 2, 3, 4];

export function BringOnFoes() {
  const { desk, call } = useTable();
  const form = useMove("new-foe", {
    name: "A stranger",
    weapon: "fists" as Weapon["kind"],
    weapon_damage: 1,
    grit: 0,
    count: 1,
  });
  const [id] = useState(newId);
  const { count, ...npc } = form.values;
  const all = useContents()?.filter((each) => each.kind === "npc");
  const near = (npc: Heading) => Number(desk?.cast.some((each) => each.id === npc.id));
  const make = () => call("PUT", `documents/npcs/${id}`, { body: npc });
  return (
    <>
      <ul>
        {[...(all ?? [])]
          .sort((one, other) => near(other) - near(one))
          .map(({ id, title }) => (
            <li key={id} class="spread listed">
              <b>{title}</b>
              {SOME.map((count) => (
                <Do key={count} command={{ do: "add_foes", name: title, count }}>
                  {count}
                  <span class="unseen"> of {title}</span>
                </Do>
              ))}
            </li>
          ))}
      </ul>
      <details open={all?.length === 0 || form.restored}>
        <summary>Someone new</summary>
        <Form
          form={form}
          submit="Bring them on"
          onSubmit={make}
          sends={{ do: "add_foes", name: npc.name, count }}
        >
          <TextField label="Name" {...form.bind("name")} />
          <div class="row">
            <Select label="Weapon" options={WEAPON_KINDS} {...form.bind("weapon")} />
            <Stepper label="Weapon's Damage" {...BOUNDS.damage} {...form.bind("weapon_damage")} />
            <Stepper label="Grit, or 0" {...BOUNDS.harm} {...form.bind("grit")} />
            <Stepper label="How many" {...BOUNDS.foes} {...form.bind("count")} />
          </div>
        </Form>
      </details>
    </>
  );
}
