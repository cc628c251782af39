import { useState } from "preact/hooks";
import { TakeBack } from "../posse/TakeBack";
import { ActForm, Do, useTable, WithTools } from "../seat";
import type { Line, LogPage } from "../types";
import { Card, DialogButton, JobButton } from "../ui";
import { Rewind } from "./Rewind";

const LINES_ON_THE_TABLE = 14;

export function Log() {
  const { frame } = useTable();
  const dealt = frame.moment !== "between_sessions" && frame.settings.cards === "dealt";
  return (
    <section class="log stack">
      <div class="spread">
        <h2>The log</h2>
        <div class="row">
          <TakeBack />
          <ActForm like={{ do: "rewind" }} look="quiet" title="Rewind">
            <WithTools>
              <Rewind />
            </WithTools>
          </ActForm>
        </div>
      </div>
      <Lines lines={frame.log.lines.slice(-LINES_ON_THE_TABLE)} />
      <div class="row">
        <DialogButton title="The whole log" look="quiet">
          <WholeLog />
        </DialogButton>
        {dealt && (
          <DialogButton
            title="The discard pile"
            label={`${frame.deck} in the deck, ${frame.discard.length} discarded`}
            look="quiet"
          >
            <Discards />
          </DialogButton>
        )}
      </div>
    </section>
  );
}

/** The latest move comes first, but the lines of one move keep their order. */
function Lines({ lines }: { lines: Line[] }) {
  const dealer = useTable().frame.role === "dealer";
  const entries = [...new Set(lines.map((line) => line.entry))].reverse();
  return (
    <ol class="lines">
      {entries.map((entry) => (
        <li key={entry}>
          {lines
            .filter((line) => line.entry === entry)
            .map((line) => (
              <p key={line.text} data-tone={line.tone} data-undone={line.undone}>
                {line.undone && <span class="unseen">Undone: </span>}
                {line.text}{" "}
                {dealer && line.added && (
                  <Do command={{ do: "retract", line: line.entry }} look="quiet" about="this line">
                    Withdraw
                  </Do>
                )}
              </p>
            ))}
        </li>
      ))}
    </ol>
  );
}

export function WholeLog() {
  const { frame, call } = useTable();
  const [log, setLog] = useState(frame.log);
  async function readBack() {
    const older = await call<LogPage>("GET", `log?before=${log.before}`);
    setLog({ lines: [...older.lines, ...log.lines], before: older.before });
  }
  return (
    <>
      <Lines lines={log.lines} />
      {log.before && <JobButton job={readBack}>Read further back</JobButton>}
    </>
  );
}

function Discards() {
  const { discard } = useTable().frame;
  if (!discard.length) return <p>Nothing has been discarded since the last shuffle.</p>;
  return (
    <div class="hand">
      {[...discard].reverse().map((card) => (
        <Card key={card} card={card} />
      ))}
    </div>
  );
}
