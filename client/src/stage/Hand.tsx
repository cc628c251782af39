import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { openTest, useTable } from "../seat";
import type { Command } from "../types";
import { Button, Card, spoken, suitOf, toggled } from "../ui";

/** Cards to look at or, with `onPick`, to choose among. */
export function Hand(props: {
  cards: string[];
  picked?: string[];
  onPick?: (card: string) => void;
}) {
  const { frame } = useTable();
  const test = openTest(frame);
  const trumps = test && !test.card && test.pc === frame.seat ? test.trumps : [];
  const { onPick } = props;
  return (
    <ul class="hand">
      {props.cards.map((card) => {
        const trump = trumps.includes(suitOf(card));
        return (
          <li key={card} data-trump={trump}>
            <Card card={card} />
            {/* It lies over the card, so that the hand need not be drawn anew for each question. */}
            {onPick && (
              <button
                type="button"
                aria-label={`${spoken(card)}${trump ? " trump" : ""}`}
                aria-pressed={props.picked?.includes(card)}
                onClick={() => onPick(card)}
              />
            )}
            {trump && <b aria-hidden="true">Trump</b>}
          </li>
        );
      })}
    </ul>
  );
}

export type Asked = { count: number; verb: string; command: (cards: string[]) => Command };

/** One tap picks a card and another commits it, so a slip of the thumb plays nothing. */
export function ChooseCards(props: {
  cards: string[];
  asked?: Asked;
  /** A picked card is forgotten when this changes. */
  question: string;
  /** What to weigh before committing. */
  children?: ComponentChildren;
}) {
  const { asked, question } = props;
  const [chosen, setChosen] = useState({ question, cards: [] as string[] });
  const picked = chosen.cards.filter(
    (card) => chosen.question === question && props.cards.includes(card),
  );
  function pick(card: string) {
    setChosen({ question, cards: toggled(picked, card).slice(-(asked?.count ?? 1)) });
  }
  return (
    <>
      <Hand cards={props.cards} picked={picked} onPick={asked && pick} />
      {props.children}
      {asked && <Commit asked={asked} picked={picked} />}
    </>
  );
}

function Commit({ asked, picked }: { asked: Asked; picked: string[] }) {
  const { act, busy } = useTable();
  const ready = picked.length === asked.count;
  const wanted = asked.count === 1 ? "a card" : `${asked.count} cards`;
  return (
    <div class={ready ? "commit" : undefined}>
      <Button
        look="primary wide"
        busy={busy}
        blocked={!ready}
        onClick={() => ready && act(asked.command(picked))}
      >
        {ready
          ? `${asked.verb} ${picked.map(spoken).join(", ")}`
          : `Pick ${wanted} to ${asked.verb.toLowerCase()}`}
      </Button>
    </div>
  );
}
