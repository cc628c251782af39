// The test as everyone sees it: its terms, the wager, the cards and the result.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isAutomatic, pcWith, useTable } from "../seat";
import type { CardplayView, Result as ResultView, RoundView, Stake, Weapon } from "../types";
import { Card, Fold, isolated, Suit, signed } from "../ui";
import { HouseBadge, Result, Sums } from "./Result";
import { Board } from "./Round";
import { Tellings } from "./Tellings";

const AGAINST = { fists: "fists", melee: "a melee weapon", firearm: "a firearm" };

const armed = (weapon?: Weapon | null) =>
  weapon ? `${isolated(weapon.name)} (Damage ${weapon.damage})` : "Unarmed";

const LINGERS_MS = 12_000;

/** A finished test has the stage for a moment, and then shrinks to a line.
 * The `moves` of an open one come before any older story that is still to be told. */
export function Stage({ moves }: { moves?: ComponentChildren }) {
  const { frame } = useTable();
  const { test, round } = frame;
  const lingering = useLingering();
  if (!test || (!test.step && frame.stage !== "result")) return <Tellings />;
  // The next card is turned up at once, so a player's own result stays where they can read it.
  const own = round?.rows.find((row) => row.pc === frame.seat && row.standing === "settled");
  const ownResult = own?.test && !isAutomatic(frame) && <WholeTest test={own.test} />;
  if (round && test.step === "round")
    return (
      <>
        <RoundStage round={round} test={test} />
        {moves}
        <Tellings />
      </>
    );
  if (round && !test.step) {
    const board = <RoundStage round={round} test={test} />;
    const summaries = round.rows.map((row) => row.test?.result?.summary);
    return (
      <>
        {lingering && ownResult}
        {lingering || frame.role === "dealer" ? (
          board
        ) : (
          <Fold title={summaries.join(" ")} look="finished">
            {board}
          </Fold>
        )}
        <Tellings />
      </>
    );
  }
  if (!test.step && !lingering && test.result) return <Finished test={test} result={test.result} />;
  return (
    <>
      {round && own?.test?.id !== test.id && ownResult}
      {round && <Board round={round} />}
      <WholeTest test={test} />
      {moves}
      <Tellings />
    </>
  );
}

/** The Dealer's desk is wanted for the next thing at once. */
function useLingering() {
  const { test, role } = useTable().frame;
  const finished = test && !test.step ? test.id : undefined;
  const [seen, setSeen] = useState(finished);
  useEffect(() => {
    const timer = setTimeout(() => finished && setSeen(finished), LINGERS_MS);
    return () => clearTimeout(timer);
  }, [finished]);
  return role !== "dealer" && finished !== undefined && finished !== seen;
}

function Finished({ test, result }: { test: CardplayView; result: ResultView }) {
  const overcome = result.outcome === "success" && test.wager?.kind === "flaw";
  return (
    <>
      <details class="finished" data-outcome={result.outcome}>
        <summary>
          {result.summary} {overcome && `${isolated(test.wager?.name)} is overcome.`}{" "}
          <HouseBadge result={result} />
        </summary>
        <WholeTest test={test} />
      </details>
      <Tellings />
    </>
  );
}

