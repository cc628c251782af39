"""A campaign's adventures, put together from their documents and taken apart into them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import chain, count
from typing import Any

from msgspec.structs import replace

from texarkana.engine.errors import Refused
from texarkana.engine.model.facts import Entry
from texarkana.engine.model.limits import MAX_NAME
from texarkana.engine.model.prepared import Prepared, Shelves, shelved
from texarkana.engine.model.story import Adventure, AnyPart, Kind, Scene, parts_of, title_of
from texarkana.engine.text import fold
from texarkana.files.adventures.adventure import AdventureFile
from texarkana.files.adventures.pictures import Picture
from texarkana.store import campaigns, documents
from texarkana.store.database import Database
from texarkana.store.documents import Document
from texarkana.store.kinds import COVER, PARTS, PICTURES, SCENES

_PICTURE_ENDING = ".webp"


def whole(db: Database, campaign: str) -> Prepared:
    """With all of the writing."""
    shelves = {name: documents.of_kind(db, campaign, kind) for name, kind in PARTS.items()}
    return Prepared({name: {each.id: each.body for each in own} for name, own in shelves.items()})


def as_a_file(db: Database, campaign: str, id_: str) -> AdventureFile:
    adventure = whole(db, campaign).as_a_file(id_)
    names = {part.picture for _, part in parts_of(adventure) if part.picture}
    found = {name: data for name in sorted(names) if (data := picture(db, campaign, name))}
    return AdventureFile(
        _with_pictures_named(adventure, {name: name + _PICTURE_ENDING for name in found}),
        {name + _PICTURE_ENDING: Picture(name, data) for name, data in found.items()},
    )


def create(
    db: Database,
    name: str,
    entries: Sequence[Entry],
    file: AdventureFile | None,
    kind: campaigns.GameKind = "campaign",
) -> str:
    """A new campaign, with an adventure or without."""
    with db.transaction():
        campaign = campaigns.create(db, name, entries, kind)
        if file:
            add(db, campaign, file)
    return campaign


def counterparts(adventure: Adventure, had: Prepared) -> dict[tuple[Kind, str], str]:
    """The id of each part that an import would update, by its kind and folded title in the file."""
    covers = had.of("adventure").items()
    home = next((id_ for id_, cover in covers if fold(cover.title) == fold(adventure.title)), None)
    found: dict[tuple[Kind, str], str] = {}
    for kind, own in had.shelves.items():
        for id_, part in own.items():
            if getattr(part, "adventure", id_) == home:
                renamed = adventure.force if kind == "force" and adventure.force else part
                found[kind, fold(title_of(renamed))] = id_
    return found


def add(db: Database, campaign: str, file: AdventureFile, in_forms: Collection[str] = ()) -> None:
    """Adds it, or updates the one with its title. What the file does not mention stays."""
    names = {name: each.name for name, each in file.pictures.items()}
    with db.transaction():
        had = whole(db, campaign)
        ids = counterparts(file.adventure, had)
        new = shelved(
            _with_pictures_named(file.adventure, names),
            lambda kind, title: ids.get((kind, fold(title))) or documents.new_id(),
        )
        for (kind, title), id_ in ids.items():
            if part := new.get(kind, {}).get(id_):
                keys = set(file.mentioned.get((kind, title), ())) - {"adventure"}
                new[kind][id_] = replace(had.of(kind)[id_], **{k: getattr(part, k) for k in keys})
        shelve(db, campaign, new)
        add_pictures(db, campaign, file.pictures.values(), in_forms)


def shelve(db: Database, campaign: str, new: Shelves) -> None:
    """A part whose id is there already keeps its place."""
    for name, own in new.items():
        documents.put_all(db, campaign, PARTS[name], [Document(*each) for each in own.items()])


def add_scenes(db: Database, campaign: str, adventure: str, scenes: Iterable[Scene]) -> None:
    """A title that is taken gets a number, so that pasting never replaces a scene."""
    had = (each.body for each in documents.of_kind(db, campaign, SCENES))
    taken, new = {fold(each.title) for each in had if each.adventure == adventure}, []
    for scene in scenes:
        numbered = (f"{scene.title[: MAX_NAME - 6]} ({n})" for n in count(2))
        title = next(each for each in chain([scene.title], numbered) if fold(each) not in taken)
        taken.add(fold(title))
        new.append(Document(documents.new_id(), replace(scene, title=title, adventure=adventure)))
    documents.put_all(db, campaign, SCENES, new)


def delete(db: Database, campaign: str, adventure: str) -> None:
    """With all of its parts."""
    for kind in PARTS.values():
        for each in documents.of_kind(db, campaign, kind):
            if (each.id if kind is COVER else each.body.adventure) == adventure:
                documents.delete(db, campaign, kind, each.id)


def _with_pictures_named(adventure: Adventure, names: Mapping[str, str]) -> Adventure:
    def renamed(part: AnyPart) -> AnyPart:
        return replace(part, picture=names.get(part.picture, ""))

    return replace(
        renamed(adventure),
        force=adventure.force and renamed(adventure.force),
        scenes=tuple(map(renamed, adventure.scenes)),
        npcs=tuple(map(renamed, adventure.npcs)),
        handouts=tuple(map(renamed, adventure.handouts)),
    )


def picture(db: Database, campaign: str, name: str) -> bytes | None:
    found = documents.one(db, campaign, PICTURES, name)
    return found.body if found else None


def add_pictures(
    db: Database, campaign: str, pictures: Iterable[Picture], in_forms: Collection[str] = ()
) -> None:
    """One that no part uses goes only when room is needed, and not while a form may hold it."""
    held = set(documents.ids(db, campaign, PICTURES))
    new = {each.name: Document(each.name, each.data) for each in pictures if each.name not in held}
    try:
        documents.put_all(db, campaign, PICTURES, list(new.values()))
    except Refused:
        parts: Iterable[Any] = (
            p for own in whole(db, campaign).shelves.values() for p in own.values()
        )
        for unused in held - {part.picture for part in parts} - set(in_forms):
            documents.delete(db, campaign, PICTURES, unused)
        documents.put_all(db, campaign, PICTURES, list(new.values()))
