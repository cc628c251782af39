import { hostKey } from "../net/device";
import type { FrontDoor } from "../types";
import { useFetched } from "../ui";

/** What this browser may do here, and whether other devices can come. */
export const useDoor = () => useFetched<FrontDoor>("front-door", hostKey());

export const HOW_TO_HOST =
  "To play with friends on their own phones, one of you runs Texarkana on a computer: its README, under Play, says how.";
