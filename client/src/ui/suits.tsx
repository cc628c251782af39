// Nine emblems of our own, on a 24 by 24 grid. Each has its own outline, so colour is a bonus.
const EMBLEMS: Record<string, string> = {
  Hearts:
    "M12 22C5 16 1.5 12.5 1.5 8a5.5 5.5 0 0 1 10.5-2.2A5.5 5.5 0 0 1 22.5 8c0 4.5-3.5 8-10.5 14z",
  Diamonds: "M12 .5Q15.5 7 21 12 15.5 17 12 23.5 8.5 17 3 12 8.5 7 12 .5z",
  Horns:
    "M1 2c.5 3.5 3 5 7 5h8c4 0 6.5-1.5 7-5 1.5 5.5-1.5 8.5-6 9l-.5 4-2 7h-5l-2-7-.5-4C2.5 10.5-.5 7.5 1 2zm7.8 9.5.7 3 1.7-.8zm6.4 0-2.4 2.2 1.7.8z",
  Pistols:
    "M3 3.5l2.5 1.2L7 6h14.5l.5-1.5h1.5V9.5H15v2.5h-1.5c0 2.6-1.4 4-3.6 4H8.4L8 21H1c0-5 1-8.5 4-12L4.6 6.3 2.4 5zM9.3 12l-.6 2.6h1.2c1.4 0 2.1-.9 2.1-2.6z",
  Clubs:
    "M12 1a5 5 0 0 1 4.2 7.8 5.1 5.1 0 1 1-3.1 7.5c.2 3 1 4.9 3 6.7H7.9c2-1.8 2.8-3.7 3-6.7a5.1 5.1 0 1 1-3.1-7.5A5 5 0 0 1 12 1z",
  Spades:
    "M12 .5C17 6 22 9 22 13.7a4.9 4.9 0 0 1-8.9 2.8c.2 2.9 1 4.7 3 6.5H7.9c2-1.8 2.8-3.6 3-6.5A4.9 4.9 0 0 1 2 13.7C2 9 7 6 12 .5z",
  Masks:
    "M0 5.5c4 2 8-.5 12 2 4-2.5 8 0 12-2 0 8-2.5 12.5-6.5 12.5-2.7 0-3.7-2.7-5.5-2.7S9.2 18 6.5 18C2.5 18 0 13.5 0 5.5zm3.5 5c.8 3.4 4 3.9 6.2 2-1.2-2.3-3.7-2.7-6.2-2zm17 0c-2.5-.7-5-.3-6.2 2 2.2 1.9 5.4 1.4 6.2-2z",
  Tomes:
    "M1 3.5c4-.7 7.5 0 10.2 2.2V21C8.5 19 5 18.5 1 19zm22 0V19c-4-.5-7.5 0-10.2 2V5.7C15.5 3.5 19 2.8 23 3.5zM3.2 7v1.3c2.2-.1 4 .3 5.8 1.2V8.2C7.2 7.3 5.4 6.9 3.2 7zm0 4v1.3c2.2-.1 4 .3 5.8 1.2v-1.3c-1.8-.9-3.6-1.3-5.8-1.2zM20.8 7c-2.2-.1-4 .3-5.8 1.2v1.3c1.8-.9 3.6-1.3 5.8-1.2zm0 4c-2.2-.1-4 .3-5.8 1.2v1.3c1.8-.9 3.6-1.3 5.8-1.2z",
  Skulls:
    "M12 1C6 1 2.5 5 2.5 10.3c0 3.2 1.5 5.4 4 6.7v5.5h2.8v-3h1.3v3h2.8v-3h1.3v3h2.8V17c2.5-1.3 4-3.5 4-6.7C21.5 5 18 1 12 1zM8 8.3a2.6 2.6 0 1 0 0 5.2 2.6 2.6 0 0 0 0-5.2zm8 0a2.6 2.6 0 1 0 0 5.2 2.6 2.6 0 0 0 0-5.2zm-4 5.2-1.5 3h3z",
};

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
    <svg class="emblem" data-suit={suit} viewBox="0 0 24 24" aria-hidden="true">
      <Pip suit={suit} x={12} y={12} size={24} />
    </svg>
  );
}
