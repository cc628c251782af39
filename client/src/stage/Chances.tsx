import { DIFFICULTIES, useTable } from "../seat";
import { Fold, Grid, signed } from "../ui";

/** Each card's chance of success, at a table that has chosen to show them. */
export function Chances() {
  const { chances } = useTable().frame;
  if (!chances.length) return null;
  const rows = chances.flatMap(({ card, stand, flip }) =>
    flip
      ? [
          [`${card}, stand`, ...stand],
          [`${card}, flip`, ...flip],
        ]
      : [[card, ...stand]],
  );
  return (
    <Fold title="Your chances, in percent" look="chances" open>
      <Grid head={["Difficulty", ...DIFFICULTIES.map(signed)]} rows={rows} />
      <small>From the cards that you can see. Each hidden Woe counts as 1 more Difficulty.</small>
    </Fold>
  );
}
