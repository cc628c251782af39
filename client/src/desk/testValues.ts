import type { Attack, PreparedTest } from "../types";

export type Violence = Attack["kind"] | "";

/** With no `who`, there is a button for each PC, and one for a round. */
export type Subject = {
  who?: string;
  invocation?: string;
  foe?: string;
  prepared?: PreparedTest;
  round?: boolean;
  /** The key of the prepared test, and what its keywords add. */
  option?: string;
  modifier?: number;
};

export function startingValues({ foe, prepared, modifier = 0 }: Subject) {
  const against = foe ?? prepared?.against ?? "";
  return {
    trumps: prepared?.trumps ?? [],
    difficulty: prepared?.difficulty ?? (against ? null : 0),
    woe: 0,
    horror: prepared?.horror ?? false,
    against,
    violence: (foe ? "free_for_all" : "") as Violence,
    /** Null for the one that is proposed. */
    weapon: null as string | null,
    attempt: prepared?.attempt ?? "",
    stakes: prepared?.stakes ?? "",
    modifier,
    burns: false,
    traits: [] as string[],
    leftOut: [] as string[],
  };
}

export type TestValues = ReturnType<typeof startingValues>;
