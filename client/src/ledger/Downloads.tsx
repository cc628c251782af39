// Taking the campaign away from the screen.

import { useState } from "preact/hooks";
import { download } from "../net/api";
import { hostKey } from "../net/device";
import { isAutomatic, useTable } from "../seat";
import type { Job } from "../types";
import { Button, DownloadNote, JobButton, type Option, PickOne, Problem, useJob } from "../ui";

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
    <Button
      key={label}
      busy={busy}
      onClick={() =>
        run(async () => {
          const name = `${frame.room.name} - ${label.replace(/ \(.*/, "")}.${ending}`;
          setWarning(await download(name, path, seated.token, body));
        })
      }
    >
      {label}
    </Button>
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
      {(frame.role === "dealer" || (isAutomatic(frame) && hostKey())) && (
        <>
          <h3>To carry on at another device</h3>
          {frame.moment === "between_sessions" ? (
            <>
              <CampaignFile />
              <p>
                {frame.room.reachable &&
                  "It leaves out the players' private notes, which the host can carry with texarkana export. "}
                Once you have it, the end of the last session cannot be taken back.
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

/** It holds the adventure's secrets, so with no person dealing only the host can have it. */
function CampaignFile() {
  const { frame, seated } = useTable();
  const [path, token] =
    frame.role === "dealer"
      ? ["export", seated.token]
      : [`campaigns/${seated.campaign}/export`, hostKey()];
  const save = () => download(`${frame.room.name} - Whole campaign.json`, path, token);
  return token ? <JobButton job={save}>Save the campaign's file</JobButton> : null;
}

/** Where the campaign lives only in this browser, its file is offered as each session ends. */
export function KeepItSafe() {
  const { frame } = useTable();
  if (frame.room.reachable || !frame.session) return null;
  return (
    <div class="hint spread">
      <p>This campaign is kept only in this browser, which may clear it.</p>
      <CampaignFile />
    </div>
  );
}
