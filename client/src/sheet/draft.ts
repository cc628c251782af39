// A sheet as the form holds it, and the way back to what the server takes.
import { newId } from "../net/attempts";
import type { CardWords, Character, Trait, Weapon } from "../types";
import { same } from "../ui";

/** `was` is the name on the saved sheet, so that marks can follow a rename. */
export type Row = { key: string; name: string; cue: string; was?: string };
export type Keyed<T> = T & { key: string };
export type Draft = ReturnType<typeof draftOf>;

/** A saved row is keyed by its name, so that two copies of one sheet are equal. */
const saved = <T extends { name: string }>(row: T): Keyed<T> => ({ ...row, key: row.name });
export const keyed = <T extends object>(row: T): Keyed<T> => ({ ...row, key: newId() });

/** What is kept on the way through the steps. */
const START = {
  step: 0,
  dealt: [] as CardWords[],
  /** False if the cards' words are from the table's own list. */
  ourWords: true,
  /** Typed in place of an example, and kept so that tapping one does not lose it. */
  own: {} as Partial<Record<"motivation" | "background" | "contact", string>>,
};

export function draftOf(character: Character, wholeForm = true) {
  const rows = (names: string[] = []): Row[] =>
    names.map((name) => saved({ name, was: name, cue: character.cues?.[name] ?? "" }));
  return {
    progress: { ...START, wholeForm },
    reason: "",
    name: character.name,
    moniker: character.moniker ?? "",
    will: character.will,
    grit: character.grit,
    coin: character.coin,
    luck: character.luck,
    motivation: character.motivation ?? "",
    background: character.background ?? "",
    equipment: character.equipment ?? "",
    contact: character.contact ?? "",
    contact_rating: character.contact_rating ?? null,
    ratings: character.ratings ?? {},
    characteristics: rows(character.characteristics),
    flaws: rows(character.flaws),
    invocations: rows(character.invocations),
    traits: (character.traits ?? []).map(saved<Trait>),
    weapons: (character.weapons ?? []).map(saved<Weapon>),
  };
}

const named = <T extends { name: string }>(rows: T[]) => rows.filter((row) => row.name.trim());
const rowsOf = (draft: Draft) =>
  named([...draft.characteristics, ...draft.flaws, ...draft.invocations]);
// A row with anything typed in it is sent, so that a missing name is refused and not dropped.
const names = (rows: Row[]) => rows.filter((row) => row.name || row.cue).map((row) => row.name);

export function characterOf(draft: Draft): Character {
  const { progress: _, reason: __, ...fields } = draft;
  return {
    ...fields,
    characteristics: names(draft.characteristics),
    flaws: names(draft.flaws),
    invocations: names(draft.invocations),
    cues: Object.fromEntries(
      rowsOf(draft).flatMap((row) => (row.cue ? [[row.name, row.cue]] : [])),
    ),
    traits: draft.traits.map(({ key: _, ...trait }) => trait),
    weapons: draft.weapons.map(({ key: _, ...weapon }) => weapon),
  };
}

/** Only what was changed is sent, so two people can edit different parts of one sheet. */
export function editsBetween(before: Draft, after: Draft) {
  const old = new Map(Object.entries(characterOf(before)));
  const changes = Object.entries(characterOf(after)).filter(
    ([field, value]) => !same(value, old.get(field)),
  );
  const renamed = rowsOf(after).filter((row) => row.was && row.was !== row.name);
  return {
    changes: Object.fromEntries(changes),
    was: Object.fromEntries(changes.map(([field]) => [field, old.get(field)])),
    renamed: Object.fromEntries(renamed.map((row) => [row.was, row.name])),
  };
}
