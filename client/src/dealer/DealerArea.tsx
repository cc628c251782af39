// The Dealer's side of the table, which depends on where the campaign stands.
import { openTest, useTable } from "../table/context";
import { Stage } from "../table/Stage";
import { BetweenSessions } from "./BetweenSessions";
import { DealerMoves } from "./DealerMoves";
import { RealCardsGrid } from "./RealCardsGrid";
import { Requests } from "./Requests";
import { SessionButtons } from "./sessions";
import { TestForm } from "./TestForm";

export function DealerArea() {
  const { frame } = useTable();
  if (frame.moment === "between_sessions") return <BetweenSessions />;
  const test = openTest(frame);
  return (
    <>
      <Stage />
      {test && <DealerMoves test={test} />}
      <Requests />
      {!test && (frame.settings.cards === "real" ? <RealCardsGrid /> : <TestForm />)}
      {!test && <SessionButtons />}
    </>
  );
}
