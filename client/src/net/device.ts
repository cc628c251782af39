// What this browser remembers: a token for each seat, and the host's key.
import type { Seated } from "../types";

type Shelf = "localStorage" | "sessionStorage";

// Storage can be switched off or full. The page then remembers things until it is closed.
const unsaved = new Map<string, string>();

export function recall<T>(key: string, blank: T, shelf: Shelf = "localStorage"): T {
  try {
    const text = unsaved.get(shelf + key) ?? window[shelf].getItem(`texarkana.${key}`);
    return text ? JSON.parse(text) : blank;
  } catch {
    return blank;
  }
}

export function remember(key: string, value: unknown, shelf: Shelf = "localStorage") {
  try {
    window[shelf].setItem(`texarkana.${key}`, JSON.stringify(value));
    unsaved.delete(shelf + key);
  } catch {
    rememberUntilClosed(key, value, shelf);
  }
}

export function rememberUntilClosed(key: string, value: unknown, shelf: Shelf = "localStorage") {
  unsaved.set(shelf + key, JSON.stringify(value));
}

const DRAFT_DAYS = 60;
type Drafts = Record<string, { draft: unknown; at: number }>;

export const recallDraft = <T>(key: string) =>
  recall<Drafts>("drafts", {})[key]?.draft as T | undefined;

/** Without a draft, forgets the one that was there. Old ones are cleared away as it goes. */
export function keepDraft(key: string, draft?: unknown) {
  const oldest = Date.now() - DRAFT_DAYS * 86_400_000;
  const others = Object.entries(recall<Drafts>("drafts", {})).filter(
    ([each, { at }]) => each !== key && at > oldest,
  );
  const own = draft ? [[key, { draft, at: Date.now() }]] : [];
  remember("drafts", Object.fromEntries([...others, ...own]));
}

export const hostKey = () => recall("host", "");
type Kept = Seated & { automatic?: boolean };
export const seats = () => recall<Kept[]>("seats", []);
/** A seat in the practice game lasts only as long as the tab. */
export const temporarySeats = () => recall<Seated[]>("throwaway", [], "sessionStorage");
export const placeOf = (seated: Seated) => `${seated.campaign}.${seated.seat}`;

export function keepSeat(seated: Kept) {
  remember("seats", [seated, ...seats().filter((each) => placeOf(each) !== placeOf(seated))]);
}

export function keepTemporary(seated: Seated[]) {
  remember("throwaway", seated, "sessionStorage");
}

export function forgetSeats(unwanted: (seated: Seated) => boolean) {
  remember(
    "seats",
    seats().filter((each) => !unwanted(each)),
  );
}

/** The address names the seat and holds no secret, so each tab can sit in its own. */
export function sitAt(seated: Seated, how: "assign" | "replace" = "assign") {
  keepSeat(seated);
  location[how](`#at=${placeOf(seated)}`);
}
