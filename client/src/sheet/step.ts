// What the steps of making a character have in common.
import type { ComponentChildren } from "preact";
import type { Playbook } from "../types";
import type { Draft } from "./draft";
import type { Guide } from "./playbooks";

export type OneOf = "motivation" | "background" | "contact";

export type Progress = Draft["progress"];

export type Making = {
  guide: Guide;
  /** The chosen Moniker's, or a blank one. */
  book: Playbook;
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
  progress: Progress;
  note: (changes: Partial<Progress>) => void;
};

export type Step = {
  title: string;
  help: string;
  Body: (making: Making) => ComponentChildren;
  surprise: (making: Making) => void;
  /** What is left to do, since some of a step can be below the foot of a phone. */
  status: (making: Making) => string;
};

/** What was typed into the whole form, and is no playbook's example. */
export function ownWords({ playbooks }: Guide, draft: Draft): Progress["own"] {
  const fields: OneOf[] = ["motivation", "background", "contact"];
  const isExample = (field: OneOf) =>
    playbooks.some((book) => book[`${field}s`]?.includes(draft[field]));
  const typed = fields.filter((field) => draft[field] && !isExample(field));
  return Object.fromEntries(typed.map((field) => [field, draft[field]]));
}

/** A surprise leaves the player's own words, if those are what is chosen. */
export function ownOrAny({ book, draft, progress }: Making, field: OneOf) {
  const isOwn = draft[field] && draft[field] === progress.own[field];
  return isOwn ? draft[field] : (anyOf(book[`${field}s`])[0] ?? draft[field]);
}

export function anyOf<T>(things: readonly T[] = [], count = 1): T[] {
  const left = [...things];
  return things
    .slice(0, count)
    .flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}

/** Each part has a name, what the playbook offers for it, and what was taken. */
export function stillToPick(
  ...parts: [name: string, offered: unknown[] | undefined, taken: { length: number }][]
) {
  const missing = parts.filter(([, offered, taken]) => offered?.length && !taken.length);
  return missing.length ? `Not picked yet: ${missing.map(([name]) => name).join(", ")}` : "";
}
