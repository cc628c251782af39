import type { Weapon } from "../types";
import type { Option } from "../ui";
export const WEAPON_KINDS: Option<Weapon["kind"]>[] = [
  { value: "fists", label: "Fists" },
  { value: "melee", label: "Melee" },
  { value: "firearm", label: "Firearm" },
];
