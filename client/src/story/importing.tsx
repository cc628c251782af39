// Bringing in scenes or a whole adventure. Nothing is stored until the preview is accepted.

import { useState } from "preact/hooks";
import { useTable } from "../seat/context";
import type { Heading, ImportPreview, Leaf } from "../types";
import {
  FileField,
  Form,
  type FormState,
  Problem,
  TextField,
  useJob,
  useMove,
  useWriting,
} from "../ui/forms";
import { BothSides } from "./Leaf";

type Read = ImportPreview & { source: string; file: Blob };

function usePreview() {
  const { call } = useTable();
  const [read, setRead] = useState<Read>();
  const { run, busy, error } = useJob();
  const preview = (source: string, file: Blob) =>
    run(async () => {
      setRead(undefined);
      setRead({
        ...(await call<ImportPreview>("POST", `story/from/${source}`, file)),
        source,
        file,
      });
    });
  const status = busy ? <p role="status">Reading…</p> : <Problem>{error}</Problem>;
  return { read, setRead, preview, status };
}

export function PasteNotes() {
  const form = useWriting("paste-notes", { text: "" });
  const { read, setRead, preview, status } = usePreview();
  return (
    <>
      <p>
        Each Markdown heading (<code>## The landing</code>) starts a scene. Lines that begin with{" "}
        <code>&gt;</code> are for the players, and all else is only for you.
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
      <button type="button" onClick={() => preview("markdown", new Blob([form.values.text]))}>
        Preview the scenes
      </button>
      {status}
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
        Use a TOML file, or a zip of one and its pictures. What you have written stays, unless it
        has the same title.
      </p>
      <div class="row">
        <FileField label="Choose a file" onChange={(file) => preview("file", file)} />
        <button type="button" onClick={() => preview("ours", new Blob())}>
          Use our own adventure
        </button>
      </div>
      {status}
      {read && <Preview form={form} read={read} submit="Import it" />}
    </>
  );
}

function Preview<T extends object>(props: { form: FormState<T>; read: Read; submit: string }) {
  const { call } = useTable();
  const { parts, replaced, source, file } = props.read;
  async function store() {
    // Pasted scenes are given unused titles. If those are all there, only a reply was lost.
    const stored = source === "markdown" ? await call<Heading[]>("GET", "story/contents") : [];
    const isThere = ({ kind, title }: Leaf) =>
      stored.some((each) => each.kind === kind && each.title === title);
    if (!stored.length || !parts.every(isThere)) await call("PUT", `story/from/${source}`, file);
  }
  return (
    <Form form={props.form} submit={props.submit} onSubmit={store}>
      <p role="status">Found {parts.length}. Nothing is stored yet.</p>
      {replaced.length > 0 && <p class="hint">This writes over: {replaced.join("; ")}.</p>}
      {parts.map((leaf) => (
        <details key={leaf.kind + leaf.title} class="listed" open={source === "markdown"}>
          <summary>
            {leaf.title} <small>{leaf.kind === "npc" ? "NPC" : leaf.kind}</small>
          </summary>
          <BothSides leaf={{ ...leaf, picture: "" }} />
        </details>
      ))}
    </Form>
  );
}
