"""Keeping documents. Each is saved alone, and a save from a stale copy is refused."""

import hashlib
import re
import secrets
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

import msgspec
from msgspec.structs import replace

from texarkana.engine.errors import Refused
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.value import Value
from texarkana.engine.text import fold
from texarkana.store.database import Database, StoreError
from texarkana.store.kinds import KINDS, DocumentKind

T = TypeVar("T")
ONLY = "only"
"""The id of a document that a campaign, or a seat, has just one of."""
_ID = re.compile(r"\w{1,40}", re.ASCII)
_ONE_KIND = "campaign = ? AND kind = ? AND owner = ?"


class Document(Value, Generic[T], frozen=True, omit_defaults=False):
    id: str
    body: T
    owner: Seat = ""
    revision: str = ""
    """A digest of the body, so it is the same wherever the campaign is carried."""


class Stale(Refused):
    def __init__(self, current: Document[Any] | None) -> None:
        super().__init__("That was changed on another device meanwhile.")
        self.current = current


def new_id() -> str:
    return secrets.token_hex(6)


def is_id(kind: DocumentKind[Any], id_: str) -> bool:
    return id_ == ONLY if kind.most == 1 else bool(_ID.fullmatch(id_))


def of_kind(
    db: Database, campaign: str, kind: DocumentKind[T], owner: Seat = ""
) -> list[Document[T]]:
    # SQLite would sort a long story in a file, and so could not read it on a full disk.
    sql = f"SELECT position, id, body, revision FROM documents WHERE {_ONE_KIND}"
    rows = sorted(db.read(sql, campaign, kind.name, owner), key=lambda row: row[0])
    return [Document(id_, _decoded(kind, body), owner, revision) for _, id_, body, revision in rows]


def one(
    db: Database, campaign: str, kind: DocumentKind[T], id_: str = ONLY, owner: Seat = ""
) -> Document[T] | None:
    sql = f"SELECT body, revision FROM documents WHERE {_ONE_KIND} AND id = ?"
    for body, revision in db.read(sql, campaign, kind.name, owner, id_):
        return Document(id_, _decoded(kind, body), owner, revision)
    return None


def body_or(blank: T, db: Database, campaign: str, kind: DocumentKind[T], owner: Seat = "") -> T:
    found = one(db, campaign, kind, ONLY, owner)
    return found.body if found else blank


def shelves(db: Database, campaign: str) -> list[tuple[DocumentKind[Any], Seat]]:
    """Each kind that the campaign has any of, once for each owner."""
    sql = "SELECT DISTINCT kind, owner FROM documents WHERE campaign = ? ORDER BY kind, owner"
    return [(KINDS[kind], owner) for kind, owner in db.read(sql, campaign) if kind in KINDS]


def ids(db: Database, campaign: str, kind: DocumentKind[Any]) -> list[str]:
    sql = f"SELECT id FROM documents WHERE {_ONE_KIND} ORDER BY position"
    return [id_ for (id_,) in db.read(sql, campaign, kind.name, "")]


def revisions(db: Database, campaign: str, kind: DocumentKind[Any], owner: Seat) -> list[str]:
    sql = f"SELECT id || revision FROM documents WHERE {_ONE_KIND} ORDER BY position"
    return [text for (text,) in db.read(sql, campaign, kind.name, owner)]


def save(db: Database, campaign: str, kind: DocumentKind[T], wanted: Document[T]) -> Document[T]:
    """`wanted.revision` is that of the copy that was edited, and is empty for a new one."""
    with db.transaction():
        current = one(db, campaign, kind, wanted.id, wanted.owner)
        if current and current.body == kind.checked(wanted.body):  # as when a save is sent twice
            return current
        if wanted.revision != (current.revision if current else ""):
            raise Stale(current)
        return put_all(db, campaign, kind, [wanted], wanted.owner)[0]


def change(
    db: Database, campaign: str, kind: DocumentKind[T], blank: T, changed: Callable[[T], T]
) -> None:
    """It is read inside the write, so two people who change it at once lose nothing."""
    put_all(db, campaign, kind, [Document(ONLY, changed(body_or(blank, db, campaign, kind)))])


