// Whether an adventure can always be played to an ending, and handing it to the automatic Dealer.

import { storyVersion, useFromTable, useTable } from "../seat";
import type { Verdict as VerdictView } from "../types";
import { Confirm, DialogButton, Problem } from "../ui";

export function Verdict({ adventure, title }: { adventure: string; title: string }) {
  const { frame, call } = useTable();
  const path = `story/verdict?adventure=${adventure}`;
  const { value, error } = useFromTable<VerdictView>(path, storyVersion(frame));
  const complete = value?.faults.length === 0;
  async function handOver() {
    await call("POST", `story/hand-over?adventure=${adventure}`);
    location.hash = "front";
  }
  return (
    <>
      <div class="stack" role="status">
        <Problem>{error}</Problem>
        {complete && <p>It is complete: whatever happens, play can reach an ending.</p>}
        {[...(value?.faults ?? []), ...(value?.remarks ?? [])].map((each) => (
          <p key={each}>{each}</p>
        ))}
        {value?.route?.length ? <small>The way there: {value.route.join("; ")}.</small> : null}
      </div>
      {complete && frame.moment === "between_sessions" && frame.posse.length > 0 && (
        <DialogButton title="Hand it to the automatic Dealer">
          <Confirm name="hand-over" submit="Hand it over" onSubmit={handOver}>
            <p>
              The automatic Dealer will run {title || "this adventure"}, with dealt cards and the
              house rule. You leave the Dealer's seat. From the front page, the host can play a PC.
            </p>
          </Confirm>
        </DialogButton>
      )}
    </>
  );
}
