// Both sides of one part of the adventure, for the Dealer to read.

import { NpcNumbers } from "../desk/NpcNumbers";
import { storyVersion, useTable } from "../seat/context";
import type { Leaf } from "../types";
import { Problem } from "../ui/Form";
import { useFetched } from "../ui/useFetched";
import { BothSides } from "./Leaf";

export function PartNotes(props: { kind: Leaf["kind"]; id: string; wordsOnly?: boolean }) {
  const { kind, id } = props;
  const { frame, seated } = useTable();
  const { value, error } = useFetched<Leaf>(
    `story/parts/${kind}/${id}`,
    seated.token,
    storyVersion(frame),
  );
  if (!value) return <Problem>{error}</Problem>;
  return (
    <>
      {kind === "npc" && !props.wordsOnly && <NpcNumbers id={id} />}
      <BothSides leaf={value} />
    </>
  );
}
