import { temptationFor } from "../desk/TemptForm";
import { useTable } from "../seat/context";
import type { Desk, Telling } from "../types";
import { DialogButton } from "../ui/Dialog";
import { isolated } from "../ui/direction";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { useForm } from "../ui/useForm";
import { Ideas } from "./Ideas";
/** Says whose turn it is to tell. Writing it down is optional, and play never waits for it. */
export function Tellings() {
  const { frame, desk } = useTable();
  // With real cards the players may have no screens, so the Dealer writes for them.
  const scribe = frame.role === "dealer" && frame.settings.cards === "real";
  return frame.tellings.map((telling) => {
    const { test, part, text, yours } = telling;
    const ideas = yours ? ideasFor(telling, desk) : [];
    return (
      <div key={test} class="telling spread" data-yours={yours}>
        <p>
          {text} {ideas[0] && <small>Perhaps: {isolated(ideas[0])}</small>}
        </p>
        {(yours || scribe) && (
          <DialogButton title="Write it in the Ledger" label={`Write the ${part}`}>
            <TellForm test={test} part={part} cue={text} ideas={ideas} />
          </DialogButton>
        )}
      </div>
    );
  });
}

/** The scene's consequence comes first if its lure was used, and else after the card list's. */
export function ideasFor(
  { name, lure, part }: Pick<Telling, "name" | "part"> & { lure?: string },
  desk?: Desk,
) {
  const general = desk?.prompts[name]?.telling;
  if (part !== "consequence") return general ? [general] : [];
  const sprung = [...(desk?.temptations ?? []), ...(desk?.sprung ?? [])].find(
    (each) => each.lure && lure?.includes(each.lure),
  );
  const prepared = (sprung ?? temptationFor(desk, name))?.consequence;
  if (lure !== undefined)
    return (sprung ? [prepared, general] : [general, prepared]).filter(Boolean);
  // The Ledger does not keep the lure, so any scene so far may have been the one.
  const earlier = desk?.sprung.filter((each) => each.flaws?.includes(name)) ?? [];
  const latestFirst = earlier.map((each) => each.consequence).reverse();
  return [...new Set([prepared, ...latestFirst, general])].filter(Boolean);
}

export function TellForm(
  props: Pick<Telling, "test" | "part"> & {
    cue: string;
    text?: string;
    ideas?: (string | undefined)[];
  },
) {
  const { send } = useTable();
  const form = useForm("tell", { text: props.text ?? "" }, `${props.test} ${props.part}`);
  const { text } = form.values;
  return (
    <Form
      form={form}
      submit="Write it down"
      onSubmit={() =>
        send({ do: "tell", test: props.test, part: props.part, text, was: form.base.text })
      }
    >
      <TextField label={props.cue} rows={4} {...form.bind("text")} first />
      <Ideas ideas={props.ideas ?? []} {...form.bind("text")} />
    </Form>
  );
}
