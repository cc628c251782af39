// The frame around the table: header, tabs and whose move it is.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { LedgerPage } from "../ledger/LedgerPage";
import { Arrivals } from "../room/Arrivals";
import { Notes, useUnreadWhispers } from "../room/Notes";
import { Paused, SafetyCard } from "../room/Safety";
import { RulesPage } from "../rules/RulesPage";
import { isWaitedFor, useTable } from "../seat/context";
import { WithTools } from "../seat/WithTools";
import { Prepare } from "../story/Prepare";
import { StoryTab } from "../story/StoryTab";
import { useBackCloses } from "../ui/back";
import { Chip } from "../ui/Chips";
import { isolated } from "../ui/direction";
import { Problem } from "../ui/forms";
import { useAttention, useMoveInView } from "./attention";
import { DealerTools } from "./DealerTools";
import { MySheet } from "./MySheet";
import { PlayArea } from "./PlayArea";

const TABS = {
  dealer: ["Table", "Prepare", "Story", "Ledger", "Notes", "Tools", "Rules"],
  player: ["Table", "Sheet", "Story", "Ledger", "Notes", "Rules"],
  spectator: ["Table", "Story", "Ledger", "Rules"],
  practice: ["Table", "Sheet", "Ledger", "Rules"],
};

export function Screen({ pane }: { pane: boolean }) {
  const { frame } = useTable();
  const [tab, setTab] = useState("Table");
  const [visited, setVisited] = useState([tab]);
  const unread = useUnreadWhispers(tab === "Notes");
  const turn = useAttention(pane);
  useMoveInView(turn);
  useBackCloses(tab !== "Table", () => setTab("Table"));
  const [Main, Title] = pane ? (["div", "h2"] as const) : (["main", "h1"] as const);
  const tabs = TABS[frame.room.kind === "practice" ? "practice" : frame.role];

  function open(name: string) {
    setTab(name);
    setVisited([...new Set([...visited, name])]);
  }
  const pages: Record<string, ComponentChildren> = {
    Table: <PlayArea />,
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
          <Title>{frame.room.name}</Title>
          <p>
            {isolated(frame.name)} · {standingOf(frame.session, frame.moment, frame.ended)}
          </p>
        </div>
        {!pane && (
          <a class="quiet button" href="./">
            Front page
          </a>
        )}
        {frame.moment !== "between_sessions" && <Chip what="woe" count={frame.woe} />}
        <nav aria-label={`${frame.name}'s pages`}>
          {tabs.map((name) => (
            <button key={name} type="button" aria-current={name === tab} onClick={() => open(name)}>
              {name}
              {name === "Notes" && unread && <b class="dot"> (new)</b>}
            </button>
          ))}
        </nav>
      </header>
      <Main>
        <div class="turn" data-yours={frame.turn.yours}>
          <p ref={turn} tabIndex={-1}>
            {frame.turn.text}
          </p>
          {tab !== "Table" && frame.turn.yours && frame.role === "player" && (
            <button type="button" onClick={() => open("Table")}>
              Go
            </button>
          )}
          <SafetyCard />
          {frame.room.coach && (
            <p class="advice" role="status">
              {frame.room.coach.advice}
            </p>
          )}
          <Paused />
        </div>
        <Arrivals />
        {/* A page once opened stays mounted, so that a draft in it survives a look elsewhere. */}
        {visited.map((name) => (
          <div key={name} class="page" hidden={name !== tab}>
            {pages[name]}
          </div>
        ))}
      </Main>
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
  return (
    <>
      <SafetyCard />
      <Paused />
      <p role="status">{isWaitedFor(frame) && frame.turn.text}</p>
      <Problem>{alert ?? ""}</Problem>
    </>
  );
}
