// The table with the automatic Dealer. It reads like a book, with the next move at its foot.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Foes } from "../desk/Foes";
import { Posse } from "../posse/Posse";
import { AtTable, latestEntry, openTest, pcWith, storyVersion, useTable } from "../seat";
import { FirstTime } from "../stage/FirstTime";
import { Stage } from "../stage/Stage";
import { Tellings } from "../stage/Tellings";
import { Book } from "../story/Book";
import { Prose } from "../story/Leaf";
import { Picks } from "../story/Picks";
import type { Book as BookView, Frame } from "../types";
import { justTapped, Problem, useAnswer } from "../ui";
import { PlayerArea } from "./PlayerArea";
import { AfterTheEvening, BeforeTheEvening, TableMenu, WhoIsHere } from "./ReadingAsides";

/** The moves within a test add nothing to the story until it is decided. */
function versionOf(frame: Frame) {
  const test = openTest(frame);
  return `${storyVersion(frame)} ${test && !test.result ? `test ${test.id}` : latestEntry(frame)}`;
}

/** The frame waits for its words, so that the options never come before what led to them. */
export function Reading() {
  const table = useTable();
  const version = versionOf(table.frame);
  const { value, error } = useAnswer(
    async () => ({ ...(await table.call<BookView>("GET", "story/book")), version }),
    [version],
  );
  const frame = useRef(table.frame);
  const behind = value?.version !== version;
  if (!behind) frame.current = table.frame;
  return (
    <AtTable.Provider value={{ ...table, frame: frame.current, busy: table.busy || behind }}>
      {value && <Evening book={value} />}
      <Problem>{error}</Problem>
    </AtTable.Provider>
  );
}

function Evening({ book }: { book: BookView }) {
  const { frame } = useTable();
  const [pc, test] = [pcWith(frame, frame.seat), openTest(frame)];
  const step = `${frame.prompt} ${frame.picks?.length}`;
  const page = useTheReadersPlace(book.lines.length, step, Boolean(frame.session && !pc?.present));
  const between = frame.moment === "between_sessions";
  const untested = frame.session === 1 && !book.lines.some((e) => e.kind === "detail" && e.lead);
  return (
    <div class="reading stack" ref={page}>
      {between && !frame.session ? <BeforeTheEvening /> : <Book lines={book.lines} />}
      <div class="next-move stack" tabIndex={-1}>
        {book.advice && !between && (
          <aside class="hint" aria-label="Advice">
            <Prose html={book.advice} />
          </aside>
        )}
        {frame.hints.map((hint) => (
          <p key={hint} class="hint">
            {hint}
          </p>
        ))}
        <WhoIsHere />
        <Foes />
        {test && !test.result ? <Stage /> : <Tellings />}
        {pc && test?.pc === pc.id && !test.card && (
          <FirstTime pc={pc} test={test} firstTest={untested} />
        )}
        <Picks />
        {between && frame.session > 0 && <AfterTheEvening />}
        <PlayerArea />
      </div>
      <TableMenu />
      <Posse />
    </div>
  );
}

/** After the reader's own move, they go on from the first new line. Others' moves leave them be. */
function useTheReadersPlace(lines: number, step: string, toTheFoot: boolean) {
  const page = useRef<HTMLDivElement>(null);
  const read = useRef<number | null>(null);
  useLayoutEffect(() => {
    const all = [...(page.current?.querySelectorAll<HTMLElement>(".book > *") ?? [])];
    const foot = page.current?.querySelector<HTMLElement>(".next-move");
    const scene = all.filter((each) => each.dataset.kind === "scene").at(-1);
    const arriving = read.current === null;
    const next = arriving
      ? toTheFoot
        ? foot
        : scene
      : (all[lines < (read.current ?? 0) ? 0 : (read.current ?? 0)] ?? foot);
    read.current = lines;
    if (!arriving && !justTapped()) return;
    next?.scrollIntoView({ block: "start" });
    if (!arriving) next?.focus({ preventScroll: true });
  }, [lines, step]);
  return page;
}
