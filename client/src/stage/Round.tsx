// A round's board: who has chosen, what they wagered, and in the end every result.

import { pcWith, useTable } from "../seat";
import type { RoundRow, RoundView } from "../types";
import { Card, CardBack, dotted } from "../ui";
import { verdictOf } from "./Result";

const STANDINGS = {
  choosing: "Choosing…",
  face_down: "Face down",
  open: "Being settled",
  left_out: "Left out",
};

export function Board({ round }: { round: RoundView }) {
  return (
    <ol class="board">
      {round.rows.map((row) => (
        <Row key={row.pc} row={row} ownCard={round.own_card} />
      ))}
    </ol>
  );
}

function Row({ row, ownCard }: { row: RoundRow; ownCard?: string | null }) {
  const { frame } = useTable();
  const { test, standing } = row;
  const pc = pcWith(frame, row.pc);
  if (!pc) return null;
  const card = test?.card ?? (pc.id === frame.seat && ownCard);
  const wager = test?.wager;
  const wagered = wager?.kind === "flaw" ? `Resist ${wager.name}` : wager?.name;
  return (
    <li data-standing={standing} data-outcome={test?.result?.outcome}>
      {card ? (
        <Card card={card} />
      ) : standing === "face_down" ? (
        <CardBack />
      ) : (
        <span class="card" />
      )}
      <div>
        <b>{pc.name}</b>
        <p class={test?.result ? "verdict" : ""}>
          {test?.result ? verdictOf(test.result) : standing !== "settled" && STANDINGS[standing]}
        </p>
        <small>{dotted(wagered, ...(test?.terms.traits ?? []).map((trait) => trait.name))}</small>
      </div>
    </li>
  );
}