def put_all(
    db: Database, campaign: str, kind: DocumentKind[T], new: Sequence[Document[T]], owner: Seat = ""
) -> list[Document[T]]:
    """Each goes after the others, unless its id is there already. All fit, or none is stored."""
    shelf = campaign, kind.name, owner
    with db.transaction():
        [(last,)] = db.read(f"SELECT max(position) FROM documents WHERE {_ONE_KIND}", *shelf)
        places = enumerate(checked(kind, new), (last or 0) + 1)
        saved = [_write(db, campaign, kind, each, position) for position, each in places]
        sizes = db.read(
            f"SELECT length(CAST(body AS BLOB)) FROM documents WHERE {_ONE_KIND}", *shelf
        )
        _require_room(kind, [size for (size,) in sizes])
        if kind.title:
            _require_distinct(kind, of_kind(db, campaign, kind))
    return saved


def checked(kind: DocumentKind[T], wanted: Sequence[Document[T]]) -> list[Document[T]]:
    """Tidied, and with nothing wrong among themselves."""
    _require_room(kind, [len(msgspec.json.encode(each.body)) for each in wanted])
    if len({each.id for each in wanted}) < len(wanted):
        raise Refused(f"Two {kind.plural} have the same id.")
    tidied = [replace(each, body=kind.checked(each.body)) for each in wanted]
    _require_distinct(kind, tidied)
    return tidied


def replace_all(
    db: Database,
    campaign: str,
    kind: DocumentKind[T],
    wanted: Sequence[Document[T]],
    owner: Seat = "",
) -> None:
    """They are taken as they are, so pass them through `checked` first."""
    with db.transaction():
        db.write(f"DELETE FROM documents WHERE {_ONE_KIND}", campaign, kind.name, owner)
        for position, each in enumerate(wanted, 1):
            _write(db, campaign, kind, replace(each, owner=owner), position)


def reorder(db: Database, campaign: str, kind: DocumentKind[Any], wanted: Sequence[str]) -> None:
    """One that is not named, having been added meanwhile, goes after those that are."""
    order = dict.fromkeys([*wanted, *ids(db, campaign, kind)])
    db.write_many(
        f"UPDATE documents SET position = ? WHERE {_ONE_KIND} AND id = ?",
        [(place, campaign, kind.name, "", id_) for place, id_ in enumerate(order, 1)],
    )


def delete(
    db: Database, campaign: str, kind: DocumentKind[Any], id_: str = ONLY, owner: Seat = ""
) -> None:
    db.write(f"DELETE FROM documents WHERE {_ONE_KIND} AND id = ?", campaign, kind.name, owner, id_)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def _write(
    db: Database, campaign: str, kind: DocumentKind[T], document: Document[T], position: int
) -> Document[T]:
    """One that is already there keeps its position."""
    text = msgspec.json.encode(document.body).decode()
    saved = replace(document, revision=digest(text))
    db.write(
        "INSERT INTO documents VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (campaign, kind, owner, id)"
        " DO UPDATE SET revision = excluded.revision, body = excluded.body",
        *(campaign, kind.name, saved.owner, saved.id, position, saved.revision, text),
    )
    return saved


def _require_room(kind: DocumentKind[Any], sizes: list[int]) -> None:
    if len(sizes) > kind.most:
        raise Refused(f"A campaign holds at most {kind.most:,} {kind.plural}.")
    if kind.most_bytes and sum(sizes) > kind.most_bytes:
        # Bytes are stored as base 64, which is a third longer.
        most = kind.most_bytes * (3 if kind.shape is bytes else 4) // 4 // 1_000_000
        raise Refused(f"A campaign holds at most {most} MB of {kind.plural}.")


def _require_distinct(kind: DocumentKind[T], all_of_them: Sequence[Document[T]]) -> None:
    seen = set()
    for each in all_of_them if kind.title else ():
        title = kind.title(each.body) if kind.title else ""
        if (key := (getattr(each.body, "adventure", ""), fold(title))) in seen:
            raise Refused(f"Two {kind.plural} cannot both be called {title or 'nothing'}.")
        seen.add(key)


def _decoded(kind: DocumentKind[T], body: str) -> T:
    try:
        return msgspec.json.decode(body, type=kind.shape)
    except (msgspec.MsgspecError, UnicodeError):
        raise StoreError(f"The campaign's {kind.plural} are damaged, and cannot be read.") from None
