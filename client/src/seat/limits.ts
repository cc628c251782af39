// The engine's bounds, which the build copies from its own module, as a stepper takes them.
import limits from "../generated/limits.json";

const upTo = (min: number, max: number) => ({ min, max });
const eitherWay = (max: number) => upTo(-max, max);

export const LIMITS = limits;
export const BOUNDS = {
  amount: upTo(1, limits.MAX_AMOUNT),
  cards: upTo(1, limits.MAX_WILL),
  change: eitherWay(limits.MAX_AMOUNT),
  damage: upTo(0, limits.MAX_DAMAGE),
  difficulty: limits.DIFFICULTIES,
  foes: upTo(1, limits.MAX_FOES),
  harm: upTo(0, limits.MAX_AMOUNT),
  hours: upTo(0, limits.MAX_IN_A_LIST),
  modifier: eitherWay(limits.MAX_MODIFIER),
  starting: upTo(1, limits.MAX_STARTING),
  turnedOver: upTo(1, limits.MAX_TURNED_OVER),
  ...limits.HOUSE_RULE_RANGES,
};
export const DIFFICULTIES = Array.from(
  { length: 2 * limits.MAX_DIFFICULTY + 1 },
  (_, index) => index - limits.MAX_DIFFICULTY,
);
