// All that the table has been shown, and the story so far.

import { useRef } from "preact/hooks";
import { CareNote } from "../room/LinesAndVeils";
import { latestEntry, openTest, storyVersion, useFromTable, useTable } from "../seat";
import type { StoryPage } from "../types";
import { Fold, Paper, Problem } from "../ui";
import { AddALineButton } from "./AddALine";
import { Keepsake } from "./Keepsake";
import { Prose, Words } from "./Leaf";

const SHELVES = { scene: "Scenes", npc: "People", handout: "Handouts", force: "The Force" };

export function StoryTab({ inView }: { inView: boolean }) {
  const { frame } = useTable();
  // The moves within a test add nothing to the story until it is over.
  const entry = useRef(0);
  if (!openTest(frame) || frame.log.lines.at(-1)?.tone === "story")
    entry.current = latestEntry(frame);
  const version = `${storyVersion(frame)} ${entry.current} ${frame.room.revisions?.written}`;
  const { value, error } = useFromTable<StoryPage>(inView ? "story/so-far" : null, version);
  if (!value) return <Problem>{error}</Problem>;
  const [cover, ...shown] = value.shown;
  return (
    <div class="columns">
      <Paper title={cover?.title || "What you have been shown"}>
        {cover && <Words leaf={cover} />}
        <CareNote />
        {!shown.length && <p>Scenes, people and handouts gather here as the Dealer shows them.</p>}
        {Object.entries(SHELVES).map(([kind, heading]) => {
          const own = shown.filter((each) => each.kind === kind);
          if (!own.length) return null;
          return (
            <div key={kind}>
              <h3>{heading}</h3>
              {own.map((leaf, index) => (
                <Fold key={`${index} ${leaf.title}`} look="listed" title={leaf.title} lazy>
                  <Words leaf={leaf} />
                </Fold>
              ))}
            </div>
          );
        })}
      </Paper>
      <section class="paper stack chronicle">
        <div class="row">
          <AddALineButton />
          <Keepsake />
        </div>
        <Prose html={value.chronicle} />
      </section>
    </div>
  );
}
