// Putting an NPC on the table as a foe, or several like them, or someone new.

import { useState } from "preact/hooks";
import { newId } from "../net/attempts";
import { BOUNDS, Do, useParts, useTable } from "../seat";
import { WEAPON_KINDS } from "../sheet/weapons";
import type { Heading, Npc, Weapon } from "../types";
import { binder, Fold, Form, Select, Stepper, TextField, Toggle, useMove } from "../ui";

const SOME = [1, 2, 3, 4];

type InAFight = Required<Pick<Npc, "weapon" | "weapon_damage" | "grit" | "beast">>;

export function FightFields(props: { values: InAFight; change: (to: Partial<InAFight>) => void }) {
  const bind = binder(props.values, props.change);
  return (
    <div class="row">
      <Select label="Weapon" options={WEAPON_KINDS} {...bind("weapon")} />
      <Stepper label="Weapon's Damage" {...BOUNDS.damage} {...bind("weapon_damage")} />
      <Stepper label="Grit, or 0" {...BOUNDS.harm} {...bind("grit")} />
      <Toggle label="An animal, or supernatural" {...bind("beast")} />
    </div>
  );
}

export function BringOnFoes() {
  const { frame, desk, call } = useTable();
  const form = useMove("new-foe", {
    name: "",
    weapon: "fists" as Weapon["kind"],
    weapon_damage: 1,
    grit: 0,
    beast: false,
    count: 1,
  });
  const [id] = useState(newId);
  const [called, setCalled] = useState("");
  const all = useParts("npc");
  const { count, ...typed } = form.values;
  const taken = (name: string) => all?.some((each) => each.title === name && each.id !== id);
  const strangers = Array.from(
    { length: 1 + (all?.length ?? 0) },
    (_, n) => `A stranger${n ? ` (${n + 1})` : ""}`,
  );
  const name = typed.name.trim() || (strangers.find((each) => !taken(each)) ?? "");
  const npc = { ...typed, name, adventure: frame.path?.adventure };
  const near = (npc: Heading) => Number(desk?.cast.some((each) => each.id === npc.id));
  const make = () => call("PUT", `documents/npcs/${id}`, { body: npc });
  return (
    <>
      {all && all.length > 0 && (
        <Fold title="Give the players another name for them">
          <TextField label="Name, for the players" value={called} onChange={setCalled} />
        </Fold>
      )}
      <ul>
        {[...(all ?? [])]
          .sort((one, other) => near(other) - near(one))
          .map(({ id, title }) => (
            <li key={id} class="spread listed">
              <b>{title}</b>
              {SOME.map((count) => (
                <Do
                  key={count}
                  command={{ do: "add_foes", name: title, count, called }}
                  about={`of ${title}`}
                >
                  {count}
                </Do>
              ))}
            </li>
          ))}
      </ul>
      <Fold title="Someone new" open={all?.length === 0 || form.restored}>
        <Form
          form={form}
          submit="Bring them on"
          onSubmit={make}
          sends={{ do: "add_foes", name: npc.name, count }}
        >
          <TextField label="Name" placeholder={name} {...form.bind("name")} />
          <FightFields values={form.values} change={form.change} />
          <Stepper label="How many" {...BOUNDS.foes} {...form.bind("count")} />
        </Form>
      </Fold>
    </>
  );
}
