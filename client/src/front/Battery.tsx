import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import { hostKey } from "../net/device";
import type { Power } from "../types";
import { Button, Problem, useAnswer } from "../ui";

const ASK_EVERY_MS = 60_000;
const ON_BATTERY =
  "The computer that runs Texarkana is on battery, so Windows may put it to sleep in the middle " +
  "of play. Plug it in.";

/** Tells the host, once for each time that it is unplugged, whichever screen they are on. */
export function BatteryAlarm() {
  // A table that cannot be reached is reported elsewhere.
  const ask = async () => hostKey() && api<Power>("GET", "host/power", hostKey()).catch(() => null);
  const { value: power } = useAnswer(ask, [], ASK_EVERY_MS);
  const [heard, setHeard] = useState(false);
  useEffect(() => setHeard((was) => was && (!power || power.may_sleep)), [power]);
  if (heard || !power || !power.may_sleep) return null;
  return (
    <aside class="internet-alarm paper stack" aria-label="The battery">
      <Problem>{ON_BATTERY}</Problem>
      <Button onClick={() => setHeard(true)}>Carry on</Button>
    </aside>
  );
}
