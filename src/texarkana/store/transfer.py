"""A whole campaign in one file, to carry between machines. The file holds no token."""

import hashlib
from collections import defaultdict
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from texarkana.engine.errors import Malformed, Refused
from texarkana.engine.model.facts import Entry, Fact
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.value import Value
from texarkana.engine.parsing import read, read_json
from texarkana.engine.text import as_name
from texarkana.store import campaigns, documents, switches, version_1, version_2
from texarkana.store.database import Database
from texarkana.store.documents import Document
from texarkana.store.kinds import KINDS, NPCS, DocumentKind, includes
from texarkana.store.replaying import require_playable

FORMAT, VERSION = "texarkana-campaign", 3
MAX_BYTES = 64_000_000
"""The largest file that is written, and the largest that is read."""


class _Entry(Value, frozen=True):
    seat: Seat
    at: Annotated[int, Meta(ge=0, lt=2**35)]
    facts: Annotated[tuple[Fact, ...], Meta(min_length=1, max_length=200)]


class CampaignFile(Value, frozen=True):
    name: str
    entries: tuple[_Entry, ...]
    paused: bool = False
    documents: dict[str, list[Document[Any]]] = {}


def export(
    db: Database, campaign: str, name: str, *, players_notes: bool, upto: int = 2**62
) -> bytes:
    """The campaign as of entry `upto`."""
    stored = campaigns.entries(db, campaign, stop=upto + 1)
    times = campaigns.times(db, campaign)
    written: dict[str, list[Document[Any]]] = defaultdict(list)
    for kind, owner in documents.shelves(db, campaign):
        if players_notes or includes(kind.readers, DEALER, owner):
            written[kind.name] += documents.of_kind(db, campaign, kind, owner)
    exported = CampaignFile(
        name=name,
        entries=tuple(_Entry(e.seat, at, e.facts) for e, at in zip(stored, times, strict=False)),
        paused=switches.is_paused(db, campaign),
        documents=dict(written),
    )
    content = msgspec.to_builtins(exported)
    file = {"format": FORMAT, "version": VERSION, "sha256": _checksum(content), "campaign": content}
    data = msgspec.json.encode(file) + b"\n"
    if len(data) > MAX_BYTES:
        raise Refused(
            f"This campaign's file would be over {MAX_BYTES // 1_000_000} MB, which is too large to"
            " import. The host can move it with `texarkana backup` and `texarkana restore`."
        )
    return data


def read_export(text: str) -> CampaignFile:
    """Refuses a file that is cut, altered, newer or impossible, before anything is stored."""
    try:
        file = read_json(text)
    except Malformed:
        raise Malformed("This is not a campaign file, or it has been cut short.") from None
    if not isinstance(file, dict) or file.get("format") != FORMAT:
        raise Malformed("This is not a Texarkana campaign file.")
    version = file.get("version")
    if type(version) is int and version > VERSION:
        raise Malformed("This was exported by a newer Texarkana; upgrade to import it.")
    whole = set(file) == {"format", "version", "sha256", "campaign"} and version in range(
        1, VERSION + 1
    )
    if not whole or file["sha256"] != _checksum(file["campaign"]):
        raise Malformed("This file has been altered or damaged since it was exported.")
    content = read(file["campaign"], dict[str, Any])
    exported = read(version_1.upgrade_file(content) if version == 1 else content, CampaignFile)
    as_name(exported.name, "The campaign's name")
    shelves = _shelves(exported)
    require_playable(_entries(exported))
    if version == VERSION:
        return exported
    entries = list(exported.entries)
    for entry in version_2.followed_up_tail(_entries(exported), shelves.get((NPCS, ""), [])):
        entries[entry.number - 1] = replace(entries[entry.number - 1], facts=entry.facts)
    return replace(exported, entries=tuple(entries))


def store(db: Database, exported: CampaignFile) -> str:
    """Under a new id, so that importing twice gives two campaigns."""
    with db.transaction():
        times = [each.at for each in exported.entries]
        campaign = campaigns.create(db, exported.name, _entries(exported), times=times)
        db.write("UPDATE campaigns SET imported = 1 WHERE id = ?", campaign)
        switches.set_paused(db, campaign, exported.paused)
        for (kind, owner), own in _shelves(exported).items():
            documents.replace_all(db, campaign, kind, own, owner)
    return campaign


def _shelves(exported: CampaignFile) -> dict[tuple[DocumentKind[Any], Seat], list[Document[Any]]]:
    """The file's documents, read and checked as if each were being saved."""
    shelves: dict[tuple[DocumentKind[Any], Seat], list[Document[Any]]] = defaultdict(list)
    for name, written in exported.documents.items():
        if name not in KINDS:
            raise Malformed(f"There is no kind of document called '{name[:60]}'.")
        kind = KINDS[name]
        for each in written:
            if not documents.is_id(kind, each.id) or kind.owned != bool(each.owner):
                raise Malformed(f"One of the {kind.plural} has an impossible id or owner.")
            shelves[kind, each.owner].append(replace(each, body=read(each.body, kind.shape)))
    return {shelf: documents.checked(shelf[0], own) for shelf, own in shelves.items()}


def _entries(exported: CampaignFile) -> list[Entry]:
    return [Entry(number, each.seat, each.facts) for number, each in enumerate(exported.entries, 1)]


def _checksum(content: Any) -> str:
    """Of the content and not the bytes, so that an editor's spacing or line ends do no harm."""
    return hashlib.sha256(msgspec.json.encode(content, order="sorted")).hexdigest()
