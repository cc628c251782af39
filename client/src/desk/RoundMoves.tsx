import { Explain } from "../rules/Explain";
import { Act, ActForm, pcWith, useTable } from "../seat";
import type { RoundRow } from "../types";
import { AmendForm } from "./AmendForm";

export function RoundMoves() {
  const { frame } = useTable();
  const late = (frame.round?.rows ?? [])
    .filter((row) => row.standing === "choosing")
    .map((row) => pcWith(frame, row.pc)?.name);
  return (
    <section class="own stack">
      <div class="row moves round-moves">
        <Act like={{ do: "proceed" }} look={frame.turn.yours ? "primary" : ""}>
          Turn the cards up {late.length > 0 && <small>This leaves out {late.join(", ")}.</small>}
        </Act>
        <Act like={{ do: "cancel" }} look="quiet">
          Cancel the round
        </Act>
      </div>
      <div class="row">
        {frame.round?.rows.map((row) => (
          <ForOnePc key={row.pc} row={row} />
        ))}
      </div>
      <Explain topic="rounds" />
    </section>
  );
}

function ForOnePc({ row: { pc: id, test } }: { row: RoundRow }) {
  const pc = pcWith(useTable().frame, id);
  if (!pc || !test) return null;
  return (
    <>
      <ActForm
        like={{ do: "amend", who: pc.name }}
        look="quiet"
        title={`Amend the test for ${pc.name}`}
        label={`Traits of ${pc.name}`}
      >
        <AmendForm test={test} pc={pc} />
      </ActForm>
      <Act like={{ do: "disallow", who: pc.name }} look="quiet" optional>
        Disallow {test.wager?.name}
      </Act>
    </>
  );
}
