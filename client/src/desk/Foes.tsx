// The foes on the table. The Dealer taps one to fight it.

import { Act, BOUNDS, Do, isAutomatic, pcWith, useTable } from "../seat";
import type { Command, FoeSecret, FoeView } from "../types";
import {
  type Choice,
  DialogButton,
  Form,
  isolated,
  Noted,
  Stepper,
  TextField,
  Toggle,
  useMove,
} from "../ui";
import { NpcNumbers } from "./NpcNumbers";
import { TestForm } from "./TestForm";

export function Foes() {
  const { frame } = useTable();
  const { foes = [], acted = [] } = frame;
  if (!foes.length || frame.moment === "between_sessions") return null;
  return (
    <section class="foes" aria-label="Foes">
      <ul>
        {foes.map((foe) => (
          <Foe key={foe.name} foe={foe} />
        ))}
      </ul>
      <div class="spread" hidden={isAutomatic(frame)}>
        <small>
          Acted: {acted.map((id) => isolated(pcWith(frame, id)?.name)).join(", ") || "nobody yet"}
        </small>
        <Act like={{ do: "clear_acted" }} look="quiet" optional>
          Clear who has acted
        </Act>
        {frame.role === "dealer" && (
          <Do command={{ do: "remove_foes" }} look="quiet">
            End the fight
          </Do>
        )}
      </div>
    </section>
  );
}

function Foe({ foe }: { foe: FoeView }) {
  const { frame } = useTable();
  const { name, secret, down } = foe;
  const label = <Noted text={name} note={down ? "Down" : foe.hurt ? "Hurt" : "Unhurt"} />;
  const fightable = frame.moment === "between_tests" && frame.settings.cards === "dealt" && !down;
  return (
    <li data-down={down} data-hurt={foe.hurt}>
      {secret && fightable ? (
        <DialogButton title={`Who fights ${name}?`} label={label}>
          <TestForm foe={name} />
        </DialogButton>
      ) : (
        <b>{label}</b>
      )}
      {secret && (
        <DialogButton
          title={name}
          look="quiet"
          label={
            <>
              <span class="unseen">Damage to {name}: </span>
              {secret.damage}
              {secret.grit > 0 && ` of ${secret.grit}`}
            </>
          }
        >
          <FoeForm name={name} />
        </DialogButton>
      )}
    </li>
  );
}

function FoeForm({ name }: { name: string }) {
  const foe = useTable().frame.foes?.find((each) => each.name === name);
  if (!foe?.secret) return <p>This foe has left the table.</p>;
  return <FoeHarm name={name} down={foe.down} secret={foe.secret} />;
}

function FoeHarm({ name, down, secret }: { name: string; down: boolean; secret: FoeSecret }) {
  const form = useMove(
    "foe",
    { down, damage: secret.damage, injuries: secret.injuries, called: name },
    name,
  );
  const edit: Command[] = form.changed ? [{ do: "set_foe", name, ...form.edits }] : [];
  const { called: _, ...changes } = form.edits;
  const harm: Command[] = Object.keys(changes).length ? [{ do: "set_foe", name, ...changes }] : [];
  const choices: Choice[] = [
    { label: "Save", look: "primary", sends: edit },
    { label: "Take off the table", sends: [...harm, { do: "remove_foes", name }] },
  ];
  return (
    <Form form={form} choices={choices}>
      {secret.npc && <NpcNumbers id={secret.npc} />}
      <div class="row">
        <Stepper label="Damage taken" {...BOUNDS.harm} {...form.bind("damage")} />
        <Stepper label="Injuries" {...BOUNDS.harm} {...form.bind("injuries")} />
        <Toggle label="Down" {...form.bind("down")} />
      </div>
      <TextField label="Name, for the players" {...form.bind("called")} />
    </Form>
  );
}
