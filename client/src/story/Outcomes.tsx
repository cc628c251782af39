// What follows a prepared test, on offer to the Dealer; and the keywords and the hour, by hand.

import { Do, useParts, useTable } from "../seat";
import type { Chips, Desk, Follow } from "../types";
import { DialogButton, Fold, Form, optionsOf, Select, useMove } from "../ui";
import { Prose } from "./Leaf";
import { Lines, tidied } from "./Lines";
import { ChipFields, UpshotFields, withoutBlanks } from "./PathFields";

/** While a fight goes on, both of its ends are on offer, and are folded to leave room for it. */
export function Outcomes() {
  const { frame, desk } = useTable();
  const all = desk?.waiting ?? [];
  const fighting = frame.foes?.some((foe) => !foe.down);
  const open = all.filter((one) =>
    all.some((other) => fighting && other !== one && other.follow.option === one.follow.option),
  );
  return (
    <>
      {all.filter((each) => !open.includes(each)).map(outcome)}
      {open.length > 0 && (
        <Fold title="How the fight ends">
          <div class="stack">{open.map(outcome)}</div>
        </Fold>
      )}
    </>
  );
}

function outcome({ title, follow, html, does }: Desk["waiting"][number]) {
  return (
    <section key={title} class="paper stack outcome">
      <h3>{title}</h3>
      <Prose html={html} />
      <div class="spread">
        <small>{does}</small>
        <div class="row">
          <Do command={follow} look="primary">
            Give this outcome
          </Do>
          <DialogButton title={title} label="Change it" look="quiet">
            <ChangeIt follow={follow} />
          </DialogButton>
          <Do command={{ do: "follow", option: follow.option }} look="quiet">
            Skip it
          </Do>
        </div>
      </div>
    </section>
  );
}

function ChangeIt({ follow }: { follow: Follow }) {
  const form = useMove("outcome", follow, JSON.stringify(follow));
  const { values, change } = form;
  const scene = optionsOf(useParts("scene")?.map((each) => each.title) ?? []);
  const others = { scene, npc: optionsOf(follow.show ?? []), handout: [] };
  const edit = (who: string) => (changes: Partial<Chips>) =>
    change({
      chips: values.chips?.map((each) => (each.who === who ? { ...each, ...changes } : each)),
    });
  return (
    <Form form={form} submit="Give this outcome" sends={withoutBlanks(values)}>
      <UpshotFields value={values} edit={change} others={others}>
        {(values.chips ?? []).map((chips) => (
          <fieldset key={chips.who}>
            <legend>{chips.who}</legend>
            <ChipFields value={chips} edit={edit(chips.who)} />
          </fieldset>
        ))}
      </UpshotFields>
    </Form>
  );
}

export function Keywords() {
  const { frame, desk } = useTable();
  const held = frame.path?.keywords.filter((each) => each !== "alone") ?? [];
  const hasPaths = desk?.clock.length || desk?.cues.some((each) => each.follow || each.closed);
  if (!held.length && !hasPaths) return null;
  return (
    <div class="spread keywords">
      <small>Keywords, only for you: {held.join("; ") || "none yet"}</small>
      <DialogButton title="The hour and the keywords" label="Set by hand" look="quiet">
        <ByHand held={held} />
      </DialogButton>
    </div>
  );
}

function ByHand({ held }: { held: string[] }) {
  const { frame, desk } = useTable();
  const form = useMove("keywords", { keywords: held, hour: String(frame.path?.hour ?? 0) });
  const wanted = tidied(form.values.keywords);
  const sends: Follow = {
    do: "follow",
    gain: wanted.filter((each) => !held.includes(each)),
    lose: held.filter((each) => !wanted.includes(each)),
    time: Number(form.values.hour) - Number(form.base.hour),
  };
  const hours = desk?.clock.map((label, index) => ({ value: String(index), label })) ?? [];
  return (
    <Form form={form} submit="Set them" sends={sends}>
      {hours.length > 0 && <Select label="The hour" options={hours} {...form.bind("hour")} />}
      <Lines label="Keywords" rows={6} {...form.bind("keywords")} />
    </Form>
  );
}
