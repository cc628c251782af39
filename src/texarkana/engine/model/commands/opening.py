"""Asking for a test, opening it and amending it."""

from texarkana.engine.model.cards import Suit
from texarkana.engine.model.commands.base import BaseCommand, read_trumps
from texarkana.engine.model.fight import Foe, Violence
from texarkana.engine.model.value import Value


class Attack(Value, frozen=True):
    kind: Violence
    foe: Foe | None = None
    """Left out when the test is against an NPC."""
    weapon: str = ""


class Ask(BaseCommand, tag="ask"):
    attempt: str = ""


class DropAsk(BaseCommand, tag="drop_ask"):
    who: str


class Open(BaseCommand, tag="open"):
    who: str
    trumps: tuple[Suit, ...] | None = None
    difficulty: int | None = None
    woe: int = 0
    modifier: int = 0
    horror: bool = False
    burns: bool = False
    stakes: str = ""
    attempt: str = ""
    invocation: str = ""
    traits: tuple[str, ...] = ()
    helper: str = ""
    help: int = 0
    violence: Attack | None = None
    against: str = ""
    flaws: tuple[str, ...] | None = None
    touches: tuple[str, ...] = ()
    option: str = ""

    def __post_init__(self) -> None:
        if self.trumps is None and not self.invocation and not self.violence:
            raise ValueError("The field 'trumps' is missing")
        self.trumps = read_trumps(self.trumps)


class OpenRound(BaseCommand, tag="open_round"):
    who: tuple[str, ...]
    trumps: tuple[Suit, ...]
    difficulty: int | None = None
    woe: int = 0
    modifier: int = 0
    horror: bool = False
    stakes: str = ""
    attempt: str = ""
    against: str = ""
    flaws: tuple[str, ...] | None = None
    touches: tuple[str, ...] = ()
    option: str = ""

    def __post_init__(self) -> None:
        self.trumps = read_trumps(self.trumps) or ()


class Tempt(BaseCommand, tag="tempt"):
    who: str
    flaw: str
    difficulty: int = 0
    woe: int = 0
    modifier: int = 0
    horror: bool = False
    stakes: str = ""
    lure: str = ""
    option: str = ""


class Again(BaseCommand, tag="again"):
    who: str


class Amend(BaseCommand, tag="amend"):
    trumps: tuple[Suit, ...] | None = None
    modifier: int | None = None
    traits: tuple[str, ...] | None = None
    helper: str | None = None
    help: int | None = None
    weapon: str | None = None
    who: str = ""
    """Whose test, in a round."""

    def __post_init__(self) -> None:
        self.trumps = read_trumps(self.trumps)


class PointOut(BaseCommand, tag="point_out"):
    name: str


class OfferHelp(BaseCommand, tag="offer_help"):
    pass


OpeningCommand = Ask | DropAsk | Open | OpenRound | Tempt | Again | Amend | PointOut | OfferHelp
