"""T: one test, from its terms to its outcome."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from texarkana.engine.model.bounded import Amount, Difficulty, Line, Modifier, Name, RealSuit
from texarkana.engine.model.cards import Card, Suit
from texarkana.engine.model.fight import Fight, Opponent
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.sheet import Trait
from texarkana.engine.model.value import Value
from texarkana.engine.model.wager import Wager
from texarkana.engine.steps import Step

Outcome = Literal["success", "failure"]
Side = Literal["player", "dealer"]


class Terms(Value, frozen=True):
    """T1: all that the table is told of a test. Difficulty and hidden Woe are not here."""

    trumps: tuple[RealSuit, ...]
    modifier: Modifier = 0
    attempt: Line = ""
    stakes: Line = ""
    horror: bool = False
    burns: bool = False
    invocation: Name = ""
    traits: tuple[Trait, ...] = ()
    helper: Seat | None = None
    help: Modifier = 0
    fight: Fight | None = None
    against: Name = ""
    """V5: an NPC's name."""
    flaws: tuple[Name, ...] | None = None
    """A3: the only Flaws that a player can choose to resist. None sets no limit."""
    touches: tuple[Name, ...] = ()
    """The Flaws that are pointed out as fitting."""

    @property
    def all_trumps(self) -> tuple[Suit, ...]:
        added = [trait.trump for trait in self.traits if trait.trump]
        return tuple(dict.fromkeys([*self.trumps, *added]))

    @property
    def total_modifier(self) -> int:
        return self.modifier + self.help + sum(trait.modifier for trait in self.traits)

    @property
    def no_bust(self) -> bool:
        return any(trait.no_bust for trait in self.traits)

    @property
    def demands_burn(self) -> bool:
        return self.burns or bool(self.invocation) or any(trait.burns for trait in self.traits)


class FlippedCard(Value, frozen=True):
    card: Card
    side: Side


class Tally(Value, frozen=True):
    """H: the numbers that decided a test. After a bust the Dealer has no card."""

    card: int
    modifier: int
    flip: int | None
    dealer_card: int | None
    edge: int
    bonus: int = 0


class Reveal(Value, frozen=True):
    outcome: Outcome
    difficulty: Difficulty
    woe: Amount
    tally: Tally | None = None
    """Missing when the Dealer called the outcome."""


class Cardplay(Struct):
    """One test. Its id is the number of the entry that opened it."""

    id: int
    pc: Seat
    terms: Terms
    difficulty: Difficulty
    woe: Amount
    opponent: Opponent | None = None
    rated: bool = False
    """V5: the Difficulty is the opponent's rating, and follows the trumps."""
    option: str = ""
    """The key of the prepared test or temptation that it is."""
    answers: str | None = None
    """What the PC had asked for, if this is that test."""
    step: Step = "play"
    pointed_out: tuple[str, ...] = ()
    wager: Wager | None = None
    disallowed_after_card: bool = False
    card: Card | None = None
    flips: tuple[FlippedCard, ...] = ()
    reveal: Reveal | None = None
    burned: bool = False
    peeked: tuple[Card, ...] = ()

    @property
    def on_table(self) -> tuple[Card, ...]:
        if self.reveal or not self.card:
            return ()
        return (self.card, *(flip.card for flip in self.flips))

    @property
    def won(self) -> bool:
        return self.reveal is not None and self.reveal.outcome == "success"


class Round(Struct):
    """K: a queue of ordinary tests. Its id is the number of the entry that opened it."""

    id: int
    pcs: tuple[Seat, ...]
    terms: Terms
    """As it was opened, before anyone's Traits."""
    queue: dict[Seat, Cardplay]
    """The tests whose turn has not come, in order."""
    face_down: dict[Seat, Card] = {}
    settled: tuple[Cardplay, ...] = ()

    def copy(self) -> "Round":
        return replace(self, queue={pc: replace(test) for pc, test in self.queue.items()})
