// What happened last time, and something to take home.

import { latestEntry, storyVersion, useFromTable, useTable, WordsForm } from "../seat";
import { DialogButton, Fold } from "../ui";
import { Keepsake } from "./Keepsake";

export function Recap() {
  const { frame } = useTable();
  const { role } = frame;
  const over = frame.moment === "between_sessions" && frame.session > 0;
  // It stands from a session's end until the next one's first test.
  const due = !frame.test && !frame.ended && (over || frame.session > 1);
  const version = `${storyVersion(frame)} ${latestEntry(frame)} ${frame.room.revisions?.written}`;
  const fetched = useFromTable<string[]>(due ? "story/recap" : null, version).value;
  const recap = (due && fetched) || [];
  return (
    <>
      {over && role === "player" && (
        <div class="hint spread">
          <p>One file, to read while the Dealer's computer is off.</p>
          <Keepsake look="primary" />
        </div>
      )}
      {(recap.length > 0 || (due && role === "dealer")) && (
        <Fold
          title="When we last saw the posse"
          look="paper recap"
          open={frame.stage === "recap" && (over || role !== "dealer")}
        >
          <ul>
            {recap.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
          {role === "dealer" && (
            <DialogButton title="Write your own recap" look="quiet">
              <WordsForm
                name="recap"
                label="Everyone will read this. Empty it to go back to ours"
                rows={10}
                saved={recap.join("\n")}
                submit="Use this recap"
                sends={(text) => ({ do: "recap", text })}
              />
            </DialogButton>
          )}
        </Fold>
      )}
    </>
  );
}
