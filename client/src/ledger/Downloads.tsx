// Taking the campaign away from the screen.
import { useState } from "preact/hooks";
import { download } from "../net/api";
import { useTable } from "../seat/context";
import type { Job } from "../types";
import { DownloadNote } from "../ui/DownloadNote";
import { type Option, PickOne, Problem, useJob } from "../ui/forms";

type Paper = Required<Job>["paper"];
const PAPERS: Option<Paper>[] = [
  { value: "a4", label: "A4" },
  { value: "letter", label: "Letter" },
];
const PRINTABLE: [string, Job][] = [
  ["Character sheets", { what: "sheets" }],
  ["Blank sheet", { what: "sheets", blank: true }],
  ["Posse Ledger", { what: "ledger" }],
  ["Blank Ledger", { what: "ledger", blank: true }],
  ["Personality reference", { what: "reference" }],
  ["Deck of 117 cards", { what: "deck" }],
  ["Deck that saves ink", { what: "deck", save_ink: true }],
];

export function Downloads() {
  const { frame, seated } = useTable();
  const [paper, setPaper] = useState<Paper>(
    /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
  );
  const [warning, setWarning] = useState("");
  const { run, busy, error } = useJob();
  const button = (label: string, ending: string, path: string, body?: Job) => (
    <button
      key={label}
      type="button"
      aria-disabled={busy}
      onClick={() =>
        run(async () => {
          const name = `${frame.room.name} - ${label.replace(/ \(.*/, "")}.${ending}`;
          setWarning(await download(name, path, seated.token, body));
        })
      }
    >
      {label}
    </button>
  );
  return (
    <>
      <Problem>{error || warning}</Problem>
      <DownloadNote />
      <h3>The story, to keep</h3>
      <div class="row">
        {button("Chronicle (Markdown)", "md", "chronicle.md")}
        {button("Ledger (Markdown)", "md", "ledger.md")}
        {button("Ledger (CSV)", "csv", "ledger.csv")}
      </div>
      {frame.role === "dealer" && (
        <>
          <h3>To carry on at another computer</h3>
          {frame.moment === "between_sessions" ? (
            <>
              {button("Whole campaign", "json", "export")}
              <p>
                It leaves out the players' private notes, which you cannot read. The host can carry
                those too, with <code>texarkana export</code>. Once you have it, the end of the last
                session cannot be taken back.
              </p>
            </>
          ) : (
            <p>
              The campaign's file is offered between sessions, so that it can never give away a
              hand.
            </p>
          )}
        </>
      )}
      <h3>To print, as PDF</h3>
      <PickOne label="Paper" options={PAPERS} value={paper} onChange={setPaper} />
      <div class="row">
        {PRINTABLE.map(([label, job]) => button(label, "pdf", "print", { ...job, paper }))}
      </div>
    </>
  );
}
