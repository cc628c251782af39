"""A test being asked for and opened, and all that comes before its card."""

from typing import Literal

from texarkana.engine.model.bounded import Amount, Difficulty, Line, Name
from texarkana.engine.model.cardplay import Terms
from texarkana.engine.model.facts.base import BaseFact, Nature
from texarkana.engine.model.fight import Opponent
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.wager import Wager


class Asked(BaseFact, frozen=True, tag="asked"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    pc: Seat
    attempt: Line


class AskDropped(BaseFact, frozen=True, tag="ask_dropped"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    pc: Seat


class Opened(BaseFact, frozen=True, tag="opened"):
    nature = Nature("nothing", "undone", secret_of="dealer", told_in=("chronicle",))

    test: int
    pc: Seat
    terms: Terms
    difficulty: Difficulty
    woe: Amount
    opponent: Opponent | None = None
    rated: bool = False
    keeps_ask: bool = False
    """A temptation does not answer what its PC asked for."""
    option: Line = ""


class Amended(BaseFact, frozen=True, tag="amended"):
    nature = Nature("nothing", "undone", secret_of="dealer", told_in=("chronicle",))
    terms: Terms
    pc: Seat = ""
    """Whose test. Only a round needs it."""
    difficulty: Difficulty | None = None
    """If it followed the trumps."""


class PointedOut(BaseFact, frozen=True, tag="pointed_out"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    pc: Seat
    trait: Name


class Invoked(BaseFact, frozen=True, tag="invoked"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    pc: Seat
    wager: Wager


class WagerDropped(BaseFact, frozen=True, tag="wager_dropped"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    pc: Seat
    name: Name
    how: Literal["withdrawn", "disallowed", "disallowed_after_card"]


class HelpOffered(BaseFact, frozen=True, tag="help_offered"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())
    pc: Seat
    test: int


OpeningFact = (
    Asked | AskDropped | Opened | Amended | PointedOut | Invoked | WagerDropped | HelpOffered
)
