import { Seats } from "../room/Seats";
import { Explain } from "../rules/Explain";
import { ActForm, BOUNDS, offersOf, pcWith, proposed, useTable, WithTools } from "../seat";
import { EditSheet } from "../sheet/editing";
import { SheetView } from "../sheet/SheetView";
import { Hand } from "../stage/Hand";
import type { PcView } from "../types";
import {
  DialogButton,
  Form,
  optionsOf,
  Paper,
  PickOne,
  Stepper,
  TextField,
  Toggle,
  toggled,
  useMove,
} from "../ui";

export function MySheet() {
  const { frame } = useTable();
  const pc = pcWith(frame, frame.seat);
  if (!pc?.sheet) return null;
  const powers = proposed(frame, "use").map((each) => each.name);
  return (
    <div class="columns">
      <Paper
        title={pc.worn_name}
        beside={
          <DialogButton title="Your sheet" label="Edit">
            <EditSheet id={pc.id} />
          </DialogButton>
        }
      >
        <SheetView pc={pc} />
      </Paper>
      <div class="stack">
        <Paper title="Outside a test">
          <div class="row">
            {(["luck", "coin"] as const).map((what) => (
              <ActForm
                key={what}
                like={{ do: "spend", what }}
                title="Spend"
                label={`Spend ${what === "luck" ? "Luck" : "Coin"}`}
              >
                <Spend what={what} />
              </ActForm>
            ))}
            <ActForm like={{ do: "give" }} title="Give Coin">
              <WithTools>
                <Give />
              </WithTools>
            </ActForm>
            {powers.map((name) => (
              <ActForm key={name} like={{ do: "use", name }} title={name} label={`Use ${name}`}>
                <Use name={name} />
              </ActForm>
            ))}
          </div>
          <Explain topic="resources" />
          <Explain topic="powers" />
        </Paper>
        <OffLimits pc={pc} />
        {frame.room.kind !== "practice" && frame.room.reachable && (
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
    <Paper title="Your limits">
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
    </Paper>
  );
}

function Spend({ what }: { what: "luck" | "coin" }) {
  const form = useMove("spend", { amount: 1, reason: "" }, what);
  const { values, bind } = form;
  return (
    <Form form={form} submit="Spend it" sends={{ do: "spend", what, ...values }}>
      <Stepper label={what === "luck" ? "Luck" : "Coin"} {...BOUNDS.amount} {...bind("amount")} />
      <TextField label="On what?" {...bind("reason")} />
    </Form>
  );
}

function Give() {
  const { frame } = useTable();
  const others = offersOf(frame, "give").map((offer) => offer.to);
  const form = useMove("give", { to: others[0] ?? "", amount: 1 });
  const { values, bind } = form;
  const limit = <p>A PC who is being tested, or is still being built, cannot take Coin yet.</p>;
  if (!others.length) return limit;
  return (
    <Form form={form} submit="Give it" sends={{ do: "give", ...values }}>
      <PickOne label="To" options={optionsOf(others)} {...bind("to")} />
      {others.length < frame.posse.filter((pc) => !pc.dead).length - 1 && limit}
      <Stepper label="Coin" {...BOUNDS.amount} {...bind("amount")} />
    </Form>
  );
}

function Use({ name }: { name: string }) {
  const { frame } = useTable();
  const form = useMove("use", { card: undefined as string | undefined }, name);
  const { card } = form.values;
  return (
    <Form form={form} submit="Burn a card and use it" sends={{ do: "use", name, card }}>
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
