"""A campaign's adventures as they are kept: each part apart, under an id."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, get_args

from msgspec import Struct
from msgspec.structs import asdict, replace

from texarkana.engine.model.npc import FIRST, Npc, NpcSheet
from texarkana.engine.model.story import (
    REFERS_TO,
    Adventure,
    AnyPart,
    Cover,
    Kind,
    Part,
    PartKind,
    Scene,
    parts_of,
    public_title,
    relinked,
    title_of,
)
from texarkana.engine.text import fold

Shelves = dict[Kind, dict[str, Any]]
"""By kind, and then by id."""


class Prepared(Struct, frozen=True, dict=True):
    """The rules need only the outline of each part, so a table in play holds no more."""

    shelves: Shelves = {}

    def of(self, kind: Kind) -> Mapping[str, Any]:
        return self.shelves.get(kind, {})

    @property
    def npcs(self) -> Mapping[str, Npc]:
        return self.of("npc")

    @cached_property
    def adventures(self) -> Mapping[str, Cover]:
        """In order. The first needs no cover, so that a Dealer can begin with a scene."""
        covers = dict(self.of("adventure"))
        parts = (
            p for kind, own in self.shelves.items() if kind != "adventure" for p in own.values()
        )
        if FIRST not in covers and (not covers or any(each.adventure == FIRST for each in parts)):
            return {FIRST: Cover()} | covers
        return covers

    @cached_property
    def _ids_by_title(self) -> dict[tuple[Kind, str], list[str]]:
        ids: dict[tuple[Kind, str], list[str]] = {}
        for kind in get_args(PartKind):
            for id_, part in self.of(kind).items():
                ids.setdefault((kind, fold(public_title(part))), []).append(id_)
        return ids

    def named(self, kind: PartKind, title: str, adventure: str) -> Part | None:
        """A title that two adventures share means the one in `adventure`."""
        own, found = self.of(kind), self._ids_by_title.get((kind, fold(title)), [])
        id_ = min(found, key=lambda id_: own[id_].adventure != adventure, default=None)
        return None if id_ is None else Part(kind, id_, public_title(own[id_]))

    def with_more(self, more: Shelves) -> "Prepared":
        shelves = {kind: dict(self.of(kind)) | own for kind, own in more.items()}
        return Prepared(self.shelves | shelves)

    def by_name(self, part: AnyPart) -> AnyPart:
        """As a file has it. A reference to a part that has been deleted is dropped."""

        def name_of(id_: str, key: str) -> str:
            found = (self.of(kind).get(id_) for kind in REFERS_TO[key])
            return next((title_of(each) for each in found if each), "")

        named = relinked(part, name_of)
        return named if isinstance(named, Cover) else replace(named, adventure=FIRST)

    def as_a_file(self, adventure: str) -> Adventure:
        def own(kind: Kind) -> tuple[Any, ...]:
            parts = self.of(kind).values()
            return tuple(self.by_name(each) for each in parts if each.adventure == adventure)

        fields = NpcSheet.__struct_fields__
        return Adventure(
            **asdict(self.by_name(self.of("adventure").get(adventure, Cover()))),
            force=next(iter(own("force")), None),
            scenes=own("scene"),
            npcs=tuple(NpcSheet(*(getattr(npc, field) for field in fields)) for npc in own("npc")),
            handouts=own("handout"),
        )


def outline(part: AnyPart) -> AnyPart:
    bare = replace(part, text="", notes="")
    if isinstance(bare, Scene):
        return replace(bare, npcs=(), handouts=(), tests=(), temptations=(), choices=())
    return bare


def shelved(adventure: Adventure, id_for: Callable[[Kind, str], str]) -> Shelves:
    """Takes it apart. `id_for` gives the id of a part, from its kind and title."""
    parts = parts_of(adventure)
    ids = {(kind, fold(title_of(part))): id_for(kind, title_of(part)) for kind, part in parts}
    home = ids["adventure", fold(adventure.title)]

    def id_of(name: str, key: str) -> str:
        return next(filter(None, (ids.get((kind, fold(name))) for kind in REFERS_TO[key])), "")

    shelves: Shelves = {}
    for kind, part in parts:
        kept = relinked(Npc(**asdict(part)) if kind == "npc" else part, id_of)
        kept = kept if isinstance(kept, Cover) else replace(kept, adventure=home)
        shelves.setdefault(kind, {})[ids[kind, fold(title_of(part))]] = kept
    return shelves
