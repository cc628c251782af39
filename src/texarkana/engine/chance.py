"""Where the engine's luck comes from. The caller always passes it in."""

import random
from collections.abc import Sequence
from typing import Protocol

from texarkana.engine.model.cards import DECK, Card, without

SYSTEM = random.SystemRandom()


class Chance(Protocol):
    def shuffled(self, cards: Sequence[Card]) -> tuple[Card, ...]: ...


class Shuffler:
    """Shuffles with the operating system's generator, or repeatably from a seed."""

    def __init__(self, seed: int | str | None = None) -> None:
        self._random = SYSTEM if seed is None else random.Random(seed)

    def shuffled(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        # Ordering the whole deck means that, for one seed, the order of any two cards
        # does not depend on which others are in somebody's hand.
        wanted = set(cards)
        return tuple(card for card in self._random.sample(DECK, len(DECK)) if card in wanted)


class Stacked:
    """Puts the chosen cards on top of every shuffle that includes them."""

    def __init__(self, top: Sequence[Card], rest: Chance) -> None:
        self._top = top
        self._rest = rest

    def shuffled(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        top = tuple(card for card in self._top if card in cards)
        return top + self._rest.shuffled(without(cards, top))
