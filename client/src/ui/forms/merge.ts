// Putting together two edits of one thing, so that neither loses a word.
import { diff3Merge } from "node-diff3";

export const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

/** As a person reads it, without the spacing, the blanks or a row's bookkeeping. */
export function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).filter(Boolean).join("; ");
  if (!value || typeof value !== "object") return `${value ?? ""}`.trim().replace(/\s+/g, " ");
  return Object.entries(value)
    .filter(([key, each]) => each && inWords(each) && key !== "key" && key !== "was")
    .sort(([one], [other]) => one.localeCompare(other))
    .map(([key, each]) => (key === "name" ? inWords(each) : `${key}: ${inWords(each)}`))
    .join(", ");
}

/** The part of one version that another lacks, so that a small change to a long list stands out. */
export function apartFrom(other: unknown, own: unknown): unknown {
  if (Array.isArray(own) && Array.isArray(other)) {
    const only = (rows: unknown[], others: unknown[]) =>
      rows.filter((row) => !others.some((each) => inWords(each) === inWords(row)));
    return only(own, other).map((row, index) => apartFrom(only(other, own)[index], row));
  }
  if (!own || !other || typeof own !== "object") return own;
  const theirs = new Map(Object.entries(other));
  const unlike = Object.entries(own).filter(([key, each]) => !same(each, theirs.get(key)));
  return Object.fromEntries(unlike.map(([key, each]) => [key, apartFrom(theirs.get(key), each)]));
}

/** Where both changed the same lines, both versions are kept, one under the other. */
export function mergedText(base: string, mine: string, theirs: string) {
  const lines = (text: string) => text.split("\n");
  return diff3Merge(lines(mine), lines(base), lines(theirs))
    .flatMap(({ ok, conflict }) => {
      const [own = "", other = ""] = [conflict?.a.join("\n"), conflict?.b.join("\n")];
      if (!conflict) return ok ?? [];
      if (own.includes(other.trim())) return own;
      return other.includes(own.trim()) ? other : [other, own];
    })
    .join("\n");
}
