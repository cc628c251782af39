"""Paths: what can be done in a scene, and what follows from it. All of this is House."""

from collections.abc import Collection
from typing import Annotated

from msgspec.structs import force_setattr

from texarkana.engine.errors import Refused
from texarkana.engine.model.cards import SKULLS, Suit, read_suit
from texarkana.engine.model.limits import MAX_IN_A_LIST
from texarkana.engine.model.value import Value
from texarkana.engine.model.written import (
    Bonus,
    ChipChange,
    Keyword,
    Keywords,
    Paragraphs,
    Rating,
    Sentence,
    SentenceOrNone,
    Title,
    TitleOrNone,
    Titles,
    at_most_a_tableful,
    between,
)

ALONE = "alone"
"""The keyword that holds while only one PC is present."""


def _not_alone(words: tuple[str, ...], place: str) -> tuple[str, ...]:
    if ALONE in words:
        raise Refused(f"{place} cannot name '{ALONE}', which sets itself.")
    return words


def _no_skulls(suits: tuple[Suit, ...], place: str) -> tuple[Suit, ...]:
    if SKULLS in suits:
        raise Refused(f"{place} cannot include Skulls.")
    return suits


class Upshot(Value, frozen=True):
    """What follows a choice, a success or a failure. The manual calls it an outcome."""

    text: Paragraphs = ""
    gain: Annotated[Keywords, _not_alone] = ()
    lose: Annotated[Keywords, _not_alone] = ()
    show: Annotated[Titles, at_most_a_tableful] = ()
    grit: ChipChange = 0
    coin: ChipChange = 0
    luck: ChipChange = 0
    sit_out: bool = False
    time: Annotated[int, between(0, MAX_IN_A_LIST)] = 0
    to: TitleOrNone = ""

    @property
    def costs(self) -> dict[str, int]:
        changes = {"grit": self.grit, "coin": self.coin, "luck": self.luck}
        return {what: -amount for what, amount in changes.items() if amount < 0}


NOTHING = Upshot()
"""A file or a document leaves out an outcome only if it is this very one."""
Result = Annotated[Upshot, lambda upshot, _: NOTHING if upshot == NOTHING else upshot]


class Choice(Upshot, frozen=True):
    label: Sentence = ""
    needs: Keywords = ()
    unless: Keywords = ()


class Passage(Value, frozen=True):
    text: Paragraphs = ""
    needs: Keywords = ()
    unless: Keywords = ()


class PreparedTest(Value, frozen=True):
    attempt: SentenceOrNone = ""
    trumps: Annotated[tuple[Suit, ...], _no_skulls] = ()
    difficulty: Rating | None = None
    against: TitleOrNone = ""
    stakes: SentenceOrNone = ""
    horror: bool = False
    needs: Keywords = ()
    unless: Keywords = ()
    success: Result = NOTHING
    failure: Result = NOTHING
    forced: bool = False
    everyone: bool = False
    foes: Annotated[tuple[Title, ...], at_most_a_tableful] = ()
    bonus: dict[Keyword, Bonus] = {}
    flaws: dict[Title, Paragraphs] = {}
    """Each Flaw that it touches, with its consequence."""
    who: TitleOrNone = ""
    """The one PC that it was written for, if any."""

    def __post_init__(self) -> None:
        force_setattr(self, "trumps", tuple(dict.fromkeys(map(read_suit, self.trumps))))

    def modifier(self, keywords: Collection[str]) -> int:
        return sum(amount for word, amount in self.bonus.items() if word in keywords)


class Temptation(Value, frozen=True):
    flaws: Titles = ()
    lure: SentenceOrNone = ""
    consequence: Paragraphs = ""
    needs: Keywords = ()
    unless: Keywords = ()
    success: Result = NOTHING
    failure: Result = NOTHING
    difficulty: Rating = 0
    who: TitleOrNone = ""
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


def stays_open(option: Option) -> bool:
    """Any other option is used up once it has an outcome."""
    return isinstance(option, Choice) and bool(option.to)
