import { useEffect, useRef, useState } from "preact/hooks";
import { isAutomatic, latestEntry, useTable } from "../seat";
import type { Frame, Line } from "../types";

const SHOWN_MS = 8000;
const MOST_LINES = 3;

/**
 * What has just happened. All of it is read out. What the stage does not show, such as a rewind
 * or a Dealer's tool, is also put on the screen for a moment, since a phone's log is far below.
 */
export function News() {
  const { frame } = useTable();
  const known = useRef(frame);
  const [spoken, setSpoken] = useState({ lines: [] as Line[], turn: "" });
  const [shown, setShown] = useState<Line[]>([]);
  useEffect(() => {
    const fresh = frame.log.lines.filter((line) => line.entry > latestEntry(known.current));
    // A move in the test is on the stage, and a player in turn needs their hand uncovered.
    const staged = (each: Frame) =>
      [each.prompt, each.scene, each.spotlight?.title, each.narration].join();
    const quiet =
      staged(frame) !== staged(known.current) || frame.turn.yours || frame.moment === "round";
    known.current = frame;
    if (!fresh.length) return;
    setSpoken({ lines: fresh, turn: frame.turn.text });
    setShown(fresh.filter((line) => !quiet || line.tone === "undo").slice(-MOST_LINES));
  }, [latestEntry(frame)]);
  useEffect(() => {
    const timer = setTimeout(() => shown.length && setShown([]), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  // What the Dealer withdraws leaves the log, and must not stay here.
  const stands = (line: Line) => frame.log.lines.some((each) => each.text === line.text);
  return (
    <>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {spoken.lines.every(stands) && [...spoken.lines.map((e) => e.text), spoken.turn].join(" ")}
      </p>
      {shown.some(stands) && frame.role !== "dealer" && !isAutomatic(frame) && (
        <div class="news" aria-hidden="true">
          {shown.filter(stands).map((line) => (
            <p key={line.text} data-tone={line.tone}>
              {line.text}
            </p>
          ))}
        </div>
      )}
    </>
  );
}
