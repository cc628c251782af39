"""Tidying what users type, and joining words into sentences."""

import unicodedata
from collections.abc import Collection, Iterable, Sized
from typing import TypeVar

from texarkana.engine.errors import Refused
from texarkana.engine.model.limits import MAX_IN_A_LIST, MAX_LINE, MAX_NAME, MAX_STORY

Some = TypeVar("Some", bound=Sized)

# Composing accents takes time that grows with the square of their number. It at most
# shortens text to a third, so anything longer is past its limit whatever is done to it.
_MOST_SHORTENED = 3


def tidy(text: str, limit: int = MAX_LINE) -> str:
    """One line, with single spaces and composed accents."""
    line = " ".join(text.split())
    return unicodedata.normalize("NFC", line) if len(line) <= limit * _MOST_SHORTENED else line


def fold(name: str) -> str:
    """The form in which two spellings of one name are equal. Phones curl an apostrophe."""
    return tidy(name, MAX_NAME).casefold().replace("’", "'")


def isolated(text: str) -> str:
    """Users' text within a sentence of ours, marked so that it keeps its own direction."""
    if text.isascii() or not {"R", "AL"}.intersection(map(unicodedata.bidirectional, text)):
        return text
    return f"\u2068{text}\u2069"


def find(name: str, among: Collection[str]) -> str | None:
    """The spelling that `among` has for `name`."""
    if name in among:
        return name
    wanted = fold(name)
    return next((each for each in among if fold(each) == wanted), None)


def as_name(text: str, what: str) -> str:
    return as_line(text, what, required=True, limit=MAX_NAME)


def as_line(text: str, what: str, *, required: bool = False, limit: int = MAX_LINE) -> str:
    if not text and not required:
        return ""
    return _checked(tidy(text, limit), what, required, limit)


def as_story(text: str, what: str, *, required: bool = False, limit: int = MAX_STORY) -> str:
    return _checked(text.strip(), what, required, limit)


def _checked(text: str, what: str, required: bool, limit: int) -> str:
    if required and not text:
        raise Refused(f"{what} cannot be empty.")
    if len(text) > limit:
        raise Refused(f"{what} is {len(text)} characters long; the most is {limit}.")
    if not text.isprintable() and any(_is_garbage(letter) for letter in text):
        raise Refused(f"{what} contains a character that cannot be shown.")
    return text


def _is_garbage(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cs") and letter not in "\t\r\n"


def within(value: int, low: int, high: int, what: str) -> int:
    if not low <= value <= high:
        raise Refused(f"{what} must be from {low} to {high}, not {value}.")
    return value


def few(things: Some, what: str, most: int = MAX_IN_A_LIST) -> Some:
    if len(things) > most:
        raise Refused(f"{what} has {len(things)} entries; the most is {most}.")
    return things


def repeated(names: Iterable[str]) -> str | None:
    """The first that is spelled like one before it."""
    seen: set[str] = set()
    for name in names:
        if fold(name) in seen:
            return name
        seen.add(fold(name))
    return None


def listed(words: Iterable[str], joint: str = "and") -> str:
    """Write `a, b and c`."""
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"


def reasoned(text: str, reason: str) -> str:
    return stopped(f"{text.strip()}: {isolated(reason)}" if reason else text.strip())


def stopped(text: str) -> str:
    return text if text.rstrip("\u2069").endswith((".", "!", "?", "…")) else text + "."
