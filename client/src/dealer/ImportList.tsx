// Bringing in a list from a file or from pasted rows, with a preview before anything is stored.
import { useState } from "preact/hooks";
import { useTable } from "../table/context";
import type { CardWords, Character, Npc } from "../types";
import { signed } from "../ui/Chips";
import { DialogButton } from "../ui/Dialog";
import { Form, Problem, useJob } from "../ui/Form";
import { FileField, TextField } from "../ui/fields";

type Preview<T> = { items: T[]; notes: string[] };

export function ImportList<T>(props: {
  list: "posse" | "npcs" | "cards";
  describe: (item: T) => [title: string, detail: string];
  submit: string;
  store: (items: T[], file: Blob) => Promise<unknown>;
}) {
  const { call } = useTable();
  const [pasted, setPasted] = useState("");
  const [read, setRead] = useState<Preview<T> & { file: Blob }>();
  const { run, error } = useJob();
  const preview = (file: Blob) =>
    run(async () => {
      setRead(undefined);
      setRead({ ...(await call<Preview<T>>("POST", `lists/${props.list}`, file)), file });
    });
  return (
    <>
      <p>
        Use a spreadsheet, CSV, TOML or JSON file of up to 1 MB.{" "}
        <a href={`api/lists/${props.list}`} download>
          Download a template
        </a>
      </p>
      <FileField label="Choose a file" onChange={preview} />
      <TextField
        label="Or paste rows, with their headings"
        rows={3}
        value={pasted}
        onChange={setPasted}
      />
      <button type="button" onClick={() => preview(new Blob([pasted]))}>
        Preview the rows
      </button>
      <Problem>{error}</Problem>
      {read && (
        <Form submit={props.submit} onSubmit={() => props.store(read.items, read.file)}>
          <p role="status">
            Found {read.items.length}. Nothing is stored yet. {read.notes.join(" ")}
          </p>
          <ul>
            {read.items.map(props.describe).map(([title, detail]) => (
              <li key={title} class="entry">
                <b>{title}</b> {detail}
              </li>
            ))}
          </ul>
        </Form>
      )}
    </>
  );
}

export const describeNpc = (npc: Npc): [string, string] => [
  npc.name,
  [
    ...Object.entries(npc.ratings ?? {}).map(([suit, rating]) => `${suit} ${signed(rating)}`),
    `${npc.weapon ?? "fists"}, Damage ${npc.weapon_damage ?? 0}`,
  ].join(", "),
];

export function ImportPosseButton() {
  const { send } = useTable();
  const describe = (pc: Character): [string, string] => [
    pc.name,
    `Will ${pc.will}, Grit ${pc.grit}, Coin ${pc.coin}, Luck ${pc.luck}. Characteristics: ${pc.characteristics?.join(", ") ?? "none"}. Flaws: ${pc.flaws?.join(", ") ?? "none"}.`,
  ];
  return (
    <DialogButton title="Import a posse">
      <ImportList
        list="posse"
        describe={describe}
        submit="Add them to the posse"
        store={(characters) => send({ do: "add_posse", characters })}
      />
    </DialogButton>
  );
}

export function CardList() {
  const { call } = useTable();
  return (
    <>
      <p>
        “Deal me a personality” reads a Characteristic and a Flaw from each card. We lack the book's
        list, so the template is our own. Change it, or bring yours.
      </p>
      <ImportList
        list="cards"
        describe={(each: CardWords) => [each.card, `${each.characteristic}; Flaw: ${each.flaw}`]}
        submit="Use this list"
        store={(_, file) => call("PUT", "card-list", file)}
      />
      <Form
        submit="Go back to our list"
        look="quiet"
        onSubmit={() => call("DELETE", "card-list")}
      />
    </>
  );
}
