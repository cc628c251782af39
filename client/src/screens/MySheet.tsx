import { useState } from "preact/hooks";
import { Seats } from "../room/Seats";
import { Explain } from "../rules/Explain";
import { ActForm } from "../seat/Act";
import { isBlank, offersOf, pcWith, proposed, useTable } from "../seat/context";
import { BOUNDS } from "../seat/limits";
import { WithTools } from "../seat/WithTools";
import { EditSheet } from "../sheet/EditSheet";
import { SheetView } from "../sheet/SheetView";
import { Hand } from "../stage/Hand";
import type { PcView } from "../types";
import { DialogButton } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { optionsOf, PickOne, Stepper, TextField, Toggle, toggled } from "../ui/fields";
import { useForm } from "../ui/useForm";

export function MySheet() {
  const { frame } = useTable();
  const pc = pcWith(frame, frame.seat);
  if (!pc?.sheet) return null;
  const powers = proposed(frame, "use").map((each) => each.name);
  return (
    <div class="columns">
      <section class="paper stack">
        <div class="spread">
          <h2>{pc.worn_name}</h2>
          <DialogButton title="Your sheet" label="Edit">
            <EditSheet id={pc.id} />
          </DialogButton>
        </div>
        <SheetView pc={pc} />
      </section>
      <div class="stack">
        <section class="paper stack">
          <h2>Outside a test</h2>
          <div class="row">
            {(["luck", "coin"] as const).map((what) => (
              <ActForm
                key={what}
                like={{ do: "spend", what }}
                title="Spend"
                form={<Spend what={what} />}
              >
                Spend {what === "luck" ? "Luck" : "Coin"}
              </ActForm>
            ))}
            <ActForm
              like={{ do: "give" }}
              title="Give Coin"
              form={
                <WithTools>
                  <Give />
                </WithTools>
              }
            >
              Give Coin
            </ActForm>
            {powers.map((name) => (
              <ActForm
                key={name}
                like={{ do: "use", name }}
                title={name}
                form={<Use name={name} />}
              >
                Use {name}
              </ActForm>
            ))}
          </div>
          <Explain topic="resources" />
          <Explain topic="powers" />
        </section>
        <OffLimits pc={pc} />
        {frame.room.kind !== "practice" && (
          <DialogButton title="Seats and devices" look="quiet">
            <Seats />
          </DialogButton>
        )}
      </div>
    </div>
  );
}

function OffLimits({ pc }: { pc: PcView }) {
  const { act } = useTable();
  const { flaws = [], off_limits = [] } = pc.sheet ?? {};
  if (!flaws.length) return null;
  return (
    <section class="paper stack">
      <h2>Your limits</h2>
      <p>
        If a Flaw is too close to home, tick it. The Dealer then cannot invoke it, though you still
        can. Only the two of you see this, and you need give no reason.
      </p>
      {flaws.map((flaw) => (
        <Toggle
          key={flaw}
          label={`The Dealer should not invoke ${flaw}`}
          value={off_limits.includes(flaw)}
          onChange={() =>
            act({ do: "edit_pc", who: pc.name, changes: { off_limits: toggled(off_limits, flaw) } })
          }
        />
      ))}
    </section>
  );
}

function Spend({ what }: { what: "luck" | "coin" }) {
  const { send } = useTable();
  const form = useForm("spend", { amount: 1, reason: "" }, what);
  const { values, bind } = form;
  return (
    <Form form={form} submit="Spend it" onSubmit={() => send({ do: "spend", what, ...values })}>
      <Stepper label={what === "luck" ? "Luck" : "Coin"} {...BOUNDS.amount} {...bind("amount")} />
      <TextField label="On what?" {...bind("reason")} />
    </Form>
  );
}

function Give() {
  const { frame, send } = useTable();
  // A character that is being built sets its own Coin, which would write over a gift.
  const building = frame.posse.filter(isBlank).map((pc) => pc.name);
  const others = offersOf(frame, "give")
    .map((offer) => offer.to)
    .filter((name) => !building.includes(name));
  // Held, so that a PC who leaves the list is not replaced by the next.
  const [first = ""] = useState(others[0]);
  const form = useForm("give", { to: first, amount: 1 });
  const { values, bind } = form;
  const limit = <p>A PC who is being tested, or is still being built, cannot take Coin yet.</p>;
  if (!others.length) return limit;
  return (
    <Form form={form} submit="Give it" onSubmit={() => send({ do: "give", ...values })}>
      <PickOne label="To" options={optionsOf(others)} {...bind("to")} />
      {others.length < frame.posse.filter((pc) => !pc.dead).length - 1 && limit}
      <Stepper label="Coin" {...BOUNDS.amount} {...bind("amount")} />
    </Form>
  );
}

function Use({ name }: { name: string }) {
  const { frame, send } = useTable();
  const form = useForm("use", { card: undefined as string | undefined }, name);
  const { card } = form.values;
  return (
    <Form
      form={form}
      submit="Burn a card and use it"
      onSubmit={() => send({ do: "use", name, card })}
    >
      <p>
        This burns a card, so your Will falls by 1. If it calls for a test, ask the Dealer instead.
      </p>
      <Hand
        cards={frame.hand}
        picked={card ? [card] : []}
        onPick={(card) => form.change({ card })}
      />
    </Form>
  );
}
