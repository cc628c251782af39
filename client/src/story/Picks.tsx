// What the automatic Dealer lets a player choose.
import { Act } from "../seat/Act";
import { offered, pcWith, useTable } from "../seat/context";
import type { PickView } from "../types";
import { DialogButton } from "../ui/Dialog";
import { Form, PickOne, TextField, useMove } from "../ui/forms";
import { Emblem, SKILL_SUITS, SKILLS } from "../ui/suits";

const KINDS: Partial<Record<PickView["kind"], string>> = {
  test: "A test",
  everyone: "A test for everyone",
  fight: "A fight",
};

export function Picks() {
  const { frame } = useTable();
  return (
    <div class="options stack">
      {frame.picks?.map(({ label, kind, hint }) => {
        const like = { do: "pick" as const, option: label };
        const words = (
          <>
            {label} <small>{hint || KINDS[kind]}</small>
          </>
        );
        if (!offered(frame, like)) return <p key={label}>{words}</p>;
        return kind === "else" ? (
          <DialogButton key={label} title={label} look="quiet">
            <SomethingElse option={label} />
          </DialogButton>
        ) : (
          <Act key={label} like={like} look={`pick-${kind}`}>
            {words}
          </Act>
        );
      })}
    </div>
  );
}

function SomethingElse({ option }: { option: string }) {
  const { frame } = useTable();
  const form = useMove("something-else", { text: "", using: "Hearts" }, frame.scene);
  const { text, using } = form.values;
  const magic = (pcWith(frame, frame.seat)?.descriptors ?? [])
    .filter((each) => each.kind === "invocation" && each.mark === "ready")
    .map(({ name }) => ({ value: name, label: name, hint: "An Invocation: it burns the card" }));
  const suits = SKILL_SUITS.map((suit) => ({
    value: suit as string,
    hint: SKILLS[suit],
    label: (
      <>
        <Emblem suit={suit} /> {suit}
      </>
    ),
  }));
  const how = magic.some((each) => each.value === using) ? { invocation: using } : { suit: using };
  return (
    <Form form={form} submit="Try it" sends={{ do: "pick", option, text, ...how }}>
      <p>
        This is a test, once a scene. Success gives +2 on the next test here, and failure costs an
        hour.
      </p>
      <TextField label="What do you try?" {...form.bind("text")} first />
      <PickOne label="What it calls on" options={[...suits, ...magic]} {...form.bind("using")} />
    </Form>
  );
}
