// The Dealer's side of the table, which depends on where the campaign stands.

import { DealerMoves } from "../desk/DealerMoves";
import { Foes } from "../desk/Foes";
import { Questions, Requests } from "../desk/Requests";
import { RoundMoves } from "../desk/RoundMoves";
import { TestForm } from "../desk/TestForm";
import { EndSessionButton } from "../posse/sessions";
import { Orders } from "../realCards/Orders";
import { RealCardsGrid } from "../realCards/RealCardsGrid";
import { Act, ActForm, offersOf, openTest, useTable } from "../seat";
import { Stage } from "../stage/Stage";
import { AddALineButton } from "../story/AddALine";
import { BringOnFoes } from "../story/BringOnFoes";
import { Outcomes } from "../story/Outcomes";
import { ReadAloud, RunScene } from "../story/RunScene";
import { DialogButton } from "../ui";
import { BetweenSessions } from "./BetweenSessions";

export function DealerArea() {
  const { frame } = useTable();
  if (frame.moment === "between_sessions") {
    return (
      <>
        <Orders />
        <BetweenSessions />
        <ReadAloud />
        <RunScene />
      </>
    );
  }
  const test = openTest(frame);
  const real = frame.settings.cards === "real";
  const moves = test && (
    <>
      <Questions aboutTheTest />
      {test.step === "round" ? <RoundMoves /> : <DealerMoves test={test} />}
    </>
  );
  return (
    <>
      {!test && <Outcomes />}
      {!test && <ReadAloud />}
      <Stage moves={moves} />
      {!real && <Requests />}
      <Foes />
      {!test && <NextThing />}
      {!test && real && <RealCardsGrid />}
      <RunScene />
      {real && (
        <section class="tray" aria-label="To do at the table" aria-live="polite">
          <div>
            <Orders />
          </div>
          <div>
            <Requests />
          </div>
        </section>
      )}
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
    next && !frame.round && frame.stage === "result" && frame.settings.cards === "dealt";
  return (
    <div class="row next">
      {repeatable && <Act like={{ do: "again", who: next }}>Same again: {next}</Act>}
      <ActForm
        like={{ do: "open_round" }}
        optional
        title="Test everyone at once"
        label="Test everyone"
      >
        <TestForm round />
      </ActForm>
      <DialogButton title="Bring on foes" label="Foes…">
        <BringOnFoes />
      </DialogButton>
      <AddALineButton look="quiet" />
      <EndSessionButton />
    </div>
  );
}
