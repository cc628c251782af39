// Bringing in a list from a file or from pasted rows, with a preview before anything is stored.

import { useState } from "preact/hooks";
import { download } from "../net/api";
import type { Command } from "../types";
import { Button, FileField, Form, JobButton, Problem, TextField, useJob, useWriting } from "../ui";
import { useTable } from "./context";

type Preview<T> = {
  items: T[];
  notes: string[];
  shown: [name: [string, string], ...[string, string][]][];
};

export function ImportList<T>(props: {
  list: "posse" | "npcs" | "cards";
  adventure?: string;
  submit: string;
  sends?: (items: T[]) => Command;
  store?: (file: Blob) => Promise<unknown>;
}) {
  const { call } = useTable();
  const form = useWriting("import-list", { pasted: "" }, props.list);
  const path = `lists/${props.list}?adventure=${props.adventure ?? ""}`;
  const { pasted } = form.values;
  const [read, setRead] = useState<Preview<T> & { file: Blob; pasted: string }>();
  const { run, error } = useJob();
  const preview = (file: Blob) =>
    run(async () => {
      setRead(undefined);
      setRead({ ...(await call<Preview<T>>("POST", path, file)), file, pasted });
    });
  return (
    <>
      <p>Use a spreadsheet, CSV, Markdown, TOML or JSON file of up to 1 MB.</p>
      <div>
        <JobButton look="quiet" job={() => download(`texarkana-${props.list}.csv`, path, "")}>
          Download a template
        </JobButton>
      </div>
      <FileField label="Choose a file" onChange={preview} />
      <TextField
        label="Or paste rows, with their headings"
        rows={3}
        value={pasted}
        onChange={(pasted) => form.change({ pasted })}
      />
      <Button onClick={() => preview(new Blob([pasted]))}>Preview the rows</Button>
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
