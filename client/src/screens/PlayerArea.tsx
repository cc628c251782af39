// A player's side of the table: their moves in a test, their hand and their chips.

import { EpilogueButton } from "../ledger/Epilogue";
import { LinesAndVeilsButton } from "../room/LinesAndVeils";
import {
  Act,
  isAutomatic,
  offered,
  offersOf,
  openTest,
  pcWith,
  useTable,
  WordsForm,
} from "../seat";
import { EditSheet } from "../sheet/editing";
import { Marks } from "../sheet/Marks";
import { Chances } from "../stage/Chances";
import { type Asked, ChooseCards, Hand } from "../stage/Hand";
import { StepRules } from "../stage/StepRules";
import { Wagers } from "../stage/Wagers";
import { AddALineButton } from "../story/AddALine";
import type { PcView } from "../types";
import { Chips, DialogButton, titled } from "../ui";

export function PlayerArea() {
  const { frame } = useTable();
  const pc = pcWith(frame, frame.seat);
  if (!pc) return null;
  const test = openTest(frame);
  // In a round, a player chooses just as in a test of their own.
  const choosing = test?.step === "round" && frame.turn.yours && !pc.demand;
  const step = test?.pc === pc.id ? (choosing ? "play" : test.step) : null;
  return (
    <section class="own stack">
      {step === "push" && <Chances />}
      <Moves />
      <Cards pc={pc} step={step} />
      <div class="spread">
        <h2>{pc.worn_name}</h2>
        <Chips standing={pc.standing} />
      </div>
      {step !== "play" && <Marks pc={pc} />}
      <BetweenTests pc={pc} />
      <StepRules />
    </section>
  );
}

function Moves() {
  const { frame } = useTable();
  return (
    <div class="row moves">
      <Act like={{ do: "flip" }} look="primary">
        Flip a card <small>{frame.resolution.flip_hint}</small>
      </Act>
      <Act like={{ do: "stand" }}>
        Stand <small>Keep the score that you have.</small>
      </Act>
      <Act like={{ do: "peek" }} look="primary">
        Look at two cards <small>Keep one. Discarding Skulls gives Woe.</small>
      </Act>
      <Act like={{ do: "draw" }}>
        Draw one <small>The ordinary replacement.</small>
      </Act>
      <Act like={{ do: "play", card: undefined }} look="primary">
        I have played my card
      </Act>
    </div>
  );
}

function Cards({ pc, step }: { pc: PcView; step: string | null }) {
  const { frame } = useTable();
  const wager = step === "play" && <MakeAWager pc={pc} />;
  if (!frame.hand.length && step !== "keep") return wager;
  const asked = askedOf(pc, step);
  return (
    <>
      {pc.demand?.reason && <p class="hint">The Dealer's reason: {pc.demand.reason}</p>}
      <ChooseCards
        cards={step === "keep" ? frame.peeked : frame.hand}
        asked={asked}
        question={`${step && frame.test?.id} ${step} ${asked?.verb}`}
      >
        {wager}
        {asked && !pc.demand && <Chances />}
      </ChooseCards>
      {step === "keep" && (
        <>
          <small>Your hand</small>
          <Hand cards={frame.hand} />
        </>
      )}
    </>
  );
}

function askedOf({ demand }: PcView, step: string | null): Asked | undefined {
  if (step === "play" || step === "keep" || step === "burn") {
    return { count: 1, verb: titled(step), command: ([card = ""]) => ({ do: step, card }) };
  }
  if (!demand) return;
  return {
    count: demand.count,
    verb: titled(demand.action),
    command: (cards) => ({ do: "choose", cards }),
  };
}

function MakeAWager({ pc }: { pc: PcView }) {
  const { frame } = useTable();
  const { test } = frame;
  if (test?.wager) {
    return (
      <Act like={{ do: "withdraw" }} look="quiet" optional>
        Withdraw the wager
      </Act>
    );
  }
  // On a phone the second is out of sight, so a Flaw that the test touches comes first.
  const touched = test?.terms.touches?.some((name) => offered(frame, { do: "invoke", name }));
  const kinds = ["characteristic", "flaw"] as const;
  return (
    <div class="wagers">
      {(touched ? [...kinds].reverse() : kinds).map((kind) => (
        <Wagers key={kind} pc={pc} kind={kind} />
      ))}
    </div>
  );
}

function BetweenTests({ pc }: { pc: PcView }) {
  const { frame } = useTable();
  const automatic = isAutomatic(frame);
  const tested = openTest(frame)?.pc === pc.id;
  const offering = frame.test?.offering.includes(pc.id);
  return (
    <div class="row">
      {offersOf(frame, "point_out").map(({ name }) => (
        <Act key={name} like={{ do: "point_out", name }} look="quiet">
          {automatic ? "This fits my Trait" : "Point out my Trait"}: {name}{" "}
          {automatic && <small>{pc.sheet?.traits?.find((each) => each.name === name)?.text}</small>}
        </Act>
      ))}
      {pc.able && !tested && pc.asking === null && !automatic && (
        <DialogButton title="Ask for a test">
          <WordsForm
            name="ask"
            label="What do you attempt?"
            submit="Ask the Dealer"
            sends={(attempt) => ({ do: "ask", attempt })}
          />
        </DialogButton>
      )}
      <Act like={{ do: "offer_help" }} optional={!offering}>
        {offering ? "You have offered to help" : "Offer to help"}
      </Act>
      {pc.present && !tested && !automatic && (
        <DialogButton title="Your Motivation drove you" label="That was my Motivation" look="quiet">
          <WordsForm
            name="driven"
            label="What did you do? You can leave this empty"
            submit="Mark this moment"
            sends={(text) => ({ do: "driven", text })}
          >
            <p>
              <b>{pc.sheet?.motivation}</b> The table weighs these moments at the session's end.
            </p>
          </WordsForm>
        </DialogButton>
      )}
      {pc.dealt_in && !tested && <AddALineButton look="quiet" />}
      {offered(frame, { do: "drop_ask" }) && (
        <p>
          You have asked for a test. <i>{pc.asking}</i>
        </p>
      )}
      <Act like={{ do: "drop_ask" }} look="quiet">
        Never mind
      </Act>
      {!pc.has_played && frame.room.kind === "campaign" && (
        <DialogButton
          title="Your sheet"
          label={pc.draft ? "Build your character" : "Change your sheet"}
          look={pc.draft ? "primary" : ""}
        >
          <EditSheet id={pc.id} />
        </DialogButton>
      )}
      {!pc.dealt_in && !frame.ended && <LinesAndVeilsButton />}
      <EpilogueButton id={pc.id} />
    </div>
  );
}
