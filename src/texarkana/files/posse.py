"""Posse files: one `[[posse]]` table for each PC."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from texarkana.engine.chance import Shuffler
from texarkana.engine.commands import AddPc
from texarkana.engine.errors import Malformed
from texarkana.engine.game import Game
from texarkana.engine.reading import read
from texarkana.engine.sheet import Character
from texarkana.files.text import blaming, read_bytes, read_toml


def read_posse(path: Path) -> list[Character]:
    with blaming(path):
        return _characters(read_bytes(path))


@cache
def ready_made_posse() -> tuple[Character, ...]:
    return tuple(_characters((files(__package__) / "data" / "posse.toml").read_bytes()))


def _characters(data: bytes) -> list[Character]:
    tables = read_toml(data).get("posse")
    if not isinstance(tables, list) or not tables:
        raise Malformed("There are no PCs in this file; begin each one with a [[posse]] line.")
    characters: list[Character] = []
    trial = Game(Shuffler())
    for number, table in enumerate(tables, 1):
        name = table.get("name") if isinstance(table, dict) else None
        with blaming(f"PC {number} ({name})" if name else f"PC {number}"):
            characters.append(read(table, Character))
            trial.do("Dealer", AddPc(characters[-1]))
    return characters
