// A sheet as the form holds it, and the way back to what the server takes.
import type { Character, Trait, Weapon } from "../types";

/** `was` is the name on the saved sheet, so that marks can follow a rename. */
export type Row = { key: number; name: string; cue: string; was?: string };
export type Keyed<T> = T & { key: number };
export type Draft = ReturnType<typeof draftOf>;

let keys = 0;
export const keyed = <T extends object>(value: T): Keyed<T> => ({ ...value, key: keys++ });

export function draftOf(character: Character) {
  const rows = (names: string[] = []): Row[] =>
    names.map((name) => keyed({ name, was: name, cue: character.cues?.[name] ?? "" }));
  return {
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
    traits: (character.traits ?? []).map(keyed<Trait>),
    weapons: (character.weapons ?? []).map(keyed<Weapon>),
  };
}

const named = <T extends { name: string }>(rows: T[]) => rows.filter((row) => row.name.trim());
const rowsOf = (draft: Draft) =>
  named([...draft.characteristics, ...draft.flaws, ...draft.invocations]);
// A row with anything typed in it is sent, so that a missing name is refused and not dropped.
const names = (rows: Row[]) => rows.filter((row) => row.name || row.cue).map((row) => row.name);

export function characterOf(draft: Draft): Character {
  return {
    ...draft,
    characteristics: names(draft.characteristics),
    flaws: names(draft.flaws),
    invocations: names(draft.invocations),
    cues: Object.fromEntries(rowsOf(draft).map((row) => [row.name, row.cue])),
    traits: draft.traits.map(({ key: _, ...trait }) => trait),
    weapons: draft.weapons.map(({ key: _, ...weapon }) => weapon),
  };
}

/** Only what was changed is sent, so two people can edit different parts of one sheet. */
export function editsBetween(before: Draft, after: Draft) {
  const old = new Map(Object.entries(characterOf(before)));
  const changes = Object.entries(characterOf(after)).filter(
    ([field, value]) => JSON.stringify(value) !== JSON.stringify(old.get(field)),
  );
  const renamed = rowsOf(after).filter((row) => row.was && row.was !== row.name);
  return {
    changes: Object.fromEntries(changes),
    renamed: Object.fromEntries(renamed.map((row) => [row.was, row.name])),
  };
}
