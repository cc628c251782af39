import { useFromTable, useTable } from "../seat";
import { Fold, Problem } from "../ui";
import { TOPICS, type TopicName } from "./topics";

export function SourceTag({ source }: { source: string }) {
  return (
    <b class="source" data-source={source}>
      {source}
    </b>
  );
}

export function Explain({ topic }: { topic: TopicName }) {
  const { frame } = useTable();
  const { title } = topic === "resolution" ? frame.resolution : TOPICS[topic];
  return (
    <Fold look="explain" title={`Rules: ${title}`} lazy>
      {topic === "resolution" ? <Resolution /> : <Points points={TOPICS[topic].points} />}
    </Fold>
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
