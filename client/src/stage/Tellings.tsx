import { Act, useFromTable, useTable } from "../seat";
import type { Telling } from "../types";
import { DialogButton, Form, isolated, TextField, useWriting } from "../ui";
import { Ideas } from "./Ideas";

/** For the Dealer, who tells a lost wager: words from its scene and from the card list. */
function useIdeas(test: number) {
  const { frame } = useTable();
  const path = frame.role === "dealer" ? `story/ideas/${test}` : null;
  return useFromTable<string[]>(path).value ?? [];
}

/** Says whose turn it is to tell. Writing it down is optional, and play never waits for it. */
export const Tellings = () =>
  useTable().frame.tellings.map((each) => <ToTell key={each.test} {...each} />);

function ToTell({ test, part, text, yours, question }: Telling) {
  const { frame } = useTable();
  const [idea] = useIdeas(test);
  // With real cards the players may have no screens, so the Dealer writes for them.
  const scribe = frame.role === "dealer" && frame.settings.cards === "real";
  return (
    <div class="telling spread" data-yours={yours}>
      <p>
        {text} {idea && <small>Perhaps: {isolated(idea)}</small>}
      </p>
      {(yours || scribe) && (
        <DialogButton title="Write it in the Ledger" label={`Write the ${part}`}>
          <TellForm test={test} part={part} cue={text} />
        </DialogButton>
      )}
      <Act like={{ do: "decline", question }} look="quiet">
        Leave it for later
      </Act>
    </div>
  );
}

export function TellForm(props: Pick<Telling, "test" | "part"> & { cue: string; text?: string }) {
  const { test, part, text = "" } = props;
  const form = useWriting("tell", { text }, `${test} ${part}`, ["text"]);
  return (
    <Form
      form={form}
      submit="Write it down"
      sends={{ do: "tell", test, part, ...form.values, was: form.base.text }}
    >
      <TextField label={props.cue} rows={4} {...form.bind("text")} first />
      <Ideas ideas={useIdeas(test)} {...form.bind("text")} />
    </Form>
  );
}
