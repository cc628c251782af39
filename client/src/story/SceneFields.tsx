// What a scene holds besides its words: NPCs, handouts, prepared tests, temptations and paths.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { DifficultyField, TrumpsField } from "../desk/termFields";
import { BOUNDS, useFromTable, useParts, useTable } from "../seat";
import { Ideas } from "../stage/Ideas";
import type { PreparedTest, Scene, Temptation } from "../types";
import {
  type Bound,
  binder,
  Fold,
  type FormState,
  PickMany,
  Rows,
  Select,
  Stepper,
  TextField,
  Toggle,
} from "../ui";
import { tidied } from "./Lines";
import { BothOutcomes, Conditions, type Others, Pairs, UpshotFields } from "./PathFields";

export function useOthers(adventure: string): Others {
  const options = (parts: { id: string; title: string }[] = []) =>
    parts.map(({ id, title }) => ({ value: id, label: title }));
  return {
    scene: options(useParts("scene", adventure)),
    npc: options(useParts("npc", adventure)),
    handout: options(useParts("handout", adventure)),
  };
}

export function SceneFields({ form }: { form: FormState<Required<Scene>> }) {
  const { values, bind } = form;
  const others = useOthers(values.adventure);
  const [hasPaths] = useState(values.choices.length + values.passages.length > 0 || values.ending);
  return (
    <>
      {others.npc.length > 0 && (
        <PickMany label="NPCs in this scene" options={others.npc} {...bind("npcs")} />
      )}
      {others.handout.length > 0 && (
        <PickMany label="Handouts in this scene" options={others.handout} {...bind("handouts")} />
      )}
      <Folded noun="test" title={(test) => test.attempt} {...bind("tests")}>
        {(test, edit) => <TestFields test={test} edit={edit} others={others} />}
      </Folded>
      <Folded
        noun="temptation"
        title={(each) =>
          tidied(each.flaws).join(", ") || (each.lure && "No Flaw: it tempts nobody")
        }
        {...bind("temptations")}
      >
        {(each, edit) => <TemptationFields temptation={each} edit={edit} others={others} />}
      </Folded>
      <Fold title="Paths: choices, passages and endings" open={hasPaths} holds="stack">
        <Folded noun="choice" title={(each) => each.label} {...bind("choices")}>
          {(choice, edit) => (
            <>
              <TextField label="The choice" {...binder({ label: "", ...choice }, edit)("label")} />
              <Conditions value={choice} edit={edit} />
              <UpshotFields value={choice} edit={edit} others={others} />
            </>
          )}
        </Folded>
        <Folded noun="passage" title={(each) => each.text?.slice(0, 60)} {...bind("passages")}>
          {(passage, edit) => (
            <>
              <TextField
                label="Words that follow the scene's own"
                rows={3}
                {...binder({ text: "", ...passage }, edit)("text")}
              />
              <Conditions value={passage} edit={edit} />
            </>
          )}
        </Folded>
        <Toggle label="This scene is an ending" {...bind("ending")} />
      </Fold>
    </>
  );
}

/** A list in which one item at a time is unfolded. */
function Folded<T extends object>(
  props: Bound<T[]> & {
    noun: string;
    title: (item: T) => string | undefined;
    children: (item: T, edit: (changes: Partial<T>) => void) => ComponentChildren;
  },
) {
  const { noun, value: items } = props;
  const [open, setOpen] = useState<number>();
  function change(now: T[]) {
    if (now.length !== items.length) setOpen(now.length > items.length ? items.length : undefined);
    props.onChange(now);
  }
  return (
    <Rows {...props} label={`Prepared ${noun}s`} onChange={change} add={() => ({}) as T}>
      {(item, edit, index) => (
        <>
          <button
            type="button"
            class="quiet title"
            aria-expanded={open === index}
            onClick={() => setOpen(open === index ? undefined : index)}
          >
            {props.title(item) || `A new ${noun}`}
          </button>
          {open === index && <div class="stack unfolded">{props.children(item, edit)}</div>}
        </>
      )}
    </Rows>
  );
}

