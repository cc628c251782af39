import { CONTACT_STANDINGS } from "../rules/topics";
import type { PcView, Sheet, Trait } from "../types";
import { Chips, Suit, signed } from "../ui";
import { Marked } from "./Marks";

const HEADINGS = { characteristic: "Characteristics", flaw: "Flaws", invocation: "Invocations" };

export function SheetView({
  pc,
}: {
  pc: Pick<PcView, "id" | "sheet" | "standing" | "descriptors">;
}) {
  const sheet = pc.sheet;
  if (!sheet) return null;
  const standing = sheet.contact_rating ? ` (${CONTACT_STANDINGS[sheet.contact_rating]})` : "";
  const written = {
    Motivation: sheet.motivation,
    Background: sheet.background,
    Traits: sheet.traits?.map(describeTrait).join("\n"),
    Weapons: sheet.weapons
      ?.map((each) => `${each.name}: ${each.kind}, Damage ${each.damage}`)
      .join("\n"),
    Equipment: sheet.equipment,
    Contact: sheet.contact && sheet.contact + standing,
  };
  return (
    <div class="sheet stack">
      <Chips standing={pc.standing} />
      {Object.entries(HEADINGS).map(([kind, heading]) => {
        const own = pc.descriptors.filter((each) => each.kind === kind);
        if (!own.length) return null;
        return (
          <div key={kind}>
            <h3>{heading}</h3>
            <ul>
              {own.map((each) => (
                <li key={each.name} data-mark={each.mark}>
                  <Marked descriptor={each} pc={pc} /> <i>{sheet.cues?.[each.name]}</i>
                </li>
              ))}
            </ul>
          </div>
        );
      })}
      {Object.entries(written).map(([heading, text]) =>
        text ? (
          <div key={heading}>
            <h3>{heading}</h3>
            <p class="written">{text}</p>
          </div>
        ) : null,
      )}
      <p class="row">
        <SuitRatings ratings={sheet.ratings} />
      </p>
    </div>
  );
}

const SuitRatings = (props: { ratings?: Sheet["ratings"]; only?: string[] }) =>
  Object.entries(props.ratings ?? {})
    .filter(([suit]) => props.only?.includes(suit) ?? true)
    .map(([suit, rating]) => (
      <span key={suit}>
        <Suit suit={suit} /> <b>{rating}</b>{" "}
      </span>
    ));

/** For a Dealer who calls outcomes, since their book may use what we do not. */
export const TrumpRatings = ({ pc, trumps }: { pc: PcView; trumps: string[] }) =>
  trumps.some((suit) => pc.sheet?.ratings?.[suit]) && (
    <p class="row">
      <span>{pc.name}'s ratings:</span> <SuitRatings ratings={pc.sheet?.ratings} only={trumps} />
    </p>
  );

export const effectsOf = (trait: Trait) =>
  [
    trait.trump && `${trait.trump} are trumps`,
    trait.modifier && `${signed(trait.modifier)} to the score`,
    trait.no_bust && "cannot bust",
    trait.burns && "burns a card",
  ]
    .filter(Boolean)
    .join(", ");

function describeTrait(trait: Trait) {
  const effects = effectsOf(trait);
  return `${trait.name}${effects && ` (${effects})`}. ${trait.text ?? ""}`;
}
