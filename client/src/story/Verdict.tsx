// Whether an adventure can always be played to an ending, and handing it to the automatic Dealer.
import { useState } from "preact/hooks";
import { storyVersion, useTable } from "../seat/context";
import { useFromTable } from "../seat/useDocuments";
import type { Verdict as VerdictView } from "../types";
import { DialogButton } from "../ui/Dialog";
import { Form, Problem, useMove } from "../ui/forms";

export function Verdict({ adventure, title }: { adventure: string; title: string }) {
  const { frame } = useTable();
  const [open, setOpen] = useState(false);
  const path = open ? `story/verdict?adventure=${adventure}` : null;
  const { value, error } = useFromTable<VerdictView>(path, storyVersion(frame));
  const complete = value?.faults.length === 0;
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Check the paths</summary>
      <div class="stack">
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
            <HandOver adventure={adventure} title={title} />
          </DialogButton>
        )}
      </div>
    </details>
  );
}

function HandOver({ adventure, title }: { adventure: string; title: string }) {
  const { call } = useTable();
  const form = useMove("hand-over", {});
  async function handOver() {
    await call("POST", `story/hand-over?adventure=${adventure}`);
    location.hash = "front";
  }
  return (
    <Form form={form} submit="Hand it over" onSubmit={handOver}>
      <p>
        The automatic Dealer will run {title || "this adventure"}, with dealt cards and the house
        rule. You leave the Dealer's seat. From the front page, the host can play a PC.
      </p>
    </Form>
  );
}
