// Writing one part of the adventure. Each is saved alone, and merged with an edit from elsewhere.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { newId } from "../net/attempts";
import { useTable } from "../seat/context";
import { BOUNDS } from "../seat/limits";
import type { Doc } from "../seat/useDocuments";
import { useDocuments } from "../seat/useDocuments";
import { WEAPON_KINDS } from "../sheet/weapons";
import type { Leaf, Npc, Scene, StoredPicture } from "../types";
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
import { Lines } from "./Lines";
import { SceneSelect, withoutBlanks } from "./PathFields";
import { SceneFields, useOthers } from "./SceneFields";

const PROSE = { text: "", notes: "", picture: "" };
const SCENE: Omit<Required<Scene>, "adventure"> = {
  title: "",
  ...PROSE,
  npcs: [],
  handouts: [],
  tests: [],
  temptations: [],
  choices: [],
  passages: [],
  ending: false,
};
const NPC: Omit<Required<Npc>, "adventure"> = {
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

const PATHS = { start: "", defeat: "", deadline: "", clock: [] as string[] };
/** A saved part that names no adventure belongs to the first. */
const FIRST = "only";

/** With no id, a new one: in `adventure`, and beginning as `start`. */
export function PartForm(props: {
  kind: Leaf["kind"];
  id?: string;
  adventure?: string;
  start?: Partial<Scene>;
}) {
  const { kind, id } = props;
  const adventure = id ? FIRST : (props.adventure ?? FIRST);
  switch (kind) {
    case "scene":
      return (
        <Part
          id={id}
          shelf="scenes"
          noun="scene"
          blank={{ ...SCENE, adventure, ...props.start }}
          named="title"
          more={(form) => <SceneFields form={form} />}
        />
      );
    case "npc":
      return (
        <Part
          id={id}
          shelf="npcs"
          noun="NPC"
          blank={{ ...NPC, adventure }}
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
          blank={{ title: "", ...PROSE, adventure }}
          named="title"
        />
      );
    case "force":
      return (
        <Part
          id={id}
          shelf="force"
          noun="Force"
          blank={{ name: "", ...PROSE, signs: [] as string[], adventure }}
          named="name"
          more={(form) => <Lines label="Its signs" rows={6} {...form.bind("signs")} />}
        />
      );
    case "adventure":
      return (
        <Part
          id={id}
          shelf="cover"
          noun="adventure"
          blank={{ title: "", ...PROSE, content_note: "", ...PATHS }}
          named="title"
          more={(form) => (
            <>
              <TextField
                label="Content note, for the players"
                rows={2}
                {...form.bind("content_note")}
              />
              {id && <CoverPaths id={id} values={form.values} change={form.change} />}
            </>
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
    `${shelf} ${props.id ?? JSON.stringify(props.blank)}`,
    ["text", "notes"],
  );
  const bind = binder<Record<string, string>>(form.values, form.change as () => void);
  const text = (key: string) => ({ ...bind(key), value: bind(key).value ?? "" });
  const path = `documents/${shelf}/${props.at}`;
  const body = withoutBlanks(form.values);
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
            {shelf === "cover"
              ? "All of its scenes, NPCs and handouts go with it, and so does its Force."
              : "It leaves the players' screens and their Story too."}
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

function CoverPaths(props: {
  id: string;
  values: typeof PATHS;
  change: (changes: Partial<typeof PATHS>) => void;
}) {
  const [bind, scenes] = [binder(props.values, props.change), useOthers(props.id).scene];
  return (
    <details>
      <summary>Paths: the start, the clock and defeat</summary>
      <div class="stack">
        <SceneSelect
          label="It opens with"
          none="The first scene"
          scenes={scenes}
          {...bind("start")}
        />
        <Lines label="The hours, in words" rows={4} {...bind("clock")} />
        <SceneSelect
          label="After the last hour"
          none="Nothing"
          scenes={scenes}
          {...bind("deadline")}
        />
        <SceneSelect
          label="When nobody has Will"
          none="No ending"
          scenes={scenes}
          {...bind("defeat")}
        />
      </div>
    </details>
  );
}

function PictureField({ value, onChange }: { value: string; onChange: (name: string) => void }) {
  const { call } = useTable();
  const { run, busy, error } = useJob();
  const [stilled, setStilled] = useState(false);
  const upload = (file: File) =>
    run(async () => {
      const stored = await call<StoredPicture>("POST", "pictures", file);
      setStilled(stored.was_animated);
      onChange(stored.name);
    });
  return (
    <>
      <Picture key={value} name={value} alt="The picture" small />
      {stilled && <p role="status">An animation is kept as a still picture.</p>}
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
