"""Cards moving, in a test or outside one."""

from typing import Literal

from texarkana.engine.model.bounded import Line, Name, RealCard, Starting
from texarkana.engine.model.cards import Card
from texarkana.engine.model.facts.base import BaseFact, Nature, Why
from texarkana.engine.model.pc import Demand
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.waiting import CardMove


class Shuffled(BaseFact, frozen=True, tag="shuffled"):
    """The deck and the discard pile became this deck, top card first."""

    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    deck: tuple[Card, ...]
    why: Literal["session", "empty", "tool"]
    reason: Line = ""


class Drew(BaseFact, frozen=True, tag="drew"):
    nature = Nature("deck_cards", "undone", secret_of="pc", told_in=("result",))

    pc: Seat
    cards: tuple[RealCard, ...]
    why: Why


class Discarded(BaseFact, frozen=True, tag="discarded"):
    nature = Nature("held_cards", "undone", secret_of="nobody", told_in=("result",))

    pc: Seat
    cards: tuple[RealCard, ...]
    how: Literal["discard", "burn", "swap"]


class Shown(BaseFact, frozen=True, tag="shown"):
    nature = Nature("held_cards", "undone", secret_of="nobody", told_in=())

    pc: Seat
    cards: tuple[RealCard, ...]


class TurnedOver(BaseFact, frozen=True, tag="turned_over"):
    """Flipped from the deck straight onto the discard pile, as part of no test."""

    nature = Nature("deck_cards", "undone", secret_of="nobody", told_in=())

    cards: tuple[RealCard, ...]
    reason: Line


class Instructed(BaseFact, frozen=True, tag="instructed"):
    """R: a player was asked to move real cards."""

    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    pc: Seat
    action: CardMove
    count: Starting


class Demanded(BaseFact, frozen=True, tag="demanded"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    pc: Seat
    demand: Demand


class DemandEnded(BaseFact, frozen=True, tag="demand_ended"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    pc: Seat
    how: Literal["chosen", "random", "waived"]


class PowerUsed(BaseFact, frozen=True, tag="power_used"):
    """An Invocation, or a Trait that burns a card, was used without a test."""

    nature = Nature("nothing", "undone", secret_of="nobody", told_in=("chronicle",))

    pc: Seat
    name: Name


CardFact = (
    Shuffled
    | Drew
    | Discarded
    | Shown
    | TurnedOver
    | Instructed
    | Demanded
    | DemandEnded
    | PowerUsed
)
