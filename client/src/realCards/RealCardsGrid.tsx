// With real cards the Dealer runs the Ledger alone: tap a wager, then tap won or lost.

import { LureField, temptationFor } from "../desk/TemptForm";
import { PcHeading } from "../posse/Posse";
import { TakeBack } from "../posse/TakeBack";
import { ActForm, offered, offersOf, useLatest, useTable, whyNot } from "../seat";
import { Marked } from "../sheet/Marks";
import type { Command, Cue, Descriptor, PcView } from "../types";
import {
  Chip,
  COUNTS,
  type Count,
  Form,
  isolated,
  PickOne,
  Stepper,
  Toggle,
  titled,
  useMove,
} from "../ui";

export function RealCardsGrid() {
  const { frame } = useTable();
  return (
    <section class="own stack grid">
      <div class="spread">
        <p>
          Tap what was invoked. Add 1 Woe for each Skulls card played or flipped. The − and +
          buttons record what you have moved by hand. <TakeBack label="Take back the last move" />
        </p>
        <Counter
          what="woe"
          count={frame.woe}
          owner="the Dealer"
          command={(amount) => ({ do: "adjust_woe", amount })}
        />
      </div>
      <ul>
        {frame.posse
          .filter((pc) => pc.present)
          .map((pc) => (
            <li key={pc.id} class="pc stack">
              <PcHeading pc={pc} />
              <div class="row marks">
                {pc.descriptors.map((each) => (
                  <span key={each.name} data-kind={each.kind} data-mark={each.mark}>
                    <Wager pc={pc} descriptor={each} />
                  </span>
                ))}
                <Wager pc={pc} />
              </div>
              <div class="counters">
                {COUNTS.map((what) => (
                  <Counter
                    key={what}
                    what={what}
                    count={pc.standing[what]}
                    owner={pc.name}
                    command={(amount) => ({ do: "adjust", who: pc.name, what, amount })}
                  />
                ))}
              </div>
            </li>
          ))}
      </ul>
    </section>
  );
}

const Wager = ({ pc, descriptor }: { pc: PcView; descriptor?: Descriptor }) => (
  <ActForm
    like={{ do: "settle", who: pc.name, name: descriptor?.name }}
    look={descriptor ? "" : "quiet"}
    title={`${isolated(descriptor?.name ?? "No wager")}: ${isolated(pc.name)}`}
    label={descriptor ? <Marked descriptor={descriptor} pc={pc} /> : "No wager"}
  >
    <Settle pc={pc} descriptor={descriptor} />
  </ActForm>
);

function Counter(props: {
  what: Count | "woe";
  count: number;
  owner: string;
  command: (amount: number) => Command;
}) {
  const { act } = useTable();
  const label = `${titled(props.what)} for ${props.owner}`;
  const step = (amount: number) => () => act(props.command(amount), "repeats");
  return (
    <span class="counter" data-repeats>
      <button type="button" aria-label={`Less ${label}`} onClick={step(-1)}>
        −
      </button>
      <Chip what={props.what} count={props.count} />
      <button type="button" aria-label={`More ${label}`} onClick={step(1)}>
        +
      </button>
    </span>
  );
}

const INVOKERS = [
  { value: "player", label: "The player resists it" },
  { value: "dealer", label: "I invoked it" },
  { value: "temptation", label: "A temptation", hint: "Hearts are trumps" },
];

export function Settle(props: {
  pc: PcView;
  descriptor?: Descriptor;
  /** The prepared test or temptation that this is. */
  cue?: Cue;
}) {
  const { cue } = props;
  const [lure, prepared] = [cue?.temptation?.lure, cue?.test];
  const pc = useLatest(props.pc);
  const { frame, desk } = useTable();
  const blank = {
    how: lure === undefined ? "player" : "temptation",
    name: props.descriptor?.name ?? "",
    attempt: lure ?? prepared?.attempt ?? "",
    horror: prepared?.horror ?? false,
    burns: false,
    woe: 0,
  };
  const form = useMove("settle", blank, `${pc.id} ${blank.name} ${lure ?? prepared?.attempt}`);
  const wagers = offersOf(frame, "settle").filter((each) => each.who === pc.name);
  const { how: chosen, ...terms } = form.values;
  // A kept draft can name a wager that has been used since.
  if (prepared && !wagers.some((each) => each.name === terms.name)) terms.name = "";
  const descriptor = pc.descriptors.find((each) => each.name === terms.name);
  const flaw = descriptor?.kind === "flaw";
  const magic = descriptor?.kind === "invocation";
  const dealersOwn = offered(frame, { do: "tempt", who: pc.name, flaw: terms.name });
  const how = dealersOwn ? chosen : "player";
  const invoker = { by_dealer: flaw && how === "dealer", tempted: flaw && how === "temptation" };
  const ending = (outcome: "success" | "failure"): Command => ({
    do: "settle",
    who: pc.name,
    outcome,
    ...invoker,
    ...terms,
    attempt: invoker.tempted || prepared ? terms.attempt : "",
    option: (cue ?? (invoker.tempted ? temptationFor(desk, terms.name) : undefined))?.key,
    burns: terms.burns && !flaw,
    woe: magic ? 0 : terms.woe,
  });
  const choices = [
    { label: "Won", look: "primary", sends: ending("success") },
    { label: "Lost", look: "danger", sends: ending("failure") },
  ];
  return (
    <Form form={form} choices={choices}>
      {prepared && (
        <PickOne
          label="Wager"
          options={wagers.map(({ name = "" }) => ({ value: name, label: name || "None" }))}
          {...form.bind("name")}
          value={terms.name}
        />
      )}
      {dealersOwn && <PickOne label="How it came up" options={INVOKERS} {...form.bind("how")} />}
      {flaw && !dealersOwn && (
        <p>{whyNot(frame, { do: "tempt", who: pc.name, flaw: terms.name })}</p>
      )}
      {flaw && how === "temptation" && (
        <LureField flaw={descriptor.name} {...form.bind("attempt")} />
      )}
      <Toggle label="Horror" {...form.bind("horror")} />
      {!flaw && !magic && <Toggle label="The action burns a card" {...form.bind("burns")} />}
      {!magic && <Stepper label="Hidden Woe" min={0} max={frame.woe} {...form.bind("woe")} />}
    </Form>
  );
}
