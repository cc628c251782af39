import { SourceTag } from "../rules/Explain";
import { useTable } from "../seat";
import type { CardplayView, Result as ResultView, Sum } from "../types";

const minus = (number: number) => `${number}`.replace("-", "−");

export const verdictOf = (result: ResultView) =>
  result.outcome === "success" ? "Success" : result.how === "bust" ? "Bust" : "Failure";

export const HouseBadge = ({ result }: { result: ResultView }) =>
  result.how === "called" ? null : <SourceTag source="House" />;

/** The reveal: the outcome, its arithmetic, and what changed because of it. */
export function Result({ test, result }: { test: CardplayView; result: ResultView }) {
  const { frame } = useTable();
  const won = result.outcome === "success";
  return (
    <div class="result stack">
      <p class="verdict">
        {verdictOf(result)}
        {result.how === "called" && <small> as the Dealer calls it</small>}
      </p>
      {won && test.wager?.kind === "flaw" && (
        <p class="overcome">
          <s>{test.wager.name}</s>{" "}
          <span>has no hold on {test.pc === frame.seat ? "you" : "them"} now, nor ever again</span>
        </p>
      )}
      {result.score && result.target && (
        <details>
          <summary>
            {minus(result.score.total)} against {minus(result.target.total)}{" "}
            <HouseBadge result={result} />
          </summary>
          <Sums result={result} />
          <small>Decided by our house rule, which is not the book's.</small>
        </details>
      )}
      {result.how === "bust" && (
        <p>
          <HouseBadge result={result} />
        </p>
      )}
      <ul class="changes">
        {result.changes.map((line) => (
          <li key={line.text} data-tone={line.tone}>
            {line.text}
          </li>
        ))}
      </ul>
    </div>
  );
}

export const Sums = ({ result: { score, target } }: { result: ResultView }) =>
  score && target ? (
    <dl class="sums">
      <Arithmetic label="Score" sum={score} />
      <Arithmetic label="Needed" sum={target} />
    </dl>
  ) : null;

function Arithmetic({ label, sum }: { label: string; sum: Sum }) {
  return (
    <>
      <dt>
        {label} <b>{minus(sum.total)}</b>
      </dt>
      <dd>
        {sum.parts.map(({ label, amount }, index) => (
          <span key={label}>
            {index ? (amount < 0 ? " − " : " + ") : "= "}
            <b>{Math.abs(amount)}</b> ({label})
          </span>
        ))}
      </dd>
    </>
  );
}
