import { useState } from "preact/hooks";
import { useTable } from "../seat/context";
import { useFromTable } from "../seat/useDocuments";
import { Problem } from "../ui/forms";
import type { TopicName } from "./topics";
import { TOPICS } from "./topics";

export function SourceTag({ source }: { source: string }) {
  return (
    <b class="source" data-source={source}>
      {source}
    </b>
  );
}

export function Explain({ topic }: { topic: TopicName }) {
  const { frame } = useTable();
  const [open, setOpen] = useState(false);
  const { title } = topic === "resolution" ? frame.resolution : TOPICS[topic];
  return (
    <details class="explain" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Rules: {title}</summary>
      {topic === "resolution" ? open && <Resolution /> : <Points points={TOPICS[topic].points} />}
    </details>
  );
}

function Resolution() {
  const { frame } = useTable();
  const version = JSON.stringify(frame.settings);
  const { value, error } = useFromTable<string[][]>("resolution", version);
  return value ? <Points points={value} /> : <Problem>{error}</Problem>;
}

function Points({ points }: { points: string[][] }) {
  return (
    <ul>
      {points.map(([source = "", text]) => (
        <li key={text}>
          <SourceTag source={source} /> {text}
        </li>
      ))}
    </ul>
  );
}
