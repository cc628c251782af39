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

const nameOf = (ledger: Ledger, id: string) => ledger.posse.find((pc) => pc.id === id)?.name;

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
      <Deaths ledger={ledger} />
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
          {session.rows.map(({ pc, start, end, remarks }) => (
            <tr key={pc}>
              <th scope="row">
                {nameOf(ledger, pc)} <small>{remarks}</small>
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
      {posse.map(({ id, worn_name, epilogue, fate }) => (
        <div key={id} class="entry">
          <div class="spread">
            <h3>
              {worn_name} <small>{fate}</small>
            </h3>
            <EpilogueButton id={id} />
          </div>
          <p class="written">{epilogue?.text ?? "Not yet told."}</p>
        </div>
      ))}
    </section>
  );
}

function Overcome({ ledger, wagers }: { ledger: Ledger; wagers: LedgerWager[] }) {
  if (!ledger.overcome.length) return null;
  return (
    <section class="paper stack">
      <h2>Flaws overcome</h2>
      {ledger.overcome.map(({ pc, name, how, test }) => {
        const won = wagers.find((each) => each.test === test);
        return won ? (
          <Written key={pc + name} ledger={ledger} wager={won} part="story" />
        ) : (
          <h3 key={pc + name} class="entry">
            {isolated(nameOf(ledger, pc))}: {isolated(name)} <small>{how}</small>
          </h3>
        );
      })}
    </section>
  );
}

function Deaths({ ledger }: { ledger: Ledger }) {
  if (!ledger.deaths.length) return null;
  return (
    <section class="paper stack">
      <h2>Deaths</h2>
      {ledger.deaths.map(({ pc, when }) => (
        <h3 key={pc} class="entry">
          {isolated(nameOf(ledger, pc))} <small>{when}</small>
        </h3>
      ))}
    </section>
  );
}
