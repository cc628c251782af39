import { useEffect, useState } from "preact/hooks";
import { api, isBlip, sentenceOf, wait } from "../net/api";
import { placeOf, recall, remember, seats, sitAt } from "../net/device";
import type { LinkedSeat, Seated } from "../types";
import { JobButton, Problem } from "../ui/forms";
import { Message } from "./Poster";
import { SeatButtons, stillHeld } from "./seats";

const RETRY_MS = 2000;

/** Trades a link that works once for this device's own token, but only at a tap. */
export function UseLink({ secret }: { secret: string }) {
  const [linked, setLinked] = useState<LinkedSeat>();
  const [error, setError] = useState("");
  // People come back by the link that they were sent, long after it was used.
  const key = `link.${secret}`;
  useEffect(() => {
    let shown = true;
    async function look() {
      const before = await stillHeld(recall(key, ""));
      if (before) return shown && sitAt(before, "replace");
      const found = await api<LinkedSeat>("POST", "links/look", "", { secret });
      const held = await stillHeld(`${found.campaign}.${found.seat}`);
      if (held) return shown && sitAt(held, "replace");
      setError("");
      setLinked(found);
    }
    async function failed(failure: unknown) {
      setError(sentenceOf(failure));
      await wait(RETRY_MS);
      if (shown && isBlip(failure)) look().catch(failed);
    }
    look().catch(failed);
    return () => {
      shown = false;
    };
  }, []);

  async function take() {
    const seated = await api<Seated>("POST", "links/use", "", { secret });
    remember(key, placeOf(seated));
    sitAt(seated, "replace");
  }
  if (!linked) {
    return (
      <Message title={error ? "That link did not work" : "Finding your seat…"}>
        <Problem>{error}</Problem>
        {error && seats().length > 0 && <p>This device already has a seat:</p>}
        {error && <SeatButtons seats={seats()} />}
      </Message>
    );
  }
  return (
    <Message title={linked.campaign_name}>
      <p>
        This link works once, so use it on the device that you will play on.
        {linked.signs_out && " The device that is in the seat now will be signed out."}
      </p>
      <JobButton look="primary" job={take}>
        Take the seat: <bdi>{linked.name}</bdi>
      </JobButton>
    </Message>
  );
}
