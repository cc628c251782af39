"""Paths: what can be done in a scene, and what follows from it. All of this is House."""

from collections.abc import Collection

from msgspec.structs import force_setattr

from texarkana.engine.model.cards import Suit, read_suit
from texarkana.engine.model.value import Value

ALONE = "alone"
"""The keyword that holds while only one PC is present."""
Keywords = tuple[str, ...]


class Upshot(Value, frozen=True):
    """What follows a choice, a success or a failure. The manual calls it an outcome."""

    text: str = ""
    gain: Keywords = ()
    lose: Keywords = ()
    show: tuple[str, ...] = ()
    grit: int = 0
    coin: int = 0
    luck: int = 0
    sit_out: bool = False
    time: int = 0
    to: str = ""

    @property
    def costs(self) -> dict[str, int]:
        changes = {"grit": self.grit, "coin": self.coin, "luck": self.luck}
        return {what: -amount for what, amount in changes.items() if amount < 0}


NOTHING = Upshot()
"""A file or a document leaves out an outcome only if it is this very one."""


class Choice(Upshot, frozen=True):
    label: str = ""
    needs: Keywords = ()
    unless: Keywords = ()


class Passage(Value, frozen=True):
    text: str = ""
    needs: Keywords = ()
    unless: Keywords = ()


class PreparedTest(Value, frozen=True):
    attempt: str = ""
    trumps: tuple[Suit, ...] = ()
    difficulty: int | None = None
    against: str = ""
    stakes: str = ""
    horror: bool = False
    needs: Keywords = ()
    unless: Keywords = ()
    success: Upshot = NOTHING
    failure: Upshot = NOTHING
    forced: bool = False
    everyone: bool = False
    foes: tuple[str, ...] = ()
    bonus: dict[str, int] = {}
    flaws: dict[str, str] = {}
    """Each Flaw that it touches, with its consequence."""
    who: str = ""
    """The one PC that it was written for, if any."""

    def __post_init__(self) -> None:
        force_setattr(self, "trumps", tuple(dict.fromkeys(map(read_suit, self.trumps))))

    def modifier(self, keywords: Collection[str]) -> int:
        return sum(amount for word, amount in self.bonus.items() if word in keywords)


class Temptation(Value, frozen=True):
    flaws: tuple[str, ...] = ()
    lure: str = ""
    consequence: str = ""
    needs: Keywords = ()
    unless: Keywords = ()
    success: Upshot = NOTHING
    failure: Upshot = NOTHING
    difficulty: int = 0
    who: str = ""
    """The one PC that it was written for, if any."""


Option = Choice | PreparedTest | Temptation


def holds(part: Option | Passage, keywords: Collection[str]) -> bool:
    return all(word in keywords for word in part.needs) and not any(
        word in keywords for word in part.unless
    )


def label_of(option: Option) -> str:
    if isinstance(option, PreparedTest):
        return option.attempt or ("A fight" if option.foes else "A test")
    return option.label if isinstance(option, Choice) else option.lure


def upshots_of(option: Option) -> tuple[Upshot, ...]:
    return (option,) if isinstance(option, Choice) else (option.success, option.failure)


def or_nothing(upshot: Upshot) -> Upshot:
    return NOTHING if upshot == NOTHING else upshot


def stays_open(option: Option) -> bool:
    """Any other option is used up once it has an outcome."""
    return isinstance(option, Choice) and bool(option.to)
