"""A table's playbooks as one TOML file."""

from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any, get_args

import tomli_w
from msgspec import to_builtins
from msgspec.structs import replace

from texarkana.engine.checks.playbooks import MONIKERS, NO_SUCH_MONIKER, checked_playbooks
from texarkana.engine.errors import Malformed, Refused
from texarkana.engine.model.limits import MAX_NAME
from texarkana.engine.model.playbooks import Invocation, Playbook, Playbooks
from texarkana.engine.model.sheet import Trait, Weapon, WeaponKind
from texarkana.engine.parsing import read
from texarkana.engine.text import find, listed
from texarkana.files.text import blaming, read_bytes, read_toml

_NAMED_THINGS: dict[str, type[Any]] = {
    "weapons": Weapon,
    "traits": Trait,
    "invocations": Invocation,
}


def our_playbooks_file() -> bytes:
    """As it was written, since its comments say how to change it."""
    return (files(__package__) / "data" / "playbooks.toml").read_bytes()


@cache
def our_playbooks() -> Playbooks:
    """We lack the book's, so every word and number of these is ours."""
    return read_playbooks(our_playbooks_file())


def read_playbooks_file(path: Path) -> Playbooks:
    with blaming(path):
        return read_playbooks(read_bytes(path))


def read_playbooks(data: bytes) -> Playbooks:
    keys = read_toml(data, Playbooks)
    with blaming("'playbooks', each begun with a [[playbooks]] line"):
        entries = read(keys.pop("playbooks", []), list[dict[str, Any]])
    books = tuple(_playbook(entry, number) for number, entry in enumerate(entries, 1))
    try:
        return checked_playbooks(replace(read(keys, Playbooks), playbooks=books))
    except Refused as refusal:
        raise Malformed(str(refusal)) from None


def _playbook(entry: dict[str, Any], number: int) -> Playbook:
    called = str(entry.get("moniker", ""))[:MAX_NAME]
    with blaming(f"'playbooks' #{number}{called and f' ({called})'}"):
        moniker = find(called, MONIKERS)
        if not moniker:
            raise Malformed(NO_SUCH_MONIKER)
        # Each is read alone first, because the error for an unknown suit carries no place.
        for key, shape in _NAMED_THINGS.items():
            things = entry.get(key)
            for place, thing in enumerate(things if isinstance(things, list) else (), 1):
                with blaming(f"'{key}' #{place}"):
                    if shape is Weapon:
                        _require_weapon_kind(thing)
                    read(thing, shape)
        return read(entry | {"moniker": moniker}, Playbook)


def _require_weapon_kind(thing: object) -> None:
    kinds = get_args(WeaponKind)
    if isinstance(thing, dict) and thing.get("kind", kinds[0]) not in kinds:
        raise Malformed(f"'kind' must be {listed(kinds, 'or')}.")


def write_playbooks(playbooks: Playbooks) -> bytes:
    return tomli_w.dumps(to_builtins(playbooks), multiline_strings=True).encode()
