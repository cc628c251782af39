// What a scene holds besides its words: NPCs, handouts, prepared tests and temptations.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { DifficultyField, TrumpsField } from "../desk/termFields";
import { useTable } from "../seat/context";
import { useContents } from "../seat/useDocuments";
import type { PreparedTest, Scene, Temptation } from "../types";
import {
  binder,
  type FormState,
  type Option,
  optionsOf,
  PickMany,
  Select,
  TextField,
  Toggle,
} from "../ui/forms";

type Values = Required<Scene>;

export const tidyScene = (scene: Values): Values => ({
  ...scene,
  temptations: scene.temptations.map((each) => ({
    ...each,
    flaws: each.flaws?.filter((flaw) => flaw.trim()),
  })),
});

export function SceneFields({ form }: { form: FormState<Values> }) {
  const contents = useContents() ?? [];
  const options = (kind: string) =>
    contents
      .filter((each) => each.kind === kind)
      .map(({ id, title }) => ({ value: id, label: title }));
  const [npcs, handouts] = [options("npc"), options("handout")];
  return (
    <>
      {npcs.length > 0 && (
        <PickMany label="NPCs in this scene" options={npcs} {...form.bind("npcs")} />
      )}
      {handouts.length > 0 && (
        <PickMany label="Handouts in this scene" options={handouts} {...form.bind("handouts")} />
      )}
      <Folded noun="test" title={(test) => test.attempt} {...form.bind("tests")}>
        {(test, edit) => <TestFields test={test} edit={edit} npcs={npcs} />}
      </Folded>
      <Folded
        noun="temptation"
        title={(each) => each.flaws?.join(", ")}
        {...form.bind("temptations")}
      >
        {(temptation, edit) => <TemptationFields temptation={temptation} edit={edit} />}
      </Folded>
    </>
  );
}

/** A list in which one item at a time is unfolded. */
function Folded<T extends object>(props: {
  noun: string;
  title: (item: T) => string | undefined;
  value: T[];
  onChange: (items: T[]) => void;
  children: (item: T, edit: (changes: Partial<T>) => void) => ComponentChildren;
}) {
  const { noun, value: items, onChange } = props;
  const [open, setOpen] = useState<number>();
  function put(index: number, ...item: T[]) {
    onChange([...items.slice(0, index), ...item, ...items.slice(index + 1)]);
    setOpen(item.length ? index : undefined);
  }
  return (
    <fieldset class="stack">
      <legend>Prepared {noun}s</legend>
      {items.map((item, index) => (
        <div key={index} class="listed stack">
          <div class="spread">
            <button
              type="button"
              class="quiet"
              aria-expanded={open === index}
              onClick={() => setOpen(open === index ? undefined : index)}
            >
              {props.title(item) || `A new ${noun}`}
            </button>
            <button type="button" class="quiet" onClick={() => put(index)}>
              Remove<span class="unseen"> {`${noun} ${index + 1}`}</span>
            </button>
          </div>
          {open === index && props.children(item, (changes) => put(index, { ...item, ...changes }))}
        </div>
      ))}
      <div>
        <button type="button" onClick={() => put(items.length, {} as T)}>
          Add a {noun}
        </button>
      </div>
    </fieldset>
  );
}

function TestFields(props: {
  test: PreparedTest;
  edit: (changes: PreparedTest) => void;
  npcs: Option<string>[];
}) {
  const blank = { attempt: "", trumps: [], against: "", stakes: "", horror: false };
  const test = { ...blank, ...props.test };
  const bind = binder(test, props.edit);
  return (
    <>
      <TextField label="The attempt" {...bind("attempt")} />
      <TrumpsField {...bind("trumps")} />
      <div class="row">
        <Select
          label="Against"
          options={[{ value: "", label: "No NPC" }, ...props.npcs]}
          value={test.against}
          onChange={(against) => props.edit({ against, difficulty: null })}
        />
        <DifficultyField
          rated={Boolean(test.against)}
          value={test.difficulty ?? (test.against ? null : 0)}
          onChange={(difficulty) => props.edit({ difficulty })}
        />
        <Toggle label="Horror" {...bind("horror")} />
      </div>
      <TextField label="What failure costs" {...bind("stakes")} />
    </>
  );
}

function TemptationFields(props: { temptation: Temptation; edit: (changes: Temptation) => void }) {
  const { posse } = useTable().frame;
  const temptation = { flaws: [], lure: "", consequence: "", ...props.temptation };
  const bind = binder(temptation, props.edit);
  const theirs = [...new Set(posse.flatMap((pc) => pc.sheet?.flaws ?? []))];
  return (
    <>
      {theirs.length > 0 && (
        <PickMany label="The posse's Flaws" options={optionsOf(theirs)} {...bind("flaws")} />
      )}
      <TextField
        label="Flaws that it tempts, with commas between"
        value={temptation.flaws.join(",")}
        onChange={(text) => props.edit({ flaws: text ? text.split(",") : [] })}
      />
      <TextField label="The lure" rows={2} {...bind("lure")} />
      <TextField label="The consequence of giving in" rows={2} {...bind("consequence")} />
    </>
  );
}
