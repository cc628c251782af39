"""What happens in the open test, from its card to its close."""

from texarkana.engine.model.bounded import Name, RealCard
from texarkana.engine.model.cardplay import Reveal, Side
from texarkana.engine.model.cards import Card
from texarkana.engine.model.facts.base import BaseFact, Nature, Why
from texarkana.engine.model.fight import Harm
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.wager import Wager
from texarkana.engine.steps import Step


class Played(BaseFact, frozen=True, tag="played"):
    nature = Nature("held_cards", "undone", secret_of="nobody", told_in=())

    pc: Seat
    card: RealCard | None
    """None when the table plays with real cards."""


class StepReached(BaseFact, frozen=True, tag="step_reached"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    step: Step


class Flipped(BaseFact, frozen=True, tag="flipped"):
    nature = Nature("deck_cards", "undone", secret_of="nobody", told_in=())

    pc: Seat
    card: RealCard
    side: Side


class Stood(BaseFact, frozen=True, tag="stood"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    pc: Seat


class MovedOn(BaseFact, frozen=True, tag="moved_on"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    pc: Seat


class Revealed(BaseFact, frozen=True, tag="revealed"):
    """The outcome is known, and the cards on the table went to the discard pile."""

    nature = Nature("secrets", "undone", secret_of="nobody", told_in=("chronicle",))

    pc: Seat
    reveal: Reveal


class Burned(BaseFact, frozen=True, tag="burned"):
    """The played card will not be replaced, so Will fell by one."""

    nature = Nature("nothing", "undone", secret_of="nobody", told_in=("result",))

    pc: Seat
    why: Why


class WagerSettled(BaseFact, frozen=True, tag="wager_settled"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    test: int
    pc: Seat
    wager: Wager
    won: bool


class Peeked(BaseFact, frozen=True, tag="peeked"):
    nature = Nature("deck_cards", "undone", secret_of="pc", told_in=())

    pc: Seat
    cards: tuple[Card, ...]


class Kept(BaseFact, frozen=True, tag="kept"):
    nature = Nature("held_cards", "undone", secret_of="pc", told_in=("result",))

    pc: Seat
    card: RealCard
    discarded: RealCard


class HarmDone(BaseFact, frozen=True, tag="harm_done"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=("result", "chronicle"))

    harm: Harm
    foe: Name | None
    """Who took it, unless the PC did."""


class Closed(BaseFact, frozen=True, tag="closed"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())


class Cancelled(BaseFact, frozen=True, tag="cancelled"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    pc: Seat


CardplayFact = (
    Played
    | StepReached
    | Flipped
    | Stood
    | MovedOn
    | Revealed
    | Burned
    | WagerSettled
    | Peeked
    | Kept
    | HarmDone
    | Closed
    | Cancelled
)
