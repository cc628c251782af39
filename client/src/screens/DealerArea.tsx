// The Dealer's side of the table, which depends on where the campaign stands.

import { DealerMoves } from "../desk/DealerMoves";
import { Foes } from "../desk/Foes";
import { Requests } from "../desk/Requests";
import { TestForm } from "../desk/TestForm";
import { EndSessionButton } from "../posse/sessions";
import { RealCardsGrid } from "../realCards/RealCardsGrid";
import { Act, ActForm } from "../seat/Act";
import { offersOf, openTest, useTable } from "../seat/context";
import { RoundMoves } from "../stage/Round";
import { Stage } from "../stage/Stage";
import { AddALineButton } from "../story/AddALine";
import { BringOnFoes } from "../story/BringOnFoes";
import { RunScene } from "../story/RunScene";
import { DialogButton } from "../ui/Dialog";
import { BetweenSessions } from "./BetweenSessions";

export function DealerArea() {
  const { frame } = useTable();
  if (frame.moment === "between_sessions") {
    return (
      <>
        <BetweenSessions />
        <RunScene />
      </>
    );
  }
  const test = openTest(frame);
  return (
    <>
      <Stage />
      <Requests />
      {test && (test.step === "round" ? <RoundMoves /> : <DealerMoves test={test} />)}
      <Foes />
      {!test && <NextThing />}
      {!test && frame.settings.cards === "real" && <RealCardsGrid />}
      <RunScene />
    </>
  );
}

function NextThing() {
  const { frame } = useTable();
  const names = offersOf(frame, "again").map((offer) => offer.who);
  const order = frame.posse.map((pc) => pc.name);
  const last = frame.posse.findIndex((pc) => pc.id === frame.test?.pc);
  const next = names.find((name) => order.indexOf(name) > last) ?? names[0];
  const repeatable =
    next && !frame.round && !frame.result_is_stale && frame.settings.cards === "dealt";
  return (
    <div class="row next">
      {repeatable && <Act like={{ do: "again", who: next }}>Same again: {next}</Act>}
      <ActForm
        like={{ do: "open_round" }}
        optional
        title="Test everyone at once"
        form={<TestForm round />}
      >
        Test everyone
      </ActForm>
      <DialogButton title="Bring on foes" label="Foes…">
        <BringOnFoes />
      </DialogButton>
      <AddALineButton look="quiet" />
      <EndSessionButton />
    </div>
  );
}