function RoundStage({ round, test }: { round: RoundView; test: CardplayView }) {
  const { frame } = useTable();
  const changes = round.rows.flatMap((row) => row.test?.result ?? []);
  const own = test.step && test.pc === frame.seat;
  return (
    <section class="stage" key={round.id}>
      <div class="stack">
        <h2>Everyone at once {test.terms.attempt && <i>{test.terms.attempt}</i>}</h2>
        {test.step && <Terms test={test} />}
      </div>
      <Board round={round} />
      {own && <WagerOnStage test={test} />}
      {!test.step && test.result && (
        <details open={frame.role === "spectator"}>
          <summary>
            What came of it <HouseBadge result={test.result} />
          </summary>
          <ul class="changes">
            {changes.map((result) => (
              <li key={result.summary}>
                <b>{result.summary}</b> {result.changes.map((line) => line.text).join(" ")}
                {frame.role !== "spectator" && <Sums result={result} />}
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}

function WholeTest({ test }: { test: CardplayView }) {
  const { frame } = useTable();
  const pc = pcWith(frame, test.pc);
  const name = isolated(pc?.name);
  const [is, whose] = test.pc === frame.seat ? ["You are", "Your"] : [`${name} is`, `${name}'s`];
  return (
    <section class="stage" key={test.id} data-outcome={test.result?.outcome}>
      <div class="stack">
        <h2>
          {test.wager?.how === "temptation" ? `${is} tempted` : `${whose} test`}
          {test.terms.attempt && <i>{test.terms.attempt}</i>}
        </h2>
        <Terms test={test} />
      </div>
      <Cards test={test} />
      {test.result ? <Result test={test} result={test.result} /> : <WagerOnStage test={test} />}
    </section>
  );
}

function WagerOnStage({ test }: { test: CardplayView }) {
  const { frame } = useTable();
  const { wager } = test;
  if (!wager) return null;
  const cue = pcWith(frame, test.pc)?.sheet?.cues?.[wager.name];
  return (
    <div class="wager" data-kind={wager.kind}>
      <h3>
        {wager.kind === "flaw" ? `Resist ${wager.name}` : wager.name}{" "}
        <small>
          {wager.how === "player" ? "wagers" : "invoked by the Dealer, wagers"}{" "}
          {wager.kind === "flaw" ? "Will" : "Luck"}
        </small>
      </h3>
      {cue && <i>{cue}</i>}
      {test.stake && <Stakes stake={test.stake} />}
    </div>
  );
}

export function Stakes({ stake }: { stake: Stake }) {
  return (
    <dl class="stakes">
      <dt>Win</dt>
      <dd>{stake.win}</dd>
      <dt>Lose</dt>
      <dd>{stake.lose}</dd>
    </dl>
  );
}

function Terms({ test }: { test: CardplayView }) {
  const { frame } = useTable();
  const { terms, secret } = test;
  const fight = terms.fight;
  const notes = [
    test.modifier !== 0 && `Modifier ${signed(test.modifier)}`,
    secret &&
      test.trumps.length > 0 &&
      `${test.result ? "" : "Secret "}Difficulty ${signed(secret.difficulty)}`,
    secret?.woe && `${secret.woe} Woe hidden`,
    !secret && test.woe_possible && "Woe may be hidden",
    terms.invocation && `Invocation: ${terms.invocation}`,
    ...(terms.traits ?? []).map((trait) => trait.name),
    terms.helper && `${isolated(pcWith(frame, terms.helper)?.name)} helps`,
    ...test.offering.map((id) => `${pcWith(frame, id)?.name} offers to help`),
    !fight && terms.against && `Against ${terms.against}`,
    fight && `${fight.kind === "shootout" ? "Shootout" : "Free-for-all"} with ${fight.foe.name}`,
    fight &&
      `${armed(fight.weapon)} against ${AGAINST[fight.foe.weapon ?? "fists"]} (Damage ${fight.foe.damage ?? 0})`,
    fight && secret?.woe && "Horrific Violence",
    test.escalating && "Escalating",
    terms.horror && "Horror: failure burns the card",
    test.burns && "This action burns the card",
  ];
  return (
    <>
      <ul class="terms">
        {test.trumps.length > 0 && <li class="label">Trumps</li>}
        {test.trumps.map((suit) => (
          <li key={suit} class="trump">
            <Suit suit={suit} />
          </li>
        ))}
        {notes.map((note) => (note ? <li key={note}>{note}</li> : null))}
      </ul>
      {terms.stakes && <p>If it fails: {isolated(terms.stakes)}</p>}
    </>
  );
}

function Cards({ test }: { test: CardplayView }) {
  if (!test.card) return null;
  const flips = test.flips.map(({ card, side }) => [
    card,
    side === "dealer" ? "Dealer" : "Flipped",
  ]);
  return (
    <div class="laid">
      {[[test.card, "Played"], ...flips].map(([card = "", caption]) => (
        <figure key={card}>
          <Card card={card} />
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}
