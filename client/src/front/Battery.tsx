import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import { hostKey } from "../net/device";
import type { Power } from "../types";
import { Problem } from "../ui/forms";

const ASK_EVERY_MS = 60_000;
const ON_BATTERY =
  "The computer that runs Texarkana is on battery, so Windows may put it to sleep in the middle " +
  "of play. Plug it in.";

/** Tells the host, once for each time that it is unplugged, whichever screen they are on. */
export function BatteryAlarm() {
  const [alarm, setAlarm] = useState<"off" | "on" | "heard">("off");
  useEffect(() => {
    async function ask() {
      if (!hostKey()) return;
      // A table that cannot be reached is reported elsewhere.
      const power = await api<Power>("GET", "host/power", hostKey()).catch(() => null);
      if (power) setAlarm((was) => (!power.may_sleep ? "off" : was === "off" ? "on" : was));
    }
    ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  if (alarm !== "on") return null;
  return (
    <aside class="internet-alarm paper stack" aria-label="The battery">
      <Problem>{ON_BATTERY}</Problem>
      <button type="button" onClick={() => setAlarm("heard")}>
        Carry on
      </button>
    </aside>
  );
}
