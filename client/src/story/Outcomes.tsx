// What follows a prepared test, on offer to the Dealer; and the keywords and the hour, by hand.
import { Do } from "../seat/Act";
import { useTable } from "../seat/context";
import { BOUNDS } from "../seat/limits";
import { useParts } from "../seat/useDocuments";
import type { Chips, Desk, Follow } from "../types";
import { titled } from "../ui/Chips";
import { DialogButton } from "../ui/Dialog";
import {
  Form,
  optionsOf,
  PickMany,
  Select,
  Stepper,
  TextField,
  Toggle,
  useMove,
} from "../ui/forms";
import { Prose } from "./Leaf";
import { Lines, tidied } from "./Lines";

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
        <details>
          <summary>How the fight ends</summary>
          <div class="stack">{open.map(outcome)}</div>
        </details>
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
  const blank = { text: "", gain: [], lose: [], show: [], chips: [], time: 0, to: "", ...follow };
  const form = useMove<
    Required<Pick<Follow, "text" | "gain" | "lose" | "show" | "chips" | "time" | "to">>
  >("outcome", blank, JSON.stringify(follow));
  const { values, bind } = form;
  const scenes = optionsOf(useParts("scene")?.map((each) => each.title) ?? []);
  const edit = (who: string, changes: Partial<Chips>) =>
    form.change({ chips: values.chips.map((e) => (e.who === who ? { ...e, ...changes } : e)) });
  const sends = { ...follow, ...values, gain: tidied(values.gain), lose: tidied(values.lose) };
  return (
    <Form form={form} submit="Give this outcome" sends={sends}>
      <TextField label="For the players" rows={5} {...bind("text")} />
      {blank.show.length > 0 && (
        <PickMany label="Show" options={optionsOf(blank.show)} {...bind("show")} />
      )}
      {values.chips.map((chips) => (
        <fieldset key={chips.who}>
          <legend>{chips.who}</legend>
          <div class="row">
            {(["grit", "coin", "luck"] as const).map((what) => (
              <Stepper
                key={what}
                label={titled(what)}
                {...BOUNDS.change}
                value={chips[what] ?? 0}
                onChange={(amount) => edit(chips.who, { [what]: amount })}
              />
            ))}
            <Toggle
              label="Sits out"
              value={chips.sit_out ?? false}
              onChange={(sit_out) => edit(chips.who, { sit_out })}
            />
          </div>
        </fieldset>
      ))}
      <div class="row">
        <Lines label="Keywords gained" {...bind("gain")} />
        <Lines label="Keywords lost" {...bind("lose")} />
      </div>
      <div class="row">
        <Stepper label="Hours that pass" {...BOUNDS.hours} {...bind("time")} />
        <Select
          label="Then go to"
          options={[{ value: "", label: "Stay here" }, ...scenes]}
          {...bind("to")}
        />
      </div>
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
