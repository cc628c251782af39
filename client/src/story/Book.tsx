// The evening so far, running down the page in order.
import { useMemo } from "preact/hooks";
import type { BookLine } from "../types";
import { Picture, Prose } from "./Leaf";

const VERDICTS: Record<string, string> = { success: "Success", failure: "Failure" };

export function Book({ lines }: { lines: BookLine[] }) {
  return (
    <article class="paper book" aria-label="The story">
      {lines.map((line, index) => (
        <Kept key={index} {...line} />
      ))}
    </article>
  );
}

/** An evening has hundreds of lines, and a move changes only the last few. */
const Kept = (line: BookLine) =>
  useMemo(
    () => (
      <div data-kind={line.kind} tabIndex={-1}>
        <Line {...line} />
      </div>
    ),
    [line.kind, line.text, line.lead],
  );

function Line({ kind, text, lead }: BookLine) {
  if (kind === "prose") return <Prose html={text} />;
  if (kind === "picture") return <Picture name={text} alt="" />;
  if (kind === "scene" || kind === "chapter") return <h2>{text}</h2>;
  if (kind === "detail" && lead) {
    return (
      <p data-outcome={lead}>
        <b class="verdict">{VERDICTS[lead]}</b> {text}
      </p>
    );
  }
  return (
    <p>
      {lead && <b>{/[.!?:…"”]$/.test(lead) ? lead : `${lead}.`}</b>} {text}
    </p>
  );
}
