import type { Ledger, LedgerPc } from "../types";
import { Grid, Noted } from "../ui";

/** For each PC, which Characteristics and Flaws were invoked in which session, and how it went. */
export function WagerGrid({ ledger }: { ledger: Ledger }) {
  return (
    <div class="grids">
      {ledger.posse.map((pc) => (
        <PcGrid key={pc.id} ledger={ledger} pc={pc} />
      ))}
    </div>
  );
}

function PcGrid({ ledger, pc }: { ledger: Ledger; pc: LedgerPc }) {
  const sessions = ledger.sessions.filter(({ rows }) => rows.some((row) => row.pc === pc.id));
  const own = sessions.flatMap(({ wagers }) => wagers.filter((each) => each.pc === pc.id));
  // What has since been removed from the sheet still has its row.
  const names = new Set([
    ...pc.characteristics,
    ...pc.flaws,
    ...own.map(({ wager }) => wager.name),
  ]);
  if (!sessions.length) return null;
  const rows = [...names].map((name) => [
    <span key={name} data-mark={pc.overcome.includes(name) ? "overcome" : undefined}>
      <span class="name">{name}</span> {pc.flaws.includes(name) && <small>Flaw</small>}
    </span>,
    ...sessions.map(({ wagers }) =>
      wagers
        .filter((each) => each.pc === pc.id && each.wager.name === name)
        .map((each) => (
          <p key={each.test} data-tone={each.won ? "good" : "bad"}>
            <b>{each.verdict}</b> <small>invoked {each.invoked}</small>
          </p>
        )),
    ),
  ]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="scrolls" tabIndex={0} aria-label={`${pc.name}'s wagers`}>
      <Grid
        title={<Noted text={pc.worn_name} note={pc.dead && "Dead"} />}
        head={["Session", ...sessions.map(({ number }) => number)]}
        rows={rows}
      />
    </section>
  );
}
