"""Following an adventure's paths, and playing with the automatic Dealer."""

from texarkana.engine.model.cards import Suit, read_suit
from texarkana.engine.model.commands.base import BaseCommand
from texarkana.engine.model.progress import Pickable
from texarkana.engine.model.value import Value


class Chips(Value, frozen=True):
    who: str
    grit: int = 0
    coin: int = 0
    luck: int = 0
    sit_out: bool = False


class Follow(BaseCommand, tag="follow"):
    """Gives an outcome. With no `option`, it sets keywords or the hour by hand."""

    option: str = ""
    who: str = ""
    text: str = ""
    sign: str = ""
    """W3: what the Woe that was hidden in the test shows as."""
    gain: tuple[str, ...] = ()
    lose: tuple[str, ...] = ()
    show: tuple[str, ...] = ()
    chips: tuple[Chips, ...] = ()
    time: int = 0
    bonus: int = 0
    to: str = ""


class BeginFight(BaseCommand, tag="begin_fight"):
    foes: tuple[str, ...]
    option: str = ""
    who: str = ""


class Present(BaseCommand, tag="present"):
    picks: tuple[Pickable, ...]


class Pick(BaseCommand, tag="pick"):
    option: str
    text: str = ""
    suit: Suit | None = None
    invocation: str = ""

    def __post_init__(self) -> None:
        if self.suit is not None:
            self.suit = read_suit(self.suit)


class DealIn(BaseCommand, tag="deal_in"):
    who: str


class GoWithout(BaseCommand, tag="go_without"):
    who: str


class Skip(BaseCommand, tag="skip"):
    pass


PathCommand = Follow | BeginFight | Present | Pick | DealIn | GoWithout | Skip
