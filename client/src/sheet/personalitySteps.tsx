// The two steps that are dealt from the cards. Each teaches the wager that its words are for.

import { Fragment } from "preact";
import { useEffect } from "preact/hooks";
import { useTable } from "../seat";
import type { CardWords, DealtWords as Dealt } from "../types";
import { Button, Card, Problem, titled, useJob } from "../ui";
import { type Draft, keyed } from "./draft";
import { anyOf, type Making, type Step } from "./step";

type Kind = "characteristic" | "flaw";
type Word = { name: string; cue: string; card?: string };

const LISTS = { characteristic: "characteristics", flaw: "flaws" } as const;
const LESSONS = {
  characteristic: {
    win: "Gain 1 Luck, and a look at two cards",
    lose: "Give up 1 Luck",
  },
  flaw: {
    win: "Gain 1 Will, and be rid of it for good",
    lose: "The card burns, so you lose 1 Will",
  },
};

/** Those on the cards, and any that are on the sheet already. No word is offered twice. */
function wordsOf(kind: Kind, draft: Draft): Word[] {
  const others = draft[LISTS[kind === "flaw" ? "characteristic" : "flaw"]];
  const dealt = draft.progress.dealt
    .map((each) => ({ name: each[kind], cue: each[`${kind}_cue`] ?? "", card: each.card }))
    .filter((word) => !others.some((row) => row.name === word.name));
  const words = [...dealt, ...draft[LISTS[kind]]];
  return words.filter((word) => word.name && words.find((w) => w.name === word.name) === word);
}

type Choosing = Pick<Making, "draft" | "change">;

export function DealtWords({ kinds, draft, change }: Choosing & { kinds: Kind[] }) {
  const { call } = useTable();
  const { run, error } = useJob();
  const { progress } = draft;
  const inUse = (each: CardWords) =>
    has(draft.characteristics, each.characteristic) || has(draft.flaws, each.flaw);
  const deal = () =>
    run(async () => {
      const { cards, ours: ourWords } = await call<Dealt>("POST", "personality");
      change({
        progress: { ...progress, dealt: [...progress.dealt.filter(inUse), ...cards], ourWords },
      });
    });
  useEffect(() => {
    if (!progress.dealt.length) deal();
  }, [progress.dealt.length]);
  return (
    <>
      {kinds.map((kind) => (
        <Fragment key={kind}>
          {kinds.length > 1 && <h3>{titled(LISTS[kind])}</h3>}
          <Words kind={kind} draft={draft} change={change} />
        </Fragment>
      ))}
      <Problem>{error}</Problem>
      <div class="spread">
        <small>
          {progress.ourWords
            ? "These words are ours, and not the book's."
            : "These are from your table's list."}
        </small>
        <Button onClick={deal}>Deal again</Button>
      </div>
    </>
  );
}

const has = (rows: Word[], name: string) => rows.some((row) => row.name === name);

function Words({ kind, draft, change }: Choosing & { kind: Kind }) {
  const taken = draft[LISTS[kind]];
  const toggle = ({ name, cue }: Word) =>
    change({
      [LISTS[kind]]: has(taken, name)
        ? taken.filter((row) => row.name !== name)
        : [...taken, keyed({ name, cue })],
    });
  return (
    <>
      <dl class="stakes lesson" data-kind={kind}>
        <dt>Win</dt>
        <dd>{LESSONS[kind].win}</dd>
        <dt>Lose</dt>
        <dd>{LESSONS[kind].lose}</dd>
      </dl>
      <fieldset>
        <legend class="unseen">{titled(LISTS[kind])}</legend>
        <div class="picks column named words">
          {wordsOf(kind, draft).map((word) => (
            <label key={word.name}>
              <span>{word.name}</span> <small>{word.cue}</small>
              {word.card && <Card card={word.card} />}
              <input
                type="checkbox"
                checked={has(taken, word.name)}
                onChange={() => toggle(word)}
              />
            </label>
          ))}
        </div>
      </fieldset>
    </>
  );
}

const stepFor = (kind: Kind, title: string, help: string): Step => ({
  title,
  help,
  Body: (making) => <DealtWords kinds={[kind]} {...making} />,
  surprise(making) {
    const words = anyOf(wordsOf(kind, making.draft), making.guide[LISTS[kind]]);
    making.change({ [LISTS[kind]]: words.map(({ name, cue }) => keyed({ name, cue })) });
  },
  status: ({ draft, guide }) => `${draft[LISTS[kind]].length} of ${guide[LISTS[kind]]} taken`,
});

export const CHARACTERISTICS = stepFor(
  "characteristic",
  "Your Characteristics",
  "When you try something risky in keeping with one of these, you can wager Luck on it.",
);
export const FLAWS = stepFor(
  "flaw",
  "Your Flaws",
  "You invoke a Flaw by resisting it, which wagers Will, so take ones that you would enjoy fighting.",
);
