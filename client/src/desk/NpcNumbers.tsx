// An NPC's ratings, weapon and Grit, for the Dealer.

import { useDocuments } from "../seat";
import { WEAPON_KINDS } from "../sheet/weapons";
import type { Npc } from "../types";
import { dotted, signed } from "../ui";

export function NpcNumbers({ id }: { id: string }) {
  const npc = useDocuments<Npc>("npcs", id).value?.[0]?.body;
  if (!npc) return null;
  const weapon = WEAPON_KINDS.find((each) => each.value === (npc.weapon ?? "fists"))?.label;
  const numbers = [
    ...Object.entries(npc.ratings ?? {}).map(
      ([suit, rating]) => rating && `${suit} ${signed(rating)}`,
    ),
    `${weapon}, Damage ${npc.weapon_damage ?? 0}`,
    npc.grit && `Grit ${npc.grit}`,
  ];
  return <p class="secret">{dotted(...numbers)}</p>;
}
