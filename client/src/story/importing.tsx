// Bringing in scenes or a whole adventure. Nothing is stored until the preview is accepted.

import { useState } from "preact/hooks";
import { postOnce } from "../net/api";
import { useTable } from "../seat";
import type { ImportPreview } from "../types";
import {
  Button,
  FileField,
  Form,
  type FormState,
  PickOne,
  Problem,
  TextField,
  useJob,
  useMove,
  useWriting,
} from "../ui";
import { BothSides } from "./Leaf";

type Read = ImportPreview & { path: string; file: Blob };

function usePreview() {
  const { call } = useTable();
  const [read, setRead] = useState<Read>();
  const { run, busy, error } = useJob();
  const preview = (source: string, file: Blob) =>
    run(async () => {
      const path = `story/from/${source}`;
      setRead(undefined);
      setRead({ ...(await call<ImportPreview>("POST", path, file)), path, file });
    });
  const status = busy ? <p role="status">Reading…</p> : <Problem>{error}</Problem>;
  return { read, setRead, preview, status };
}

export function PasteNotes({ adventure }: { adventure: string }) {
  const form = useWriting("paste-notes", { text: "" });
  const { read, setRead, preview, status } = usePreview();
  const readAt = (level: number | "") =>
    preview(`markdown?adventure=${adventure}&level=${level}`, new Blob([form.values.text]));
  return (
    <>
      <p>
        A Markdown heading (<code>## The landing</code>) starts a scene. The players get its title,
        and its first quote (<code>&gt;</code>) or a read-aloud box. All else is only for you.
      </p>
      <TextField
        label="Your notes"
        rows={8}
        first
        value={form.values.text}
        onChange={(text) => {
          form.change({ text });
          setRead(undefined);
        }}
      />
      <Button onClick={() => readAt("")}>Preview the scenes</Button>
      {status}
      {read?.levels && read.levels.length > 1 && (
        <PickOne
          label="The smallest heading that starts a scene"
          options={read.levels.map((value) => ({ value, label: "#".repeat(value) }))}
          value={read.level ?? 0}
          onChange={readAt}
        />
      )}
      {read && <Preview form={form} read={read} submit="Add these scenes" />}
    </>
  );
}

export function ImportAdventure() {
  const form = useMove("import-adventure", {});
  const { read, preview, status } = usePreview();
  return (
    <>
      <p>
        Use a TOML file, or a zip of one and its pictures. It is added to the campaign, or updates
        the adventure that has its title.
      </p>
      <div class="row">
        <FileField label="Choose a file" onChange={(file) => preview("file", file)} />
        <Button onClick={() => preview("ours", new Blob())}>Use our own adventure</Button>
      </div>
      {status}
      {read && <Preview form={form} read={read} submit="Import it" />}
    </>
  );
}

function Preview<T extends object>(props: { form: FormState<T>; read: Read; submit: string }) {
  const { token } = useTable().seated;
  const { parts, replaced, path, file, level } = props.read;
  return (
    <Form
      form={props.form}
      submit={props.submit}
      onSubmit={() => postOnce(path, token, file, "PUT")}
    >
      <p role="status">Found {parts.length}. Nothing is stored yet.</p>
      {replaced.length > 0 && <p class="hint">This updates: {replaced.join("; ")}.</p>}
      {parts.map((leaf) => (
        <details key={leaf.kind + leaf.title} class="listed" open={Boolean(level)}>
          <summary>
            {leaf.title}{" "}
            <small>
              {leaf.kind === "npc" ? "NPC" : leaf.kind}
              {leaf.kind === "scene" && ": the players will see this title"}
            </small>
          </summary>
          <BothSides leaf={{ ...leaf, picture: "" }} />
        </details>
      ))}
    </Form>
  );
}
