import art from "../../../src/texarkana/pdf/art.json";

const EMBLEMS: Record<string, string> = art.emblems;
const COLOURS: Record<string, string> = art.colours;

export const inkOf = (suit: string) => ({ "--suit": COLOURS[suit] });

export const SKILLS: Record<string, string> = {
  Hearts: "courage, empathy, diplomacy",
  Diamonds: "trade, gambling",
  Horns: "riding, animals, the wild",
  Pistols: "shooting, noticing, tracking",
  Clubs: "brawling, athletics, menace",
  Spades: "labour, endurance, machines",
  Masks: "stealth, swindles",
  Tomes: "learning, medicine, the occult",
};
export const SKILL_SUITS = Object.keys(SKILLS);

/** For use inside an SVG: the emblem, centred on x and y. */
export function Pip({ suit, x, y, size }: { suit: string; x: number; y: number; size: number }) {
  const place = `translate(${x - size / 2} ${y - size / 2}) scale(${size / 24})`;
  return <path d={EMBLEMS[suit]} transform={place} fill-rule="evenodd" />;
}

export function Emblem({ suit }: { suit: string }) {
  return (
    <svg class="emblem" data-suit={suit} style={inkOf(suit)} viewBox="0 0 24 24" aria-hidden="true">
      <Pip suit={suit} x={12} y={12} size={24} />
    </svg>
  );
}

export const Suit = ({ suit }: { suit: string }) => (
  <>
    <Emblem suit={suit} /> {suit}
  </>
);

export const suitOptions = () =>
  SKILL_SUITS.map((suit) => ({ value: suit, label: <Suit suit={suit} />, hint: SKILLS[suit] }));
