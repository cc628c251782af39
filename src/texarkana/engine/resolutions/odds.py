"""Exact chances of success under the house resolution, by counting cards."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from texarkana.engine.model.cards import DECK, Card
from texarkana.engine.model.house_rules import HouseRules


class Chances(NamedTuple):
    stand: Fraction
    flip: Fraction | None
    """None unless the card earns a flip."""

    @property
    def best(self) -> Fraction:
        return max(self.stand, self.flip or Fraction(0))


class Odds:
    """For someone to whom any of the `unseen` cards is as likely as another to come next."""

    def __init__(self, unseen: Sequence[Card], rules: HouseRules) -> None:
        self._unseen, self._rules = unseen, rules
        self._values = sorted(map(_values(rules).__getitem__, unseen))

    def of(
        self, card: Card, trump: bool, shortfalls: Sequence[int], no_bust: bool = False
    ) -> list[Chances]:
        """For each shortfall: Difficulty plus hidden Woe, less the modifier."""
        rules, count = self._rules, len(self._values)
        base = rules.value_of(card) + rules.bonus_for(trump) - rules.edge
        flips = None
        if trump and rules.trump == "flip":
            flips = Counter(filter(None, map(_flips(rules, card, no_bust).get, self._unseen)))
        chances = []
        for shortfall in shortfalls:
            reach = base - shortfall  # H3: the highest card that the Dealer may flip
            stand = Fraction(bisect_right(self._values, reach), count)
            flip = None
            if flips is not None:
                # The flipped card cannot also be the Dealer's.
                wins = sum(
                    ways * (bisect_right(self._values, reach + adds) - (value <= reach + adds))
                    for (value, adds), ways in flips.items()
                )
                flip = Fraction(wins, count * (count - 1))
            chances.append(Chances(stand, flip))
        return chances


@lru_cache(8)
def _values(rules: HouseRules) -> dict[Card, int]:
    return {card: rules.value_of(card) for card in DECK}


@lru_cache(len(DECK))
def _flips(rules: HouseRules, played: Card, no_bust: bool) -> dict[Card, tuple[int, int]]:
    """For each flip that does not end the test: its value, and how much it adds."""
    return {
        flipped: (value, 0 if bust else value)
        for flipped, value in _values(rules).items()
        if not (bust := rules.busts(played, flipped)) or no_bust
    }
