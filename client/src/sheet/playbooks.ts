// The table's playbooks, and how a sheet compares with them. They guide, and refuse nothing.

import { useFromTable, useTable } from "../seat";
import type { PcView, Playbooks, Resources, TablePlaybooks } from "../types";

export type Guide = Required<Playbooks>;
export const RESOURCES = ["will", "grit", "coin", "luck"] as const;

export function usePlaybooks() {
  const { frame } = useTable();
  const version = frame.room.revisions?.playbooks;
  const { value, error } = useFromTable<TablePlaybooks>("playbooks", version);
  // The server writes all of these keys, though a file may leave them out.
  return { guide: value?.playbooks as Guide | undefined, ours: Boolean(value?.ours), error };
}

export const spent = (resources: Resources) =>
  RESOURCES.reduce((sum, what) => sum + resources[what], 0);

/** A few words for each way in which a sheet is outside the guide. Points may be left unspent. */
export function departures(
  guide: Guide,
  sheet: Resources & { characteristics?: unknown[]; flaws?: unknown[] },
) {
  const count = (has: number, wanted: number, noun: string) =>
    has !== wanted && `${has} ${noun}${has === 1 ? "" : "s"}, not ${wanted}`;
  return [
    spent(sheet) > guide.budget && `${spent(sheet) - guide.budget} over the budget`,
    count(sheet.characteristics?.length ?? 0, guide.characteristics, "Characteristic"),
    count(sheet.flaws?.length ?? 0, guide.flaws, "Flaw"),
  ].filter((each) => each !== false);
}

/** Play moves the numbers, so the guide says nothing of a PC who has played. */
const isNew = (pc: PcView) => !pc.has_played && !pc.draft;
const departuresOf = (guide: Guide, pc: PcView) =>
  departures(guide, { ...pc.sheet, ...pc.standing }).join("; ");

export const isOutside = (guide: Guide | undefined, pc: PcView) =>
  Boolean(guide && isNew(pc) && departuresOf(guide, pc));

/** For the Dealer, who is about to deal this PC in. */
export function readiness(guide: Guide | undefined, pc: PcView) {
  if (!guide || !isNew(pc)) return "";
  if (isOutside(guide, pc)) return departuresOf(guide, pc);
  const unspent = guide.budget - spent(pc.standing);
  return unspent ? `Ready, with ${unspent} of their points unspent` : "Ready";
}
