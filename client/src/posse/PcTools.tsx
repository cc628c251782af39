// The Dealer's general tools for one PC.

import type { ComponentChildren } from "preact";
import { Explain } from "../rules/Explain";
import {
  Act,
  ActForm,
  BOUNDS,
  type Like,
  offersOf,
  pcWith,
  useLatest,
  useTable,
  WithTools,
} from "../seat";
import { EditSheet } from "../sheet/editing";
import { SheetView } from "../sheet/SheetView";
import type { PcView } from "../types";
import {
  COUNTS,
  Confirm,
  type Count,
  Form,
  isolated,
  optionsOf,
  PickOne,
  Select,
  Stepper,
  TextField,
  titled,
  useMove,
} from "../ui";
import { ToolForm } from "./ToolForm";

const titledOptions = (values: string[]) =>
  values.map((value) => ({ value, label: titled(value) }));

export const PcTools = ({ id }: { id: string }) => (
  <WithTools>
    <Tools id={id} />
  </WithTools>
);

function Tools({ id }: { id: string }) {
  const { frame } = useTable();
  const pc = pcWith(frame, id);
  if (!pc) return <p>This PC has left the posse.</p>;
  const who = pc.name;
  const tool = (name: Like["do"], label: string, form: ComponentChildren) => (
    <ActForm like={{ do: name, who }} title={`${label}: ${who}`} label={label}>
      {form}
    </ActForm>
  );
  return (
    <>
      <div class="row">
        {tool("adjust", "Change chips", <Adjust pc={pc} />)}
        {tool("deal", "Deal cards", <Deal pc={pc} />)}
        {tool("demand", "Ask for cards", <Demand pc={pc} />)}
        {tool("mark", "Change a mark", <Mark pc={pc} />)}
        {tool("set_status", "Set a status", <Status pc={pc} />)}
        {tool("edit_pc", "Edit the sheet", <EditSheet id={pc.id} />)}
        {offersOf(frame, "use")
          .filter((offer) => offer.who === who)
          .map(({ name }) => (
            <Act key={name} like={{ do: "use", who, name }}>
              Use {name} with no test
            </Act>
          ))}
        <Act like={{ do: "arrive", who }}>Bring into the session</Act>
        <Act like={{ do: "leave", who }}>Mark as gone for now</Act>
        {tool("remove_pc", "Remove from the posse", <Remove pc={pc} />)}
      </div>
      <Explain topic="tools" />
      <SheetView pc={pc} />
    </>
  );
}

export function Adjust({ what, ...props }: { pc: PcView; what?: Count }) {
  const pc = useLatest(props.pc);
  const real = useTable().frame.settings.cards === "real";
  const options = COUNTS.map((value) => ({
    value,
    label: `${titled(value)} (${pc.standing[value]})`,
  }));
  function inWords({ amount, what }: { amount: number; what: Count }) {
    const chips = `${Math.abs(amount)} ${titled(what)}`;
    return amount < 0 ? `Take ${chips} from ${pc.name}` : `Give ${isolated(pc.name)} ${chips}`;
  }
  return (
    <ToolForm pc={pc} start={{ do: "adjust", what: what ?? "luck", amount: 1 }} submit={inWords}>
      {(bind) => (
        <>
          {!what && <PickOne label="What" options={options} {...bind("what")} />}
          {real && <p>This records chips that you move by hand.</p>}
          <Stepper label="Change" {...BOUNDS.change} {...bind("amount")} />
        </>
      )}
    </ToolForm>
  );
}

const Deal = ({ pc }: { pc: PcView }) => (
  <ToolForm pc={pc} start={{ do: "deal", count: 1 }} submit="Deal them">
    {(bind) => (
      <Stepper label="Cards, which each add 1 Will" {...BOUNDS.cards} {...bind("count")} />
    )}
  </ToolForm>
);

const ACTIONS = titledOptions(["discard", "burn", "swap", "show"]);

const Demand = ({ pc }: { pc: PcView }) => (
  <ToolForm pc={pc} start={{ do: "demand", action: "discard", count: 1 }} submit="Ask the player">
    {(bind) => (
      <>
        <PickOne label="The player chooses cards to" options={ACTIONS} {...bind("action")} />
        <Stepper label="Cards" {...BOUNDS.cards} {...bind("count")} />
        <p>Discarding and burning lower Will. Swapped cards are replaced from the deck.</p>
      </>
    )}
  </ToolForm>
);

const MARKS = titledOptions(["ready", "used", "overcome"]);

function Mark({ pc }: { pc: PcView }) {
  const names = useLatest(pc).descriptors.map((e) => ({
    value: e.name,
    label: `${e.name} (${e.mark})`,
  }));
  const name = names[0]?.value ?? "";
  return (
    <ToolForm pc={pc} start={{ do: "mark", name, mark: "ready" }} submit="Mark it">
      {(bind) => (
        <>
          <Select label="Which" options={names} {...bind("name")} />
          <PickOne label="As" options={MARKS} {...bind("mark")} />
        </>
      )}
    </ToolForm>
  );
}

function Status(props: { pc: PcView }) {
  const pc = useLatest(props.pc);
  const has = pc.standing.statuses;
  const form = useMove("status", { reason: "", picked: has[0] ?? "Sitting out", typed: "" }, pc.id);
  const { values, bind } = form;
  const status = values.picked === "Another" ? values.typed : values.picked;
  const on = !has.includes(status);
  const known = [...new Set([...has, "Sitting out", "Dead", "Another"])];
  return (
    <Form
      form={form}
      submit={on ? "Set the status" : "Clear the status"}
      sends={{ do: "set_status", who: pc.name, status, on, reason: values.reason }}
    >
      <PickOne label="Status" options={optionsOf(known)} {...bind("picked")} />
      {values.picked === "Another" && <TextField label="Called" {...bind("typed")} />}
      <TextField label="Reason, if you like" {...bind("reason")} />
    </Form>
  );
}

function Remove(props: { pc: PcView }) {
  const pc = useLatest(props.pc);
  return (
    <Confirm
      name="remove-pc"
      submit="Remove"
      look="danger"
      sends={{ do: "remove_pc", who: pc.name }}
    >
      <p>
        {isolated(pc.name)} has not played yet. The sheet goes, and any device in this seat is
        signed out.
      </p>
    </Confirm>
  );
}
