"""Turning outside data into our types, with errors that a person can act on."""

import re
from typing import Any, TypeVar

import msgspec

from texarkana.engine.errors import Malformed
from texarkana.engine.text import listed

T = TypeVar("T")

_KINDS = {
    "str": "text",
    "int": "a whole number",
    "float": "a number with a fraction",
    "bool": "true or false",
    "array": "a list",
    "object": "a set of named fields",
    "null": "nothing",
}
_LONGEST_QUOTE = 200


def read(data: object, shape: type[T], root: str = "$") -> T:
    """Places in errors are counted from `root`."""
    try:
        value: T = msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        raise Malformed(_in_plain_words(str(error), root)) from None
    except UnicodeError:
        raise Malformed("That contains a character that cannot be read.") from None
    return value


def read_json(text: bytes | str) -> Any:
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Malformed("That is not valid JSON.") from None


def read_fields(text: bytes | str) -> dict[str, Any]:
    """A JSON object."""
    value = read_json(text)
    return value if isinstance(value, dict) else read(value, dict[str, Any])


def _in_plain_words(message: str, root: str) -> str:
    problem, _, path = message.partition(" - at `")
    path = path.strip("`").removeprefix(root).strip("$.")
    # People count from 1.
    path = re.sub(r"\[(\d+)\]", lambda index: f" #{int(index[1]) + 1}", path)
    place = f" in '{path}'" if path else ""
    if len(problem) > _LONGEST_QUOTE:
        problem = problem[:_LONGEST_QUOTE] + "…"
    if match := re.fullmatch(r"Expected `(.*)`, got `(.*)`", problem):
        wanted = [_KINDS.get(kind, kind) for kind in match[1].split(" | ") if kind != "null"]
        subject = f"'{path}'" if path else "It"
        return f"{subject} must be {listed(wanted, 'or')}, not {_KINDS.get(match[2], match[2])}."
    if match := re.fullmatch(r"Expected `\w+` (of length )?([<>])= (.*)", problem):
        bound = f"{'at most' if match[2] == '<' else 'at least'} {match[3]}"
        return f"'{path}' must be {bound}{' long' if match[1] else ''}."
    if match := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.S):
        return f"There is no field called '{match[1]}'{place}."
    if match := re.fullmatch(r"Object missing required field `(.*)`", problem):
        return f"The field '{match[1]}' is missing{place}."
    if match := re.fullmatch(r"Invalid (?:enum )?value (.*)", problem, re.S):
        if path.rpartition(".")[2] == "do":
            return f"There is no command called {match[1]}."
        return f"{match[1]} is not a value that '{path}' can have."
    if "matching regex" in problem:
        return f"That is not a value that '{path}' can have."
    return f"{problem.rstrip('.')}{f' ({place.strip()})' if place else ''}."
