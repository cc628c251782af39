import { pcWith, useFromTable, useTable } from "../seat";
import { Marks } from "../sheet/Marks";
import type { Ledger } from "../types";
import { Chips, isolated, Problem } from "../ui";
/** What the whole table knows of a PC. All of it is in the Ledger. */
export function PublicSheet({ id }: { id: string }) {
  const { frame } = useTable();
  const { value: ledger, error } = useFromTable<Ledger>("ledger");
  const pc = pcWith(frame, id);
  if (!pc) return <p>This PC has left the posse.</p>;
  const motivation = ledger?.posse.find((each) => each.id === id)?.motivation;
  const told = (ledger?.sessions ?? [])
    .flatMap((session) => session.wagers)
    .filter((each) => each.pc === id && (each.story || each.consequence));
  return (
    <div class="stack">
      <h3>{pc.worn_name}</h3>
      {motivation && <p>Motivation: {isolated(motivation)}</p>}
      <Chips standing={pc.standing} />
      <Marks pc={pc} />
      <Problem>{error}</Problem>
      {told.map((each) => (
        <p key={each.test} class="entry written">
          <b>{each.wager.name}.</b> {each.story} {each.consequence}
        </p>
      ))}
    </div>
  );
}
