"""The types of what a Dealer writes. `checks/adventure.py` runs the check that each one carries.

A check takes the value and the words for its place, and returns it tidied or refuses it.
"""

from collections.abc import Callable
from functools import partial
from typing import Annotated, TypeVar

from texarkana.engine.model import limits
from texarkana.engine.text import as_line, as_name, as_story, few, within

T = TypeVar("T")


def between(low: int, high: int) -> Callable[[int, str], int]:
    return lambda value, place: within(value, low, high, place)


def once_each(things: tuple[T, ...], _: str) -> tuple[T, ...]:
    return tuple(dict.fromkeys(things))


def at_most_a_tableful(things: tuple[T, ...], place: str) -> tuple[T, ...]:
    return few(things, place, limits.MAX_FOES)


def as_keyword(word: str, place: str) -> str:
    """In small letters, so that two spellings are one keyword."""
    return as_name(word, place).lower().replace("’", "'")


Title = Annotated[str, as_name]
Titles = Annotated[tuple[Title, ...], once_each]
TitleOrNone = Annotated[str, partial(as_line, limit=limits.MAX_NAME)]
Keyword = Annotated[str, as_keyword]
Keywords = Annotated[tuple[Keyword, ...], once_each]
Sentence = Annotated[str, partial(as_line, required=True)]
SentenceOrNone = Annotated[str, as_line]
Paragraphs = Annotated[str, as_story]
Prose = Annotated[str, partial(as_story, limit=limits.MAX_PROSE)]
Rating = Annotated[int, between(-limits.MAX_DIFFICULTY, limits.MAX_DIFFICULTY)]
Bonus = Annotated[int, between(-limits.MAX_MODIFIER, limits.MAX_MODIFIER)]
ChipChange = Annotated[int, between(-limits.MAX_AMOUNT, limits.MAX_AMOUNT)]
HarmTaken = Annotated[int, between(-limits.MAX_NUMBER, limits.MAX_NUMBER)]
