// What the Dealer can do while a test is open.

import { Act, ActForm, BOUNDS, offered, offersOf, pcWith, useTable } from "../seat";
import { TrumpRatings } from "../sheet/SheetView";
import { StepRules } from "../stage/StepRules";
import { Wagers } from "../stage/Wagers";
import type { CardplayView, Harm, PcView } from "../types";
import { Fold, Form, Stepper, TextField, useMove } from "../ui";
import { AmendForm } from "./AmendForm";

export function DealerMoves({ test }: { test: CardplayView }) {
  const { frame } = useTable();
  const pc = pcWith(frame, test.pc);
  if (!pc) return null;
  const turn = frame.round?.rows.filter((row) => row.standing === "settled").length;
  const house = frame.resolution.automatic;
  return (
    <section class="own stack" data-side={turn === undefined ? undefined : turn % 2}>
      {!house && <TrumpRatings pc={pc} trumps={test.trumps} />}
      <div class="row moves">
        {house ? (
          <Act like={{ do: "proceed" }} look="primary" hint="The house rule decides it.">
            Proceed{frame.round && ` for ${pc.name}`}
          </Act>
        ) : (
          <Act like={{ do: "proceed" }} optional>
            Proceed to the flips
          </Act>
        )}
        <Act like={{ do: "flip" }} optional={test.step === "push"}>
          Flip a card
        </Act>
        {!house && <Calls look="primary" />}
      </div>
      {test.step === "forfeit" && <ForfeitForm key={test.id} />}
      {test.step === "respond" && <Touched pc={pc} />}
      {test.harm && (
        <HarmForm
          key={test.id}
          harm={test.harm}
          unarmed={test.asks_damage}
          victim={test.result?.outcome === "success" ? test.terms.fight?.foe.name : pc.name}
        />
      )}
      {test.step === "respond" && !test.wager && (
        <Wagers pc={pc} kind="flaw" heading="Or first, turn a Flaw against them?" />
      )}
      <div class="row">
        <Act like={{ do: "disallow" }} look="quiet" optional>
          Disallow {test.wager?.name}
        </Act>
        <ActForm
          like={{ do: "amend", who: undefined, helper: undefined }}
          look="quiet"
          title="Amend the test"
        >
          <AmendForm test={test} pc={pc} />
        </ActForm>
        <Act like={{ do: "move_on" }} look="quiet">
          Move on without {pc.name}
        </Act>
        <Act like={{ do: "cancel" }} look="quiet">
          {frame.round?.rows.some((row) => row.standing === "face_down")
            ? "Cancel the rest of the round"
            : "Cancel the test"}
        </Act>
      </div>
      {house && offered(frame, { do: "call" }) && (
        <Fold title="Call it yourself" holds="row">
          <Calls look="" />
        </Fold>
      )}
      <StepRules />
    </section>
  );
}

/** The prepared test's own list, for the Flaws that can still be invoked. */
function Touched({ pc }: { pc: PcView }) {
  const { frame, desk } = useTable();
  const tried = frame.path?.tried.at(-1);
  const inHand = tried && (tried.fight ? frame.test?.terms.fight : !(pc.name in tried.won));
  const listed = Object.entries(
    desk?.cues.find((e) => inHand && e.key === tried.option)?.test?.flaws ?? {},
  );
  return offersOf(frame, "invoke").flatMap(({ name }) =>
    listed
      .filter(([flaw]) => flaw.toLowerCase() === name.toLowerCase())
      .map(([, consequence]) => (
        <p key={name} class="hint">
          This test touches <b>{name}</b>. <i>{consequence}</i>
        </p>
      )),
  );
}

const FORFEITS = { coin: "Take 1 Coin", grit: "Take 1 Grit", burn: "Burn a card" };

function ForfeitForm() {
  const { frame } = useTable();
  const form = useMove("forfeit", { reason: "" }, frame.test?.id);
  const choices = offersOf(frame, "forfeit").map((offer) => ({
    label: FORFEITS[offer.what],
    sends: { ...offer, ...form.values },
  }));
  return (
    <Form form={form} choices={choices} stayOpen>
      <TextField
        label="Why? Everyone reads this, and you can leave it empty"
        {...form.bind("reason")}
      />
    </Form>
  );
}

function Calls({ look }: { look: string }) {
  return (
    <>
      <Act like={{ do: "call", outcome: "success" }} look={look}>
        Call a success
      </Act>
      <Act like={{ do: "call", outcome: "failure" }} look={look === "primary" ? "danger" : look}>
        Call a failure
      </Act>
    </>
  );
}

const BARE_HANDED = [0, 1, 2, 3];

/** With no weapon to go by, the Dealer must name the Damage. */
function HarmForm({ harm, unarmed, victim }: { harm: Harm; unarmed: boolean; victim?: string }) {
  const { frame } = useTable();
  const form = useMove("harm", harm, frame.test?.id);
  const { values, bind } = form;
  const dealing = (damage: number) => ({
    label: `${damage} Damage`,
    sends: { do: "harm" as const, ...values, damage },
  });
  return (
    <Form
      form={form}
      submit={`Deal it to ${victim}`}
      sends={{ do: "harm", ...values }}
      choices={unarmed && !values.damage ? BARE_HANDED.map(dealing) : undefined}
      stayOpen
    >
      {unarmed && <p>They had no weapon. How much Damage does {victim} take?</p>}
      <div class="row">
        <Stepper label="Damage" {...BOUNDS.harm} {...bind("damage")} />
        <Stepper label="Injuries" {...BOUNDS.harm} {...bind("injuries")} />
      </div>
    </Form>
  );
}
