// The Posse Ledger, which everyone can read.
import { useRef } from "preact/hooks";
import { latestEntry, useTable } from "../seat/context";
import type { Ledger, LedgerPc, LedgerSession, LedgerWager } from "../types";
import { COUNTS, titled } from "../ui/Chips";
import { DialogButton } from "../ui/Dialog";
import { isolated } from "../ui/direction";
import { Problem } from "../ui/forms";
import { useFetched } from "../ui/useFetched";
import { Downloads } from "./Downloads";
import { EpilogueButton } from "./Epilogue";
import { WagerGrid } from "./WagerGrid";
import { Written } from "./Written";

export function LedgerPage({ inView }: { inView: boolean }) {
  const { frame, seated } = useTable();
  const version = useRef(0);
  if (inView) version.current = latestEntry(frame);
  const { value: ledger, error } = useFetched<Ledger>("ledger", seated.token, version.current);
  if (!ledger) return <Problem>{error}</Problem>;

  const wagers = ledger.sessions.flatMap((session) => session.wagers);
  const list = (title: string, items: LedgerWager[], part: "story" | "consequence") =>
    items.length > 0 && (
      <section class="paper stack">
        <h2>{title}</h2>
        {items.map((each) => (
          <Written key={each.test} ledger={ledger} wager={each} part={part} />
        ))}
      </section>
    );
  return (
    <div class="ledger stack">
      {ledger.ended && <Epilogues posse={ledger.posse} />}
      <section class="paper stack">
        <div class="spread">
          <h2>The Posse Ledger</h2>
          <DialogButton title="Print and download">
            <Downloads />
          </DialogButton>
        </div>
        {ledger.sessions.length ? (
          <WagerGrid ledger={ledger} />
        ) : (
          <p>It opens with the first session.</p>
        )}
      </section>
      <Overcome ledger={ledger} wagers={wagers} />
      {list(
        "Consequences",
        wagers.filter((each) => each.consequence !== null),
        "consequence",
      )}
      {[...ledger.sessions].reverse().map((session) => (
        <Session key={session.number} ledger={ledger} session={session} />
      ))}
    </div>
  );
}

function Session({ ledger, session }: { ledger: Ledger; session: LedgerSession }) {
  return (
    <section class="paper stack">
      <h2>
        Session {session.number} {session.in_progress && <small>so far</small>}
      </h2>
      <table>
        <thead>
          <tr>
            <th scope="col">Start → end</th>
            {COUNTS.map((what) => (
              <th key={what} scope="col">
                {what === "injuries" ? "Injury" : titled(what)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {session.rows.map(({ pc, start, end, reward }) => (
            <tr key={pc}>
              <th scope="row">
                {ledger.posse.find((each) => each.id === pc)?.name}{" "}
                <small>
                  {[...end.statuses, reward && `Motivation: ${titled(reward)}`]
                    .filter(Boolean)
                    .join(", ")}
                </small>
              </th>
              {COUNTS.map((what) => (
                <td key={what}>
                  {start[what]}
                  {end[what] !== start[what] && <b> → {end[what]}</b>}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {session.wagers.map((each) => (
        <Written key={each.test} ledger={ledger} wager={each} part="story" />
      ))}
    </section>
  );
}

function Epilogues({ posse }: { posse: LedgerPc[] }) {
  return (
    <section class="paper stack">
      <h2>Epilogues</h2>
      {posse.map(({ id, worn_name, epilogue }) => (
        <div key={id} class="entry">
          <div class="spread">
            <h3>
              {worn_name}{" "}
              {epilogue && (
                <small>{epilogue.absolved ? "found absolution" : "found no absolution"}</small>
              )}
            </h3>
            <EpilogueButton id={id} />
          </div>
          <p class="written">{epilogue?.text ?? "Not yet told."}</p>
        </div>
      ))}
    </section>
  );
}

/** It goes by the marks, as the printed Ledger does, since the Dealer can change those. */
function Overcome({ ledger, wagers }: { ledger: Ledger; wagers: LedgerWager[] }) {
  const flaws = ledger.posse.flatMap((pc) => pc.overcome.map((name) => ({ pc, name })));
  if (!flaws.length) return null;
  return (
    <section class="paper stack">
      <h2>Flaws overcome</h2>
      {flaws.map(({ pc, name }) => {
        const won = wagers
          .filter((each) => each.pc === pc.id && each.wager.name === name && each.won)
          .at(-1);
        return won ? (
          <Written key={won.test} ledger={ledger} wager={won} part="story" />
        ) : (
          <h3 key={pc.id + name} class="entry">
            {isolated(pc.name)}: {isolated(name)} <small>Marked by the Dealer</small>
          </h3>
        );
      })}
    </section>
  );
}
