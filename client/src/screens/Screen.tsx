// The frame around the table: header, tabs and whose move it is.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Arrivals } from "../room/Arrivals";
import { SafetyCard } from "../room/Safety";
import { useUnread } from "../room/unread";
import { isAutomatic, isWaitedFor, useTable, WithTools } from "../seat";
import type { Frame } from "../types";
import { Button, Chip, isolated, later, Problem, useBackCloses } from "../ui";
import { useAttention, useMoveInView } from "./attention";
import { PlayArea } from "./PlayArea";
import { Reading } from "./Reading";

const DealerTools = later("DealerTools");
const LedgerPage = later("LedgerPage");
const MySheet = later("MySheet");
const Prepare = later("Prepare");
const Notes = later("Notes");
const RulesPage = later("RulesPage");
const StoryTab = later("StoryTab");

const TABS = {
  dealer: ["Table", "Prepare", "Story", "Ledger", "Notes", "Tools", "Rules"],
  player: ["Table", "Sheet", "Story", "Ledger", "Notes", "Rules"],
  spectator: ["Table", "Story", "Ledger", "Rules"],
};

function tabsFor(frame: Frame) {
  const empty = [
    ...(isAutomatic(frame) && !frame.session ? ["Story", "Ledger"] : []),
    ...(frame.room.kind === "practice" ? ["Story", "Notes"] : []),
  ];
  return TABS[frame.role].filter((name) => !empty.includes(name));
}

export function Screen() {
  const { frame } = useTable();
  const [tab, setTab] = useState("Table");
  const [visited, setVisited] = useState([tab]);
  const unread = useUnread(tab === "Notes");
  const turn = useAttention();
  useMoveInView(turn);
  useBackCloses(tab !== "Table", () => setTab("Table"));
  const automatic = isAutomatic(frame);

  function open(name: string) {
    setTab(name);
    setVisited([...new Set([...visited, name])]);
  }
  const pages: Record<string, ComponentChildren> = {
    Table: automatic ? <Reading /> : <PlayArea />,
    Prepare: tab === "Prepare" && <Prepare />,
    Story: <StoryTab inView={tab === "Story"} />,
    Tools: (
      <WithTools idle={tab !== "Tools"}>
        <DealerTools />
      </WithTools>
    ),
    Sheet: (
      <WithTools idle={tab !== "Sheet"}>
        <MySheet />
      </WithTools>
    ),
    Ledger: <LedgerPage inView={tab === "Ledger"} />,
    Notes: <Notes />,
    Rules: <RulesPage />,
  };
  return (
    <div class="table" data-role={frame.role}>
      <header>
        <div class="masthead">
          <h1>{frame.room.name}</h1>
          <p>
            {isolated(frame.name)} · {standingOf(frame.session, frame.moment, frame.ended)}
          </p>
        </div>
        <a class="quiet button" href="#front">
          Front page
        </a>
        {frame.moment !== "between_sessions" && <Chip what="woe" count={frame.woe} />}
        <nav aria-label={`${frame.name}'s pages`}>
          {tabsFor(frame).map((name) => (
            <button key={name} type="button" aria-current={name === tab} onClick={() => open(name)}>
              {name}
              {name === "Notes" && unread && <b class="dot"> (new)</b>}
            </button>
          ))}
        </nav>
      </header>
      <main>
        <div class="turn" data-yours={frame.turn.yours}>
          <p ref={turn} tabIndex={-1}>
            {frame.hour && frame.moment !== "between_sessions" && <b>{frame.hour} · </b>}
            {frame.turn.text}
          </p>
          {tab !== "Table" && frame.turn.yours && frame.role === "player" && (
            <Button onClick={() => open("Table")}>Go</Button>
          )}
          <div class="pinned">
            {unread && (
              <Button look="unread" onClick={() => open("Notes")}>
                {unread}
              </Button>
            )}
            <SafetyCard />
          </div>
        </div>
        <Arrivals />
        {/* A page once opened stays mounted, so that a draft in it survives a look elsewhere. */}
        {visited.map((name) => (
          <div key={name} class="page" hidden={name !== tab}>
            {pages[name]}
          </div>
        ))}
      </main>
    </div>
  );
}

function standingOf(session: number, moment: string, ended: boolean) {
  if (ended) return "The end";
  if (moment !== "between_sessions") return `Session ${session}`;
  return session ? `After session ${session}` : "Before the first session";
}

/** A dialog covers the table, so it repeats what must never be out of reach. */
export function DialogBanner({ alert }: { alert?: string }) {
  const { frame } = useTable();
  const unread = useUnread(false);
  return (
    <>
      <div class="pinned">
        <SafetyCard />
      </div>
      <p role="status">
        {isWaitedFor(frame) && !frame.picks?.length && frame.turn.text}
        {unread && ` ${unread}, under Notes.`}
      </p>
      <Problem>{alert ?? ""}</Problem>
    </>
  );
}
