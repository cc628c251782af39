"""The small values that commands, facts and the state have in common."""

from typing import Literal, get_args

from texarkana.engine.cards import Card, Suit
from texarkana.engine.house import HouseRules
from texarkana.engine.sheet import Trait, Value, Weapon, WeaponKind

Seat = str
"""`DEALER`, `SPECTATOR` or a PC's id. An id never changes and is never used again."""
DEALER: Seat = "dealer"
SPECTATOR: Seat = "spectator"

Step = Literal["play", "respond", "push", "flips", "reward", "keep", "forfeit", "burn", "harm"]
Moment = Step | Literal["between_sessions", "between_tests"]
Outcome = Literal["success", "failure"]
Resolution = Literal["house", "called"]
CardSource = Literal["dealt", "real"]
Count = Literal["will", "luck", "coin", "grit", "injuries"]
Mark = Literal["ready", "used", "overcome"]
Side = Literal["player", "dealer"]
WagerKind = Literal["characteristic", "flaw"]
How = Literal["player", "dealer", "temptation"]
Violence = Literal["shootout", "free_for_all"]
CardAction = Literal["discard", "burn", "swap", "show"]

COUNTS: tuple[Count, ...] = get_args(Count)
DEAD = "Dead"
SITTING_OUT = "Sitting out"


class Settings(Value, frozen=True, omit_defaults=False):
    resolution: Resolution = "house"
    cards: CardSource = "dealt"
    house_rules: HouseRules = HouseRules()
    show_odds: bool = False

    @property
    def house(self) -> bool:
        """Does the house rule decide tests? It cannot see real cards (R)."""
        return self.resolution == "house" and self.cards == "dealt"


class Foe(Value, frozen=True):
    name: str
    weapon: WeaponKind = "fists"
    damage: int = 0
    beast: bool = False
    """An animal, or something supernatural."""


class Fight(Value, frozen=True):
    kind: Violence
    foe: Foe
    weapon: Weapon | None = None


class Terms(Value, frozen=True):
    """T1: all that the table is told of a test. Difficulty and hidden Woe are not here."""

    trumps: tuple[Suit, ...]
    modifier: int = 0
    attempt: str = ""
    stakes: str = ""
    horror: bool = False
    burns: bool = False
    invocation: str = ""
    traits: tuple[Trait, ...] = ()
    helper: Seat | None = None
    help: int = 0
    fight: Fight | None = None

    @property
    def all_trumps(self) -> tuple[Suit, ...]:
        added = tuple(trait.trump for trait in self.traits if trait.trump)
        return tuple(dict.fromkeys(self.trumps + added))

    @property
    def total_modifier(self) -> int:
        return self.modifier + self.help + sum(trait.modifier for trait in self.traits)

    @property
    def no_bust(self) -> bool:
        return any(trait.no_bust for trait in self.traits)

    @property
    def demands_burn(self) -> bool:
        return self.burns or bool(self.invocation) or any(trait.burns for trait in self.traits)


class Wager(Value, frozen=True):
    name: str
    kind: WagerKind
    how: How

    @property
    def by_dealer(self) -> bool:
        return self.how != "player"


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
    difficulty: int
    woe: int
    tally: Tally | None = None
    """Missing when the Dealer called the outcome."""


class Harm(Value, frozen=True):
    damage: int
    injuries: int


class Demand(Value, frozen=True):
    """G: cards that the Dealer is waiting for a player to choose."""

    action: CardAction
    count: int
    reason: str


class Epilogue(Value, frozen=True):
    text: str
    absolved: bool
