// What the automatic Dealer lets a player choose.

import { Act, offered, pcWith, useTable } from "../seat";
import type { PickView } from "../types";
import { DialogButton, Form, Noted, PickOne, suitOptions, TextField, useMove } from "../ui";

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
        const note = hint || KINDS[kind];
        if (!offered(frame, like))
          return (
            <p key={label}>
              <Noted text={label} note={note} />
            </p>
          );
        return kind === "else" ? (
          <DialogButton key={label} title={label} look="quiet">
            <SomethingElse option={label} />
          </DialogButton>
        ) : (
          <Act key={label} like={like} look={`pick-${kind}`} hint={note}>
            {label}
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
  const how = magic.some((each) => each.value === using) ? { invocation: using } : { suit: using };
  return (
    <Form form={form} submit="Try it" sends={{ do: "pick", option, text, ...how }}>
      <p>
        This is a test, once a scene. Success gives +2 on the next test here, and failure costs an
        hour.
      </p>
      <TextField label="What do you try?" {...form.bind("text")} first />
      <PickOne
        label="What it calls on"
        options={[...suitOptions(), ...magic]}
        {...form.bind("using")}
      />
    </Form>
  );
}
