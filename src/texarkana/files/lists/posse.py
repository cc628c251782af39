"""A posse, from a file or from pasted rows."""

import re
from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar, get_args

from msgspec.structs import asdict

from texarkana.engine.checks.sheets import checked_sheet
from texarkana.engine.errors import Malformed
from texarkana.engine.model.cards import SKILLS, Suit
from texarkana.engine.model.limits import MAX_POSSE, MAX_STARTING
from texarkana.engine.model.sheet import Character, Moniker, Rating, Resources, Sheet, Trait, Weapon
from texarkana.engine.parsing import read
from texarkana.engine.text import find
from texarkana.files.lists.cells import Cells, Listed, read_list
from texarkana.files.lists.grids import excerpt
from texarkana.files.lists.layout import Layout
from texarkana.files.text import blaming, read_bytes

K = TypeVar("K")
T = TypeVar("T")

_RESOURCES = Resources.__struct_fields__
_LAYOUT = Layout(
    "posse",
    required=("name", *_RESOURCES),
    optional=(*(f for f in Sheet.__struct_fields__ if f not in ("name", "off_limits")), *SKILLS),
    aliases=dict.fromkeys(("pc", "pc name", "character", "character name"), "name"),
)
_MONIKERS: dict[str, Moniker] = {each: each for each in get_args(Moniker) if each} | {
    "Kid": "The Kid"
}
_RATINGS: dict[str, Rating | None] = {each: each for each in get_args(Rating)}
_WEAPON = re.compile(r"(.+)\(\s*(fists|melee|firearm)\s+(\d{1,3})\s*\)", re.IGNORECASE)


def read_posse(data: bytes, beside: Collection[str] = ()) -> Listed[Character]:
    """`beside` names the PCs that the campaign already has."""
    return read_list(data, _LAYOUT, partial(_character, beside))


def read_posse_file(path: Path) -> Listed[Character]:
    with blaming(path):
        return read_posse(read_bytes(path))


@cache
def ready_made_posse() -> tuple[Character, ...]:
    return tuple(read_posse((files("texarkana.files") / "data" / "posse.toml").read_bytes()).items)


def _character(beside: Collection[str], cells: Cells, earlier: Sequence[Character]) -> Character:
    name = cells.text("name", required=True)
    resources = {what: cells.number(what, 1, MAX_STARTING) for what in _RESOURCES}
    sheet = Sheet(
        name=name,
        moniker=cells.choice("moniker", _MONIKERS, ""),
        motivation=cells.text("motivation"),
        background=cells.text("background"),
        characteristics=cells.names("characteristics"),
        flaws=cells.names("flaws"),
        invocations=cells.names("invocations"),
        cues=_nested(cells, "cues", dict[str, str]),
        ratings=_ratings(cells),
        traits=_each(cells, "traits", _trait),
        weapons=_each(cells, "weapons", _weapon),
        equipment=cells.text("equipment"),
        contact=cells.text("contact"),
        contact_rating=cells.choice("contact_rating", _RATINGS, None),
    )
    others = [*beside, *(each.name for each in earlier)]
    if len(others) == MAX_POSSE or (not earlier and len(others) > MAX_POSSE):
        cells.errors.append(f"A campaign holds at most {MAX_POSSE} PCs.")
    if name and len(others) < MAX_POSSE:
        with cells.noting():
            cues, sheet = sheet.cues, checked_sheet(sheet, others)
            cells.notes += [
                f"The cue for '{excerpt(each)}' was left out: the PC has nothing of that name."
                for each in cues
                if not find(each, sheet.invokable)
            ]
    fields: dict[str, Any] = asdict(sheet) | resources
    return Character(**fields)


def _nested(cells: Cells, field: str, shape: type[dict[K, T]]) -> dict[K, T]:
    with cells.noting(field):
        value = cells.value(field) or {}
        try:
            return read(value, shape)
        except Malformed as error:
            raise Malformed(f"cannot be read. {error}") from None
    return {}


def _ratings(cells: Cells) -> dict[Suit, Rating]:
    """From a table of them, or from a column for each suit."""
    ratings = _nested(cells, "ratings", dict[Suit, Rating])
    return ratings | {
        suit: rating for suit in SKILLS if (rating := cells.choice(suit, _RATINGS, None))
    }


def _each(cells: Cells, field: str, read_one: Callable[[object], T]) -> tuple[T, ...]:
    found = []
    for item in cells.items(field):
        with cells.noting(field):
            found.append(read_one(item))
    return tuple(found)


def _trait(item: object) -> Trait:
    return Trait(item) if isinstance(item, str) else read(item, Trait)


def _weapon(item: object) -> Weapon:
    if not isinstance(item, str):
        return read(item, Weapon)
    if match := _WEAPON.fullmatch(item.strip()):
        name, kind, damage = match.groups()
        return read({"name": name, "kind": kind.lower(), "damage": int(damage)}, Weapon)
    raise Malformed(
        f"are written like 'Colt (firearm 3)', with fists, melee or firearm, not '{excerpt(item)}'"
    )
