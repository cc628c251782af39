"""K: a round. Once a test's turn has come, its facts are the ordinary ones."""

from typing import Literal

from texarkana.engine.model.bounded import Amount, Difficulty, Line, RealCard
from texarkana.engine.model.cardplay import Terms
from texarkana.engine.model.facts.base import BaseFact, Nature
from texarkana.engine.model.fight import Opponent
from texarkana.engine.model.seats import Seat


class RoundOpened(BaseFact, frozen=True, tag="round_opened"):
    nature = Nature("nothing", "undone", secret_of="dealer", told_in=("chronicle",))
    test: int
    pcs: tuple[Seat, ...]
    terms: Terms
    difficulty: Difficulty
    woe: Amount
    """For each of them."""
    opponent: Opponent | None = None
    rated: bool = False
    option: Line = ""


class PlayedFaceDown(BaseFact, frozen=True, tag="played_face_down"):
    nature = Nature("nothing", "undone", secret_of="pc", told_in=())
    pc: Seat
    card: RealCard


class LeftOut(BaseFact, frozen=True, tag="left_out"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())
    pcs: tuple[Seat, ...]
    why: Literal["no_card", "cancelled"]


class TurnCame(BaseFact, frozen=True, tag="turn_came"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=("chronicle",))
    test: int
    pc: Seat


RoundFact = RoundOpened | PlayedFaceDown | LeftOut | TurnCame
