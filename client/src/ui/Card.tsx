import { Pip } from "./suits";

// The heights of the pips in the outer columns and in the middle one, for 2 to 10.
const PIPS: Record<string, [outer: number[], middle: number[]]> = {
  2: [[], [59, 99]],
  3: [[], [54, 79, 104]],
  4: [[59, 99], []],
  5: [[57, 101], [79]],
  6: [[55, 79, 103], []],
  7: [[55, 79, 103], [67]],
  8: [
    [55, 79, 103],
    [67, 91],
  ],
  9: [[52, 70, 88, 106], [79]],
  10: [
    [52, 70, 88, 106],
    [61, 97],
  ],
};
// The court is a ranch hand, a widow and an undertaker, known by their hats.
const HATS: Record<string, string> = {
  J: "M24 55q8 6 15 4l3-14q8 4 16 0l3 14q7 2 15-4-4 11-26 11T24 55z",
  Q: "M50 44q17 0 18 24l6 26-13-6V66q-11-8-22 0v22l-13 6 6-26q1-24 18-24z",
  K: "M37 38h26l-2 22h11v5H28v-5h11z",
};
const BUST = "M40 64h20v10q0 9-5 12l21 8 4 21H20l4-21 21-8q-5-3-5-12z";
const LONG_RANKS: Record<string, string> = { A: "Ace", J: "Jack", Q: "Queen", K: "King" };

export const suitOf = (card: string) => card.split(" ")[1] ?? "";

export function spoken(card: string) {
  const [rank = "", suit] = card.split(" ");
  return `${LONG_RANKS[rank] ?? rank} of ${suit}`;
}

export function Card({ card }: { card: string }) {
  const [rank = "", suit = ""] = card.split(" ");
  return (
    <svg class="card" data-suit={suit} viewBox="0 0 100 140" role="img" aria-label={spoken(card)}>
      <rect class="face" width="100" height="140" rx="8" />
      <rect class="rule" x="4" y="4" width="92" height="132" rx="5" />
      <text class="rank" x="9" y="35">
        {rank}
      </text>
      <Pip suit={suit} x={76} y={23} size={27} />
      <Middle rank={rank} suit={suit} />
      <text class="suit" x="50" y="131">
        {suit}
      </text>
    </svg>
  );
}

function Middle({ rank, suit }: { rank: string; suit: string }) {
  if (rank === "A") return <Pip suit={suit} x={50} y={79} size={58} />;
  if (rank in HATS) {
    return (
      <>
        <path d={BUST} />
        <path d={HATS[rank]} />
        <g class="hollow">
          <circle cx="45.5" cy="72" r="2" />
          <circle cx="54.5" cy="72" r="2" />
          <Pip suit={suit} x={50} y={103} size={17} />
        </g>
      </>
    );
  }
  const [outer, middle] = PIPS[rank] ?? [[], []];
  const size = outer.length > 3 ? 17 : 21;
  return (
    <>
      {[26, 50, 74].flatMap((x) =>
        (x === 50 ? middle : outer).map((y) => (
          <Pip key={`${x} ${y}`} suit={suit} x={x} y={y} size={size} />
        )),
      )}
    </>
  );
}

export function CardBack() {
  return (
    <svg class="card back" viewBox="0 0 100 140" aria-hidden="true">
      <rect class="face" width="100" height="140" rx="8" />
      <rect class="rule" x="7" y="7" width="86" height="126" rx="4" />
      <path class="rule" d="M50 16 86 70 50 124 14 70z" />
      <Pip suit="Horns" x={50} y={71} size={38} />
    </svg>
  );
}
