// The steps whose choices come from the playbooks.
import { BOUNDS, LIMITS } from "../seat";
import type { Playbook } from "../types";
import { Chip, PickOne, Stepper, titled } from "../ui";
import { type Keyed, keyed } from "./draft";
import { ManyExamples, OneExample } from "./Examples";
import { RESOURCES, spent } from "./playbooks";
import { effectsOf } from "./SheetView";
import { anyOf, type Making, ownOrAny, type Step, stillToPick } from "./step";

/** Resources that were typed or imported stay. Only blank ones, or a playbook's own, give way. */
function take({ change, draft, book: before }: Making, book?: Playbook) {
  const untouched = RESOURCES.every(
    (what) => draft[what] === (before.resources?.[what] ?? LIMITS.BLANK_RESOURCE),
  );
  if (book) change({ moniker: book.moniker, ...(untouched && book.resources) });
}

export const MONIKER: Step = {
  title: "What do they call you?",
  help: "Your Moniker is the nickname that you go by, and the kind of person that you are.",
  Body: (making) => (
    <PickOne
      label="Moniker"
      look="column monikers"
      options={making.guide.playbooks.map((each) => ({
        value: each,
        label: each.moniker,
        hint: each.text,
      }))}
      value={making.book}
      onChange={(book) => take(making, book)}
    />
  ),
  surprise(making) {
    const others = making.guide.playbooks.filter((each) => each !== making.book);
    take(making, anyOf(others)[0]);
  },
  status: ({ book }) => (book.moniker ? "" : "Pick one, to get examples that suit it"),
};

export const PAST: Step = {
  title: "Why you came",
  help: "Your Motivation is what drives you on, and your Background is the life behind you.",
  Body: (making) => (
    <>
      <OneExample
        making={making}
        field="motivation"
        noun="Motivation"
        label="Motivation: you came to…"
        examples={making.book.motivations}
      />
      <OneExample
        making={making}
        field="background"
        noun="Background"
        label="Background: what you left"
        examples={making.book.backgrounds}
      />
    </>
  ),
  surprise: (making) =>
    making.change({
      motivation: ownOrAny(making, "motivation"),
      background: ownOrAny(making, "background"),
    }),
  status: ({ book, draft }) =>
    stillToPick(
      ["Motivation", book.motivations, draft.motivation],
      ["Background", book.backgrounds, draft.background],
    ),
};

const USES = {
  will: "The cards in your hand. Flaws wager it.",
  grit: "How much Damage you can take.",
  coin: "Money, to spend or to give.",
  luck: "Characteristics wager it.",
};

export const NUMBERS: Step = {
  title: "What you have to lose",
  help: "Share the budget among these four: you can go over, but the Dealer will see.",
  Body: ({ draft, change }) => (
    <ul class="resources">
      {RESOURCES.map((what) => (
        <li key={what}>
          <div>
            <Chip what={what} count={draft[what]} />
            <small>{USES[what]}</small>
          </div>
          <Stepper
            label={titled(what)}
            {...BOUNDS.starting}
            value={draft[what]}
            onChange={(amount) => change({ [what]: amount })}
          />
        </li>
      ))}
    </ul>
  ),
  surprise({ guide, change }) {
    const { min, max } = BOUNDS.starting;
    const shares = { will: min, grit: min, coin: min, luck: min };
    for (let left = guide.budget - spent(shares); left > 0; left--) {
      for (const what of anyOf(RESOURCES.filter((each) => shares[each] < max))) shares[what]++;
    }
    change(shares);
  },
  status({ guide: { budget }, draft }) {
    const left = budget - spent(draft);
    if (left < 0) return `${-left} over the budget of ${budget}`;
    return left ? `${left} of ${budget} left to spend` : `All ${budget} spent`;
  },
};

const asThings = (lines: string[] = []) => lines.filter(Boolean).map((name) => ({ name }));

/** A surprise takes the place of examples, and leaves whatever the player made up. */
function surprising<T extends { name: string }>(
  { guide, book }: Making,
  examplesOf: (book: Playbook) => T[] | undefined,
  taken: Keyed<T>[],
  count = 1,
) {
  const picked = anyOf(examplesOf(book), count).map(keyed);
  const examples = guide.playbooks.flatMap((each) => examplesOf(each) ?? []);
  const own = taken.filter(({ name }) => !examples.some((each) => each.name === name));
  return picked.length ? [...own, ...picked] : taken;
}

export const GEAR: Step = {
  title: "What you carry",
  help: "Take a weapon and a thing or two: a weapon's Damage comes off the Grit of whoever it hits.",
  Body: ({ book, draft, change }) => (
    <>
      <ManyExamples
        label="Weapons"
        look="pairs named"
        examples={book.weapons}
        hint={(weapon) => `${titled(weapon.kind)}, Damage ${weapon.damage}`}
        value={draft.weapons}
        onChange={(weapons) => change({ weapons })}
      />
      <ManyExamples
        label="Gear"
        look="column"
        examples={asThings(book.equipment)}
        value={asThings(draft.equipment.split("\n")).map(keyed)}
        onChange={(things) => change({ equipment: things.map((each) => each.name).join("\n") })}
      />
    </>
  ),
  surprise(making) {
    const { weapons, equipment } = making.draft;
    const carried = asThings(equipment.split("\n")).map(keyed);
    const gear = surprising(making, (book) => asThings(book.equipment), carried, 2);
    making.change({
      weapons: surprising(making, (book) => book.weapons, weapons),
      equipment: gear.map((each) => each.name).join("\n"),
    });
  },
  status: ({ book, draft }) =>
    stillToPick(["weapon", book.weapons, draft.weapons], ["gear", book.equipment, draft.equipment]),
};

const invocationsOf = (book: Playbook) =>
  book.invocations?.map(({ name, text = "" }) => ({ name, cue: text }));

export const EDGES: Step = {
  title: "What you can call on",
  help: "A Trait helps whenever it fits, a Contact is someone from your past, and an Invocation is magic that burns a card.",
  Body: (making) => (
    <>
      <ManyExamples
        label="Take a Trait"
        examples={making.book.traits}
        hint={(trait) => `${trait.text ?? ""} ${effectsOf(trait) && `(${effectsOf(trait)})`}`}
        value={making.draft.traits}
        onChange={(traits) => making.change({ traits })}
      />
      <OneExample
        making={making}
        field="contact"
        noun="Contact"
        label="Take a Contact"
        examples={making.book.contacts}
      />
      <ManyExamples
        label="And an Invocation, if you want one"
        examples={invocationsOf(making.book)}
        hint={(invocation) => invocation.cue}
        value={making.draft.invocations}
        onChange={(invocations) => making.change({ invocations })}
      />
    </>
  ),
  surprise: (making) =>
    making.change({
      traits: surprising(making, (book) => book.traits, making.draft.traits),
      contact: ownOrAny(making, "contact"),
      invocations: surprising(making, invocationsOf, making.draft.invocations),
    }),
  status: ({ book, draft }) =>
    stillToPick(["Trait", book.traits, draft.traits], ["Contact", book.contacts, draft.contact]) ||
    (book.invocations && !draft.invocations.length ? "An Invocation is optional" : ""),
};
