import { useEffect } from "preact/hooks";
import { isBlip, sentenceOf, wait } from "../net/api";
import { placeOf, recall, remember } from "../net/device";
import { useTable } from "../seat/context";
import { JobButton } from "../ui/forms";

const RETRY_MS = 1000;

/** Tapped with no connection, it is remembered and sent as soon as there is one. */
export function SafetyCard() {
  const { seated, call, toast } = useTable();
  const key = `safety.${placeOf(seated)}`;
  async function raise() {
    remember(key, true, "sessionStorage");
    while (recall(key, false, "sessionStorage")) {
      try {
        await call("POST", "pause");
        toast(""); // Or a neighbour could read who raised it.
      } catch (error) {
        toast(
          isBlip(error)
            ? "The safety card will be raised as soon as the table can be reached."
            : sentenceOf(error),
        );
        await wait(RETRY_MS);
        if (isBlip(error)) continue;
      }
      remember(key, false, "sessionStorage");
    }
  }
  useEffect(() => {
    if (recall(key, false, "sessionStorage")) raise();
  }, []);
  return (
    <button
      type="button"
      class="safety"
      title="Pauses the table. Nobody is told who raised it."
      onClick={raise}
    >
      Safety card
    </button>
  );
}

/** It takes no focus, so that whoever is typing loses no key and presses nothing. */
export function Paused() {
  const { frame, call } = useTable();
  if (!frame.room.paused) return null;
  return (
    <section class="paused stack" role="alert">
      <h2>The table is paused</h2>
      <p>
        Someone raised the safety card. Nobody is told who, and nobody needs to say why. Take a
        breath, and agree on what to skip or change.
      </p>
      {frame.role === "dealer" || frame.room.kind === "practice" ? (
        <JobButton job={() => call("DELETE", "pause")}>We are ready to go on</JobButton>
      ) : (
        <p>The Dealer resumes play when everyone is ready.</p>
      )}
    </section>
  );
}
