"""A campaign's adventure, put together from its documents and taken apart into them."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec.structs import asdict, astuple, replace

from texarkana.engine.errors import Refused
from texarkana.engine.model.facts import Entry
from texarkana.engine.model.npc import Npc, NpcSheet
from texarkana.engine.model.story import Adventure, AnyPart, Cover, parts_of, relinked, title_of
from texarkana.engine.text import fold
from texarkana.files.adventures.adventure import AdventureFile
from texarkana.files.adventures.pictures import Picture
from texarkana.store import campaigns, documents
from texarkana.store.database import Database
from texarkana.store.documents import ONLY, Document
from texarkana.store.kinds import COVER, FORCE, HANDOUTS, NPCS, PICTURES, SCENES, DocumentKind

_PICTURE_ENDING = ".webp"


def adventure_of(db: Database, campaign: str) -> Adventure:
    """As a file has it: parts refer to each other by name, and NPCs have taken no harm."""
    npcs = {each.id: each.body for each in documents.of_kind(db, campaign, NPCS)}
    handouts = {each.id: each.body for each in documents.of_kind(db, campaign, HANDOUTS)}

    def name_of(id_: str, key: str) -> str:
        part = (handouts if key == "handouts" else npcs).get(id_)
        return title_of(part) if part else ""

    force = documents.one(db, campaign, FORCE)
    sheets = (NpcSheet(*astuple(npc)[: len(NpcSheet.__struct_fields__)]) for npc in npcs.values())
    return Adventure(
        **asdict(documents.body_or(Cover(), db, campaign, COVER)),
        force=force.body if force else None,
        scenes=tuple(
            relinked(each.body, name_of) for each in documents.of_kind(db, campaign, SCENES)
        ),
        npcs=tuple(sheets),
        handouts=tuple(handouts.values()),
    )


def as_a_file(db: Database, campaign: str) -> AdventureFile:
    adventure = adventure_of(db, campaign)
    names = {part.picture for part in parts_of(adventure) if part.picture}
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


def add(db: Database, campaign: str, file: AdventureFile, *, keep_cover: bool = False) -> None:
    """All of it or none. A part takes the place of one with its title, and the rest stay."""
    adventure = _with_pictures_named(
        file.adventure, {name: each.name for name, each in file.pictures.items()}
    )
    with db.transaction():
        npcs = _merge(db, campaign, NPCS, [Npc(**asdict(each)) for each in adventure.npcs])
        handouts = _merge(db, campaign, HANDOUTS, adventure.handouts)

        def id_of(name: str, key: str) -> str:
            return (handouts if key == "handouts" else npcs)[fold(name)]

        _merge(db, campaign, SCENES, [relinked(each, id_of) for each in adventure.scenes])
        if adventure.force:
            documents.replace_all(db, campaign, FORCE, [Document(ONLY, adventure.force)])
        if not keep_cover:
            cover = Cover(*astuple(adventure)[: len(Cover.__struct_fields__)])
            documents.replace_all(db, campaign, COVER, [Document(ONLY, cover)])
        add_pictures(db, campaign, file.pictures.values())


def _merge(
    db: Database, campaign: str, kind: DocumentKind[AnyPart], new: Sequence[AnyPart]
) -> dict[str, str]:
    """Returns the id of each, by folded title."""
    merged = {fold(title_of(each.body)): each for each in documents.of_kind(db, campaign, kind)}
    for part in new:
        old = merged.get(fold(title_of(part)))
        if old and isinstance(old.body, Npc):
            part = replace(part, damage=old.body.damage, injuries=old.body.injuries)
        merged[fold(title_of(part))] = Document(old.id if old else documents.new_id(), part)
    documents.replace_all(db, campaign, kind, documents.checked(kind, list(merged.values())))
    return {title: each.id for title, each in merged.items()}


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


def add_pictures(db: Database, campaign: str, pictures: Iterable[Picture]) -> None:
    """One that nothing uses may be in an unsaved form, so it goes only when room is needed."""
    held = set(documents.ids(db, campaign, PICTURES))
    new = {name: Document(name, data) for name, data, _ in pictures if name not in held}
    try:
        documents.add_all(db, campaign, PICTURES, list(new.values()))
    except Refused:
        for unused in held - {part.picture for part in parts_of(adventure_of(db, campaign))}:
            documents.delete(db, campaign, PICTURES, unused)
        documents.add_all(db, campaign, PICTURES, list(new.values()))
