// Bringing in a list from a file or from pasted rows, with a preview before anything is stored.

import { useState } from "preact/hooks";
import type { Command } from "../types";
import { FileField, Form, Problem, TextField, useJob, useWriting } from "../ui/forms";
import { useTable } from "./context";

type Preview<T> = {
  items: T[];
  notes: string[];
  shown: [name: [string, string], ...[string, string][]][];
};

export function ImportList<T>(props: {
  list: "posse" | "npcs" | "cards";
  submit: string;
  sends?: (items: T[]) => Command;
  store?: (file: Blob) => Promise<unknown>;
}) {
  const { call } = useTable();
  const form = useWriting("import-list", { pasted: "" }, props.list);
  const { pasted } = form.values;
  const [read, setRead] = useState<Preview<T> & { file: Blob; pasted: string }>();
  const { run, error } = useJob();
  const preview = (file: Blob) =>
    run(async () => {
      setRead(undefined);
      setRead({ ...(await call<Preview<T>>("POST", `lists/${props.list}`, file)), file, pasted });
    });
  return (
    <>
      <p>
        Use a spreadsheet, CSV, Markdown, TOML or JSON file of up to 1 MB.{" "}
        <a href={`api/lists/${props.list}`} download>
          Download a template
        </a>
      </p>
      <FileField label="Choose a file" onChange={preview} />
      <TextField
        label="Or paste rows, with their headings"
        rows={3}
        value={pasted}
        onChange={(pasted) => form.change({ pasted })}
      />
      <button type="button" onClick={() => preview(new Blob([pasted]))}>
        Preview the rows
      </button>
      <Problem>{error}</Problem>
      {/* A preview is of the rows as they were, so it goes once they are edited. */}
      {read?.pasted === pasted && (
        <Form
          form={form}
          submit={props.submit}
          sends={props.sends?.(read.items)}
          onSubmit={async () => props.store?.(read.file)}
        >
          <p role="status">Found {read.items.length}. Nothing is stored yet.</p>
          {read.notes.map((note) => (
            <p key={note} class="hint">
              {note}
            </p>
          ))}
          <ul>
            {read.shown.map(([[, name], ...fields]) => (
              <li key={name} class="entry">
                <b>{name}</b>{" "}
                {fields.map(([label, text]) => (
                  <span key={label} class="field-read">
                    {label}: <bdi>{text}</bdi>{" "}
                  </span>
                ))}
              </li>
            ))}
          </ul>
        </Form>
      )}
    </>
  );
}
