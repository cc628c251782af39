// People at the door, for the Dealer; and new devices, for everyone.

import { useState } from "preact/hooks";
import { recall, remember } from "../net/device";
import { seatOf, useTable } from "../seat";
import type { Knock } from "../types";
import { Button, JobButton } from "../ui";

export function Arrivals() {
  return (
    <div class="arrivals stack" aria-live="polite">
      <Knocks />
      <NewDevices />
    </div>
  );
}

export function Knocks() {
  const { frame, call } = useTable();
  const answer = (number: number, admit: boolean) => () =>
    call("POST", "knock/answer", { number, admit });
  function wish({ seat, name, ready_made }: Knock) {
    if (seat === "spectator") return "to watch";
    if (ready_made) return `to play our ready-made ${name}, who would join the posse`;
    if (!seat) return `to make a new PC, ${name}`;
    const taken = seatOf(frame, seat)?.devices;
    return `to play ${name}${taken ? ", which signs out the device in that seat" : ""}`;
  }
  return frame.room.knocks?.map((knock) => (
    <div key={knock.number} class="hint spread">
      <p>
        Number <b>{knock.number}</b> asks {wish(knock)}.
      </p>
      <div class="row">
        <JobButton look="primary" job={answer(knock.number, true)}>
          Let in
        </JobButton>
        <JobButton look="quiet" job={answer(knock.number, false)}>
          Turn away
        </JobButton>
      </div>
    </div>
  ));
}

function NewDevices() {
  const { frame, seated } = useTable();
  const notices = frame.room.notices ?? [];
  const key = `notices.${seated.campaign}.${seated.seat}`;
  // A device starts by knowing all that came before it, its own arrival included.
  const [known, setKnown] = useState(() => {
    const ids = recall(
      key,
      notices.map((each) => each.id),
    );
    if (frame.room.kind === "campaign") remember(key, ids);
    return ids;
  });
  const fresh = notices.filter((each) => !known.includes(each.id));
  if (!fresh.length) return null;
  function dismiss() {
    const ids = notices.map((each) => each.id);
    remember(key, ids);
    setKnown(ids);
  }
  return (
    <div class="notice spread">
      <p>{fresh.map((each) => each.text).join(" ")}</p>
      <Button look="quiet" onClick={dismiss}>
        Noted
      </Button>
    </div>
  );
}
