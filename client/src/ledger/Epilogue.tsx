import { ActForm, pcWith, useLatest, useTable } from "../seat";
import type { Epilogue, PcView } from "../types";
import { Form, isolated, PickOne, TextField, useWriting } from "../ui";

const FATES = [
  { value: true, label: "They found absolution" },
  { value: false, label: "They found none" },
];

export function EpilogueButton({ id }: { id: string }) {
  const pc = pcWith(useTable().frame, id);
  if (!pc) return null;
  return (
    <ActForm
      like={{ do: "epilogue", who: pc.name }}
      look={pc.epilogue ? "quiet" : "primary"}
      title={`${isolated(pc.name)}'s epilogue`}
      label={`${pc.epilogue ? "Rewrite" : "Write"} ${pc.name}'s epilogue`}
    >
      <EpilogueForm pc={pc} />
    </ActForm>
  );
}

function EpilogueForm(props: { pc: PcView }) {
  const pc = useLatest(props.pc);
  const saved: Partial<Epilogue> & { text: string } = pc.epilogue ?? {
    text: "",
    absolved: undefined,
  };
  const form = useWriting("epilogue", saved, pc.id, ["text"]);
  const undecided = form.values.absolved === undefined ? "Say how it ended for them." : undefined;
  const { values, bind } = form;
  return (
    <Form
      form={form}
      submit="Write it down"
      sends={{ do: "epilogue", who: pc.name, ...values, was: form.base.text }}
    >
      <TextField label={`What became of ${pc.name}?`} rows={5} {...bind("text")} first />
      <div data-waiting={undecided}>
        <PickOne<boolean | undefined> label="In the end" options={FATES} {...bind("absolved")} />
      </div>
    </Form>
  );
}
