"""Mistakes, mended. `campaign.py` applies these, because they need the past."""

from texarkana.engine.model.bounded import Line
from texarkana.engine.model.cards import Card
from texarkana.engine.model.facts.base import BaseFact, Nature
from texarkana.engine.model.seats import Seat


class TakenBack(BaseFact, frozen=True, tag="taken_back"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())


class Rewound(BaseFact, frozen=True, tag="rewound"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    test: int
    pc: Seat
    deck: tuple[Card, ...] | None
    """The new order, if any of the old one had been seen."""
    reason: Line = ""
    round: bool = False


UndoFact = TakenBack | Rewound
