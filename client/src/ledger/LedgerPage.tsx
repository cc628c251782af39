// The Posse Ledger, which everyone can read.

import { useRef } from "preact/hooks";
import { latestEntry, useTable } from "../seat";
import type { Ledger, LedgerPc, LedgerSession, LedgerWager } from "../types";
import {
  COUNTS,
  DialogButton,
  Grid,
  isolated,
  Noted,
  Paper,
  Problem,
  titled,
  useFetched,
} from "../ui";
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
  const costly = wagers.filter((each) => each.consequence !== null);
  return (
    <div class="ledger stack">
      {ledger.ended && <Epilogues posse={ledger.posse} />}
      <Paper
        title="The Posse Ledger"
        beside={
          <DialogButton title="Print and download">
            <Downloads />
          </DialogButton>
        }
      >
        {ledger.sessions.length ? (
          <WagerGrid ledger={ledger} />
        ) : (
          <p>It opens with the first session.</p>
        )}
      </Paper>
      <Overcome ledger={ledger} wagers={wagers} />
      <Deaths ledger={ledger} />
      {costly.length > 0 && (
        <Paper title="Consequences">
          {costly.map((each) => (
            <Written key={each.test} ledger={ledger} wager={each} part="consequence" />
          ))}
        </Paper>
      )}
      {[...ledger.sessions].reverse().map((session) => (
        <Session key={session.number} ledger={ledger} session={session} />
      ))}
    </div>
  );
}

function Session({ ledger, session }: { ledger: Ledger; session: LedgerSession }) {
  const head = COUNTS.map((what) => (what === "injuries" ? "Injury" : titled(what)));
  const rows = session.rows.map(({ pc, start, end, remarks }) => [
    <Noted key={pc} text={nameOf(ledger, pc)} note={remarks} />,
    ...COUNTS.map((what) => [start[what], end[what] !== start[what] && <b> → {end[what]}</b>]),
  ]);
  return (
    <Paper
      title={<Noted text={`Session ${session.number}`} note={session.in_progress && "so far"} />}
    >
      <Grid head={["Start → end", ...head]} rows={rows} />
      {session.wagers.map((each) => (
        <Written key={each.test} ledger={ledger} wager={each} part="story" />
      ))}
    </Paper>
  );
}

function Epilogues({ posse }: { posse: LedgerPc[] }) {
  return (
    <Paper title="Epilogues">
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
    </Paper>
  );
}

function Overcome({ ledger, wagers }: { ledger: Ledger; wagers: LedgerWager[] }) {
  if (!ledger.overcome.length) return null;
  return (
    <Paper title="Flaws overcome">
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
    </Paper>
  );
}

function Deaths({ ledger }: { ledger: Ledger }) {
  if (!ledger.deaths.length) return null;
  return (
    <Paper title="Deaths">
      {ledger.deaths.map(({ pc, when }) => (
        <h3 key={pc} class="entry">
          {isolated(nameOf(ledger, pc))} <small>{when}</small>
        </h3>
      ))}
    </Paper>
  );
}
