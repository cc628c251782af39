import type { Descriptor } from "../types";
import { Fold, TextField } from "../ui";
import { characterOf, type Row } from "./draft";
import { Ratings } from "./SheetFields";
import { SheetView } from "./SheetView";
import type { Making } from "./step";

/** The sheet as it will be saved. */
export function LastLook({ draft, change }: Making) {
  const { will, grit, coin, luck, ...sheet } = characterOf(draft);
  const listed = (kind: Descriptor["kind"], rows: Row[]) =>
    rows.map(({ name }): Descriptor => ({ name, kind, mark: "ready" }));
  const descriptors = [
    ...listed("characteristic", draft.characteristics),
    ...listed("flaw", draft.flaws),
    ...listed("invocation", draft.invocations),
  ];
  const standing = { will, grit, coin, luck, injuries: 0, statuses: [] };
  return (
    <>
      <div class="row">
        <TextField label="Name" value={draft.name} onChange={(name) => change({ name })} />
        {draft.moniker && <p class="moniker">‘{draft.moniker}’</p>}
      </div>
      <SheetView pc={{ id: "", sheet, standing, descriptors }} />
      <Fold title="Suit ratings, if your book gives you any" holds="stack">
        <p>They settle nothing here. A Dealer who calls outcomes sees them in your tests.</p>
        <Ratings values={draft} change={change} />
      </Fold>
    </>
  );
}
