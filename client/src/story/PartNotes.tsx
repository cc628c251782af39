// Both sides of one part of the adventure, for the Dealer to read.

import { NpcNumbers } from "../desk/NpcNumbers";
import { Do, storyVersion, useContents, useFromTable, useTable } from "../seat";
import type { Leaf } from "../types";
import { Problem } from "../ui";
import { BothSides } from "./Leaf";

export function PartNotes(props: { kind: Leaf["kind"]; id: string; wordsOnly?: boolean }) {
  const { kind, id } = props;
  const { frame } = useTable();
  const { value, error } = useFromTable<Leaf>(`story/parts/${kind}/${id}`, storyVersion(frame));
  if (!value) return <Problem>{error}</Problem>;
  return (
    <>
      {kind === "npc" && !props.wordsOnly && <NpcNumbers id={id} />}
      <BothSides leaf={value} />
      {value.holds?.map(([title, ...lines], index) => (
        <div key={index} class="listed">
          <h3>{title}</h3>
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </div>
      ))}
      {!props.wordsOnly && <Withdraw id={id} />}
    </>
  );
}

/** Only for a part that the players have been shown. */
function Withdraw({ id }: { id: string }) {
  const contents = useContents();
  const part = contents?.parts.find((each) => each.id === id && each.shown);
  if (!part) return null;
  const adventure = contents?.adventures[part.adventure];
  return (
    <Do command={{ do: "retract", kind: part.kind, name: part.title, adventure }} look="quiet">
      Withdraw it from the players
    </Do>
  );
}
