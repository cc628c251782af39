import { Explain } from "../rules/Explain";
import { latestEntry, useFromTable, useTable } from "../seat";
import type { RewindPreview } from "../types";
import { Form, PickOne, Problem, TextField, useMove } from "../ui";

export function Rewind() {
  const { frame } = useTable();
  const latest = frame.past_tests[0]?.id;
  const form = useMove("rewind", { test: latest, reason: "" });
  const { values, bind } = form;
  const options = frame.past_tests.map(({ id, text }, index) => ({
    value: id as number | undefined,
    label: text,
    hint: index ? `${index + 1} tests ago` : "The latest test",
  }));
  return (
    <Form form={form} submit="Rewind, and tell the table" sends={{ do: "rewind", ...values }}>
      <PickOne label="Go back to just before" look="list" options={options} {...bind("test")} />
      <AlsoUndone test={values.test} />
      <TextField label="Reason" {...bind("reason")} />
      <Explain topic="undo" />
    </Form>
  );
}

function AlsoUndone({ test }: { test?: number }) {
  const { frame } = useTable();
  const { value, error } = useFromTable<RewindPreview>(`rewind/${test}`, latestEntry(frame));
  const list = (heading: string, lines: string[] = []) =>
    lines.length > 0 && (
      <div>
        <h3>{heading}</h3>
        <ul class="bullets">
          {lines.map((line, index) => (
            <li key={`${index} ${line}`}>{line}</li>
          ))}
        </ul>
      </div>
    );
  return (
    <>
      {list("This also undoes", value?.also_undone)}
      {list("Then, at the table", value?.to_hold)}
      <Problem>{error}</Problem>
    </>
  );
}
