import { useEffect, useState } from "preact/hooks";
import { isBlip, sentenceOf, wait } from "../net/api";
import { newId } from "../net/attempts";
import { placeOf, recall, remember } from "../net/device";
import { keepsTheDoor, offered, useTable } from "../seat";
import { Button, JobButton, Toggle, useModal } from "../ui";

const RETRY_MS = 1000;
const QUIET_MS = 3000;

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
    <Button look="safety" title="Pauses the table. Nobody is told who raised it." onClick={raise}>
      Safety card
    </Button>
  );
}

export const Paused = () => (useTable().frame.room.paused ? <Pause /> : null);

/** A modal dialog lies over every other, wherever the page is scrolled, and puts a keyboard away. */
function Pause() {
  const { frame } = useTable();
  const dialog = useModal();
  return (
    <dialog
      ref={dialog}
      class="paused"
      aria-labelledby="paused"
      onClose={() => dialog.current?.isConnected && dialog.current.showModal()}
    >
      <div class="stack">
        <h2 id="paused">The table is paused</h2>
        <p>
          Someone raised the safety card. Nobody is told who, and nobody needs to say why. Take a
          breath, and agree on what to skip or change.
        </p>
        {keepsTheDoor(frame) ? <GoOn /> : <p>Play goes on when everyone is ready.</p>}
      </div>
    </dialog>
  );
}

/** No run of taps or keys can reach it: it comes only once they stop, and then takes two steps. */
function GoOn() {
  const { frame, call } = useTable();
  const [quiet, setQuiet] = useState(false);
  const [ready, setReady] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const waitAgain = () => {
      clearTimeout(timer);
      timer = setTimeout(() => setQuiet(true), QUIET_MS);
    };
    const listening = new AbortController();
    for (const event of ["pointerdown", "keydown"]) {
      addEventListener(event, waitAgain, { capture: true, signal: listening.signal });
    }
    waitAgain();
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  if (!quiet) return <p role="status">The way to go on will appear here in a moment.</p>;
  const lift = () => call("DELETE", "pause");
  const skip = () => call("POST", "commands", { id: newId(), do: "skip" }).then(lift);
  return (
    <>
      <Toggle label="Everyone is ready" value={ready} onChange={setReady} />
      {ready && <JobButton job={lift}>Go on</JobButton>}
      {ready && offered(frame, { do: "skip" }) && (
        <JobButton job={skip}>Skip what is in hand, and go on</JobButton>
      )}
    </>
  );
}
