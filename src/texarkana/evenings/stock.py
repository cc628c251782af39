"""The troubles and trail scenes. Each is an adventure file, with a `[casting]` table besides."""

from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple

from texarkana.files.text import read_toml

RECKONING = "reckoning"
Keys = dict[str, Any]
Basis = Literal["flaw", "any flaw", "contact", "motivation"]


class Trouble(NamedTuple):
    keys: Keys
    roads: list[str]
    """The scenes that the posse reaches by travelling, so that a trail scene can come first."""
    climax: str


class Trail(NamedTuple):
    keys: Keys
    by: Basis
    helps: str
    hurts: str
    """Each is a passage for the climax."""

    @property
    def flaws(self) -> list[str]:
        [scene] = self.keys["scenes"]
        return [flaw for each in scene.get("temptations", ()) for flaw in each["flaws"]]


@cache
def troubles() -> dict[str, Trouble]:
    return {name: Trouble(keys, **keys.pop("casting")) for name, keys in _read("troubles").items()}


@cache
def trail() -> dict[str, Trail]:
    return {name: Trail(keys, **keys.pop("casting")) for name, keys in _read("trail").items()}


def _read(folder: str) -> dict[str, Keys]:
    found = sorted((files(__package__) / "data" / folder).iterdir(), key=lambda each: each.name)
    written = (each for each in found if each.name.endswith(".toml"))
    return {each.name.removesuffix(".toml"): read_toml(each.read_bytes()) for each in written}
