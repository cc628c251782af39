import { useState } from "preact/hooks";
import { useTable } from "../seat/context";
import type { DealtWords } from "../types";
import { Card } from "../ui/Card";
import { JobButton } from "../ui/forms";
import { type Draft, keyed } from "./draft";

/** Draws cards, and lets the player pick from the Characteristics and Flaws on them. */
export function DealPersonality(props: {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}) {
  const { call } = useTable();
  const [dealt, setDealt] = useState<DealtWords>();

  function choice(list: "characteristics" | "flaws", name: string, cue = "") {
    const rows = props.draft[list];
    const taken = rows.some((row) => row.name === name);
    const after = taken ? rows.filter((row) => row.name !== name) : [...rows, keyed({ name, cue })];
    return (
      <button type="button" aria-pressed={taken} onClick={() => props.change({ [list]: after })}>
        {list === "flaws" ? "Flaw" : "Characteristic"}: {name} <small>{cue}</small>
      </button>
    );
  }
  return (
    <div class="stack">
      <JobButton job={async () => setDealt(await call("POST", "personality"))}>
        {dealt ? "Deal me another personality" : "Deal me a personality"}
      </JobButton>
      {dealt && (
        <p>
          Tap the ones that fit.{" "}
          {dealt.ours
            ? "These words are ours, and not the book's."
            : "These are from your table's list."}
        </p>
      )}
      {dealt?.cards.map((each) => (
        <div key={each.card} class="dealt">
          <Card card={each.card} />
          {choice("characteristics", each.characteristic, each.characteristic_cue)}
          {choice("flaws", each.flaw, each.flaw_cue)}
        </div>
      ))}
    </div>
  );
}
