// Writing one part of the adventure. Each is saved alone, and merged with an edit from elsewhere.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { newId } from "../net/attempts";
import { BOUNDS, type Doc, useDocuments, useTable } from "../seat";
import type { Cover, Force, Leaf, Npc, Scene, StoredPicture } from "../types";
import {
  type Bound,
  Button,
  binder,
  FileField,
  Fold,
  Form,
  type FormState,
  JobButton,
  Problem,
  SKILL_SUITS,
  Stepper,
  TextField,
  titled,
  useDialog,
  useJob,
  useWriting,
} from "../ui";
import { FightFields } from "./BringOnFoes";
import { Picture } from "./Leaf";
import { Lines } from "./Lines";
import { SceneSelect, withoutBlanks } from "./PathFields";
import { SceneFields, useOthers } from "./SceneFields";

const PROSE = { text: "", notes: "", picture: "" };
const LISTS = { npcs: [], handouts: [], tests: [], temptations: [], choices: [], passages: [] };
const IN_A_FIGHT = { weapon: "fists" as const, weapon_damage: 0, beast: false, grit: 0 };
const PATHS = { start: "", defeat: "", deadline: "", clock: [] as string[] };
/** A saved part that names no adventure belongs to the first. */
const FIRST = "only";

/** With no id, a new one: in `adventure`, and beginning as `start`. */
type Which = { id?: string; adventure?: string; start?: Partial<Scene> };
type Kind<T extends object> = {
  shelf: string;
  noun: string;
  blank: Omit<T, keyof typeof PROSE | "adventure">;
  More?: (props: { form: FormState<T>; id?: string }) => ComponentChildren;
};
type Props<T extends object> = Which & Kind<T>;

const formFor =
  <T extends typeof PROSE>(kind: Kind<T>) =>
  (which: Which) => <Part {...kind} {...which} />;

const FORMS = {
  scene: formFor({
    shelf: "scenes",
    noun: "scene",
    blank: { title: "", ...LISTS, ending: false },
    More: SceneFields,
  }),
  npc: formFor({
    shelf: "npcs",
    noun: "NPC",
    blank: { name: "", ratings: {}, ...IN_A_FIGHT, damage: 0, injuries: 0 },
    More: NpcFields,
  }),
  handout: formFor({ shelf: "handouts", noun: "handout", blank: { title: "" } }),
  force: formFor<Required<Force>>({
    shelf: "force",
    noun: "Force",
    blank: { name: "", signs: [] },
    More: ({ form }) => <Lines label="Its signs" rows={6} {...form.bind("signs")} />,
  }),
  adventure: formFor({
    shelf: "cover",
    noun: "adventure",
    blank: { title: "", content_note: "", ...PATHS },
    More: CoverFields,
  }),
};

export function PartForm({ kind, ...which }: Which & { kind: Leaf["kind"] }) {
  const OfItsKind = FORMS[kind];
  return <OfItsKind {...which} />;
}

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
  const { shelf, noun, saved, id, More } = props;
  const home = shelf !== "cover" && { adventure: (!id && props.adventure) || FIRST };
  const blank = { ...PROSE, ...props.blank, ...home, ...props.start } as unknown as T;
  const named = "name" in blank ? "name" : "title";
  // Were it deleted elsewhere, every field that had not been typed in would be emptied.
  const lastSaved = useRef(saved);
  if (saved) lastSaved.current = saved;
  const form = useWriting<T>(
    "part",
    { ...blank, ...lastSaved.current?.body },
    `${shelf} ${id ?? JSON.stringify(blank)}`,
    ["text", "notes"],
  );
  const bind = binder<Record<string, string>>(form.values, form.change as () => void);
  const text = (key: string) => ({ ...bind(key), value: bind(key).value ?? "" });
  const path = `documents/${shelf}/${props.at}`;
  const save = () =>
    call("PUT", path, { body: withoutBlanks(form.values), revision: saved?.revision ?? "" });
  async function remove() {
    await call("DELETE", path);
    form.discard();
    close();
  }
  const hint = "Leave a line between paragraphs. *Italic*, **bold** and lists with - all work.";
  return (
    <Form form={form} submit={`Save the ${noun}`} onSubmit={save}>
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
      {More && <More form={form} id={id} />}
      {saved && (
        <Fold title={`Delete this ${noun}`} holds="row">
          <p>
            {shelf === "cover"
              ? "All of its scenes, NPCs and handouts go with it, and so does its Force."
              : "It leaves the players' screens and their Story too."}
            {noun === "NPC" && " Tests against them lose their rating, and a foe their Grit."}
          </p>
          <JobButton look="danger" job={remove}>
            Delete it for good
          </JobButton>
        </Fold>
      )}
    </Form>
  );
}

function CoverFields({
  form: { bind },
  id,
}: {
  form: FormState<Omit<Required<Cover>, "dealt">>;
  id?: string;
}) {
  const scenes = useOthers(id ?? "").scene;
  const scene = (key: "start" | "deadline" | "defeat", label: string, none: string) => (
    <SceneSelect label={label} none={none} scenes={scenes} {...bind(key)} />
  );
  return (
    <>
      <TextField label="Content note, for the players" rows={2} {...bind("content_note")} />
      {id && (
        <Fold title="Paths: the start, the clock and defeat" holds="stack">
          {scene("start", "It opens with", "The first scene")}
          <Lines label="The hours, in words" rows={4} {...bind("clock")} />
          {scene("deadline", "After the last hour", "Nothing")}
          {scene("defeat", "When nobody has Will", "No ending")}
        </Fold>
      )}
    </>
  );
}

function PictureField({ value, onChange }: Bound<string>) {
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
          <Button look="quiet" onClick={() => onChange("")}>
            Remove the picture
          </Button>
        )}
      </div>
      <Problem>{error}</Problem>
    </>
  );
}

function NpcFields({ form }: { form: FormState<Required<Npc>> }) {
  const { values, change } = form;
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
      <FightFields values={values} change={change} />
    </>
  );
}
