import { useEffect } from "preact/hooks";
import { api } from "../net/api";
import { placeOf, recall, remember, seats, sitAt } from "../net/device";
import type { LinkedSeat, Seated } from "../types";
import { JobButton, Problem, useAnswer } from "../ui";
import { Message } from "./Poster";
import { SeatButtons, stillHeld } from "./seats";

/** Trades a link that works once for this device's own token, but only at a tap. */
export function UseLink({ secret }: { secret: string }) {
  // People come back by the link that they were sent, long after it was used.
  const key = `link.${secret}`;
  async function look() {
    const before = await stillHeld(recall(key, ""));
    if (before) return { held: before };
    const linked = await api<LinkedSeat>("POST", "links/look", "", { secret });
    const held = await stillHeld(`${linked.campaign}.${linked.seat}`);
    return held ? { held } : { linked };
  }
  const { value: { held, linked } = {}, error } = useAnswer(look, []);
  useEffect(() => held && sitAt(held, "replace"), [held]);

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
