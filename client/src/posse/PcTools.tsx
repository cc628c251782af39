// The Dealer's general tools for one PC.

import type { ComponentChildren } from "preact";
import { Explain } from "../rules/Explain";
import { Act, ActForm } from "../seat/Act";
import { type Like, offersOf, pcWith, useLatest, useTable } from "../seat/context";
import { BOUNDS } from "../seat/limits";
import { WithTools } from "../seat/WithTools";
import { EditSheet } from "../sheet/editing";
import { SheetView } from "../sheet/SheetView";
import type { DemandCards, Descriptor, PcView } from "../types";
import { COUNTS, type Count, titled } from "../ui/Chips";
import { isolated } from "../ui/direction";
import { Form, optionsOf, PickOne, Select, Stepper, TextField, useMove } from "../ui/forms";
import { ToolForm } from "./ToolForm";

const titledOptions = <T extends string>(values: readonly T[]) =>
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
  const form = useMove(
    "adjust",
    { reason: "", what: what ?? "luck", amount: 1 },
    `${pc.id} ${what}`,
  );
  const { values, bind } = form;
  const chips = `${Math.abs(values.amount)} ${titled(values.what)}`;
  const options = COUNTS.map((what) => ({
    value: what,
    label: `${titled(what)} (${pc.standing[what]})`,
  }));
  return (
    <ToolForm
      form={form}
      submit={
        values.amount < 0 ? `Take ${chips} from ${pc.name}` : `Give ${isolated(pc.name)} ${chips}`
      }
      command={{ do: "adjust", who: pc.name, ...values }}
    >
      {!what && <PickOne label="What" options={options} {...bind("what")} />}
      {real && <p>This records chips that you move by hand.</p>}
      <Stepper label="Change" {...BOUNDS.change} {...bind("amount")} />
    </ToolForm>
  );
}

function Deal(props: { pc: PcView }) {
  const pc = useLatest(props.pc);
  const form = useMove("deal", { reason: "", count: 1 }, pc.id);
  const { values, bind } = form;
  return (
    <ToolForm form={form} submit="Deal them" command={{ do: "deal", who: pc.name, ...values }}>
      <p>Each card raises Will by 1.</p>
      <Stepper label="Cards" {...BOUNDS.cards} {...bind("count")} />
    </ToolForm>
  );
}

function Demand(props: { pc: PcView }) {
  const pc = useLatest(props.pc);
  const form = useMove(
    "demand",
    { reason: "", action: "discard" as DemandCards["action"], count: 1 },
    pc.id,
  );
  const { values, bind } = form;
  const actions = titledOptions(["discard", "burn", "swap", "show"] as const);
  return (
    <ToolForm
      form={form}
      submit="Ask the player"
      command={{ do: "demand", who: pc.name, ...values }}
    >
      <PickOne label="The player chooses cards to" options={actions} {...bind("action")} />
      <Stepper label="Cards" {...BOUNDS.cards} {...bind("count")} />
      <p>Discarding and burning lower Will. Swapped cards are replaced from the deck.</p>
    </ToolForm>
  );
}

function Mark(props: { pc: PcView }) {
  const pc = useLatest(props.pc);
  const name = pc.descriptors[0]?.name ?? "";
  const form = useMove("mark", { reason: "", name, mark: "ready" as Descriptor["mark"] }, pc.id);
  const { values, bind } = form;
  const names = pc.descriptors.map(({ name, mark }) => ({
    value: name,
    label: `${name} (${mark})`,
  }));
  return (
    <ToolForm form={form} submit="Mark it" command={{ do: "mark", who: pc.name, ...values }}>
      <Select label="Which" options={names} {...bind("name")} />
      <PickOne
        label="As"
        options={titledOptions(["ready", "used", "overcome"] as const)}
        {...bind("mark")}
      />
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
    <ToolForm
      form={form}
      submit={on ? "Set the status" : "Clear the status"}
      command={{ do: "set_status", who: pc.name, status, on, reason: values.reason }}
    >
      <PickOne label="Status" options={optionsOf(known)} {...bind("picked")} />
      {values.picked === "Another" && <TextField label="Called" {...bind("typed")} />}
    </ToolForm>
  );
}

function Remove(props: { pc: PcView }) {
  const pc = useLatest(props.pc);
  const form = useMove("remove-pc", {}, pc.id);
  return (
    <Form form={form} submit="Remove" look="danger" sends={{ do: "remove_pc", who: pc.name }}>
      <p>
        {isolated(pc.name)} has not played yet. The sheet goes, and any device in this seat is
        signed out.
      </p>
    </Form>
  );
}