function TestFields(props: {
  test: PreparedTest;
  edit: (changes: PreparedTest) => void;
  others: Others;
}) {
  const blank = { attempt: "", trumps: [], against: "", stakes: "", horror: false };
  const paths = { forced: false, everyone: false, foes: [] as string[], bonus: {}, flaws: {} };
  const test = { ...blank, ...paths, ...props.test };
  const { npc: npcs } = props.others;
  function setFoes(id: string, count: number) {
    const [others, place] = [test.foes.filter((each) => each !== id), test.foes.indexOf(id)];
    others.splice(
      place < 0 ? others.length : place,
      0,
      ...Array<string>(Math.max(0, Math.min(count, BOUNDS.foes.max))).fill(id),
    );
    props.edit({ foes: others });
  }
  const bind = binder(test, props.edit);
  return (
    <>
      <TextField label="The attempt" {...bind("attempt")} />
      <TrumpsField {...bind("trumps")} />
      <div class="row">
        <Select
          label="Against"
          options={[{ value: "", label: "No NPC" }, ...npcs]}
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
      <Fold title="When it comes, and what follows" holds="stack">
        <Conditions value={test} edit={props.edit} />
        <div class="row">
          <Toggle label="It comes at once" {...bind("forced")} />
          <Toggle label="It is for everyone" {...bind("everyone")} />
        </div>
        <Pairs<number> label="Bonuses" noun="bonus" named="Keyword" blank={0} {...bind("bonus")}>
          {(bound) => <Stepper label="Modifier" {...BOUNDS.modifier} {...bound} />}
        </Pairs>
        <Pairs<string>
          label="Flaws that it touches"
          noun="Flaw"
          named="Flaw"
          blank=""
          {...bind("flaws")}
        >
          {(bound) => <TextField label="Its consequence" rows={2} {...bound} />}
        </Pairs>
        <Fold title="Foes, which make it a fight" holds="row">
          {npcs.map(({ value, label }) => (
            <Stepper
              key={value}
              label={`${label}`}
              min={0}
              max={BOUNDS.foes.max}
              value={test.foes.filter((each) => each === value).length}
              onChange={(count) => setFoes(value, count)}
            />
          ))}
        </Fold>
        <BothOutcomes value={test} edit={props.edit} others={props.others} />
      </Fold>
    </>
  );
}

function TemptationFields(props: {
  temptation: Temptation;
  edit: (changes: Temptation) => void;
  others: Others;
}) {
  const { posse } = useTable().frame;
  const temptation = { flaws: [], lure: "", consequence: "", difficulty: 0, ...props.temptation };
  const bind = binder(temptation, props.edit);
  const flaws = posse.flatMap((pc) => pc.descriptors.filter((each) => each.kind === "flaw"));
  const theirs = [...new Set(flaws.map((each) => each.name))].map((name) => ({
    value: name,
    label: name,
    hint: flaws.every((e) => e.name !== name || e.mark === "overcome") ? "Overcome" : undefined,
  }));
  const asked = tidied(temptation.flaws).map((flaw) => `flaw=${encodeURIComponent(flaw)}`);
  const lures = useFromTable<string[]>(`story/lures?${asked.join("&")}`).value ?? [];
  return (
    <>
      {theirs.length > 0 && (
        <PickMany label="The posse's Flaws" options={theirs} {...bind("flaws")} />
      )}
      <TextField
        label="Flaws that it tempts, with commas between"
        value={temptation.flaws.join(",")}
        onChange={(text) => props.edit({ flaws: text ? text.split(",") : [] })}
      />
      {!asked.length && <p class="hint">Until it names a Flaw, this tempts nobody.</p>}
      <TextField label="The lure" rows={3} {...bind("lure")} />
      {!temptation.lure && <Ideas ideas={lures} {...bind("lure")} />}
      <TextField label="The consequence of giving in" rows={2} {...bind("consequence")} />
      <Fold title="When it comes, and what follows" holds="stack">
        <Conditions value={temptation} edit={props.edit} />
        <DifficultyField
          value={temptation.difficulty}
          onChange={(difficulty) => props.edit({ difficulty: difficulty ?? 0 })}
        />
        <BothOutcomes value={temptation} edit={props.edit} others={props.others} />
      </Fold>
    </>
  );
}
