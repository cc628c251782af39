// Writing one part of the adventure. Each is saved alone, and merged with an edit from elsewhere.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { newId } from "../net/attempts";
import { useTable } from "../seat/context";
import { BOUNDS } from "../seat/limits";
import type { Doc } from "../seat/useDocuments";
import { useDocuments } from "../seat/useDocuments";
import { WEAPON_KINDS } from "../sheet/weapons";
import type { Leaf, Named, Npc, Scene } from "../types";
import { titled } from "../ui/Chips";
import { useDialog } from "../ui/Dialog";
import {
  binder,
  FileField,
  Form,
  type FormState,
  JobButton,
  Problem,
  Select,
  Stepper,
  TextField,
  Toggle,
  useJob,
  useWriting,
} from "../ui/forms";
import { SKILL_SUITS } from "../ui/suits";
import { Picture } from "./Leaf";
import { SceneFields, tidyScene } from "./SceneFields";

const PROSE = { text: "", notes: "", picture: "" };
const SCENE: Required<Scene> = {
  title: "",
  ...PROSE,
  npcs: [],
  handouts: [],
  tests: [],
  temptations: [],
};
const NPC: Required<Npc> = {
  name: "",
  ...PROSE,
  ratings: {},
  weapon: "fists",
  weapon_damage: 0,
  beast: false,
  grit: 0,
  damage: 0,
  injuries: 0,
};

/** With no id, a new one. */
export function PartForm({ kind, id }: { kind: Leaf["kind"]; id?: string }) {
  switch (kind) {
    case "scene":
      return (
        <Part
          id={id}
          shelf="scenes"
          noun="scene"
          blank={SCENE}
          named="title"
          tidy={tidyScene}
          more={(form) => <SceneFields form={form} />}
        />
      );
    case "npc":
      return (
        <Part
          id={id}
          shelf="npcs"
          noun="NPC"
          blank={NPC}
          named="name"
          more={(form) => <NpcFields form={form} />}
        />
      );
    case "handout":
      return (
        <Part
          id={id}
          shelf="handouts"
          noun="handout"
          blank={{ title: "", ...PROSE }}
          named="title"
        />
      );
    case "force":
      return (
        <Part
          id="only"
          shelf="force"
          noun="Force"
          blank={{ name: "", ...PROSE, signs: [] as string[] }}
          named="name"
          tidy={(force) => ({ ...force, signs: force.signs.filter((each) => each.trim()) })}
          more={({ values, change }) => (
            <TextField
              label="Its signs, one to a line. The players read each as you use it"
              rows={6}
              value={values.signs.join("\n")}
              onChange={(text) => change({ signs: text.split("\n") })}
            />
          )}
        />
      );
    case "adventure":
      return (
        <Part
          id="only"
          shelf="cover"
          noun="adventure"
          blank={{ title: "", ...PROSE, content_note: "" }}
          named="title"
          more={(form) => (
            <TextField
              label="Content note, for the players"
              rows={2}
              {...form.bind("content_note")}
            />
          )}
        />
      );
  }
}

type Props<T extends object> = {
  id?: string;
  shelf: string;
  noun: string;
  blank: T;
  named: "title" | "name";
  tidy?: (values: T) => T;
  more?: (form: FormState<T>) => ComponentChildren;
};

function Part<T extends typeof PROSE>(props: Props<T>) {
  const [id] = useState(props.id ?? newId());
  const { value, error } = useDocuments<T>(props.shelf, id);
  if (!value && props.id) return <Problem>{error}</Problem>;
  // Once a new one has been saved it is here, so a second tap saves over it.
  return <Fields {...props} at={id} saved={value?.[0]} />;
}

function Fields<T extends typeof PROSE>(props: Props<T> & { at: string; saved?: Doc<T> }) {
  const { call } = useTable();
  const { close } = useDialog();
  const { shelf, noun, saved, named } = props;
  // Were it deleted elsewhere, every field that had not been typed in would be emptied.
  const lastSaved = useRef(saved);
  if (saved) lastSaved.current = saved;
  const form = useWriting<T>(
    "part",
    { ...props.blank, ...lastSaved.current?.body },
    `${shelf} ${props.id}`,
    ["text", "notes"],
  );
  const bind = binder<Record<string, string>>(form.values, form.change as () => void);
  const text = (key: string) => ({ ...bind(key), value: bind(key).value ?? "" });
  const path = `documents/${shelf}/${props.at}`;
  const body = props.tidy?.(form.values) ?? form.values;
  const hint = "Leave a line between paragraphs. *Italic*, **bold** and lists with - all work.";
  return (
    <Form
      form={form}
      submit={`Save the ${noun}`}
      onSubmit={() => call("PUT", path, { body, revision: saved?.revision ?? "" })}
    >
      {lastSaved.current && !saved && (
        <p class="hint" role="status">
          This was deleted on another device. Saving it brings it back.
        </p>
      )}
      <TextField
        label={shelf === "force" ? "Name, only for you" : titled(named)}
        {...text(named)}
        first={!saved}
      />
      <div class="public stack">
        <TextField label="For the players" rows={5} placeholder={hint} {...text("text")} />
        <PictureField {...text("picture")} />
      </div>
      <div class="secret">
        <TextField label="Only for you" rows={5} {...text("notes")} />
      </div>
      {props.more?.(form)}
      {saved && (
        <details>
          <summary>Delete this {noun}</summary>
          <p>
            Players who were shown it keep only its name.
            {noun === "NPC" && " Tests against them lose their rating, and a foe their Grit."}
          </p>
          <JobButton
            look="danger"
            job={() =>
              call("DELETE", path)
                .then(() => form.discard())
                .then(close)
            }
          >
            Delete it for good
          </JobButton>
        </details>
      )}
    </Form>
  );
}

function PictureField({ value, onChange }: { value: string; onChange: (name: string) => void }) {
  const { call } = useTable();
  const { run, busy, error } = useJob();
  const upload = (file: File) =>
    run(async () => onChange((await call<Named>("POST", "pictures", file)).name));
  return (
    <>
      <Picture key={value} name={value} alt="The picture" />
      <div class="row" data-waiting={busy ? "The picture is still on its way." : undefined}>
        <FileField
          label={busy ? "Sending the picture…" : value ? "Change the picture" : "Add a picture"}
          onChange={upload}
        />
        {value && (
          <button type="button" class="quiet" onClick={() => onChange("")}>
            Remove the picture
          </button>
        )}
      </div>
      <Problem>{error}</Problem>
    </>
  );
}

function NpcFields({ form }: { form: FormState<Required<Npc>> }) {
  const { values, bind, change } = form;
  return (
    <>
      <fieldset>
        <legend>Difficulty in each suit, only for you</legend>
        <div class="row">
          {SKILL_SUITS.map((suit) => (
            <Stepper
              key={suit}
              label={suit}
              {...BOUNDS.difficulty}
              value={values.ratings[suit] ?? 0}
              onChange={(rating) => change({ ratings: { ...values.ratings, [suit]: rating } })}
            />
          ))}
        </div>
      </fieldset>
      <div class="row">
        <Select label="Weapon" options={WEAPON_KINDS} {...bind("weapon")} />
        <Stepper label="Weapon's Damage" {...BOUNDS.damage} {...bind("weapon_damage")} />
        <Stepper label="Grit, or 0" {...BOUNDS.harm} {...bind("grit")} />
        <Toggle label="An animal, or supernatural" {...bind("beast")} />
      </div>
    </>
  );
}
