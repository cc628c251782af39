// Both sides of one part of the adventure, for the Dealer to read.

import { NpcNumbers } from "../desk/NpcNumbers";
import { storyVersion, useTable } from "../seat/context";
import { useFromTable } from "../seat/useDocuments";
import type { Leaf } from "../types";
import { Problem } from "../ui/forms";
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
    </>
  );
}
