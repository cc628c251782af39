"""Keeping documents. Each is saved alone, and a save from a stale copy is refused."""

import hashlib
import re
import secrets
from collections.abc import Sequence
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


def save(
    db: Database,
    campaign: str,
    kind: DocumentKind[T],
    wanted: Document[T],
    *,
    overwrite: bool = False,
) -> Document[T]:
    """`wanted.revision` is that of the copy that was edited, and is empty for a new one."""
    body = kind.checked(wanted.body)
    with db.transaction():
        current = one(db, campaign, kind, wanted.id, wanted.owner)
        if current and current.body == body:  # as when a save is sent twice
            return current
        if not overwrite and wanted.revision != (current.revision if current else ""):
            raise Stale(current)
        if kind.title:
            others = [each for each in of_kind(db, campaign, kind) if each.id != wanted.id]
            _require_distinct(kind, [*(each.body for each in others), body])
        count, last = _count_and_last(db, campaign, kind, wanted.owner)
        _require_room(kind, count + (current is None))
        if kind.most_bytes:
            _require_space(kind, _size_without(db, campaign, kind, wanted.id) + _size_of(body))
        return _write(db, campaign, kind, replace(wanted, body=body), last + 1)


def add_all(db: Database, campaign: str, kind: DocumentKind[T], new: Sequence[Document[T]]) -> None:
    """Ones that the campaign does not have yet, with the room for them measured once."""
    count, last = _count_and_last(db, campaign, kind, "")
    if kind.title:
        _require_distinct(kind, [each.body for each in (*of_kind(db, campaign, kind), *new)])
    _require_room(kind, count + len(new))
    _require_space(kind, _size_without(db, campaign, kind, "") + sum(_size_of(e.body) for e in new))
    for position, each in enumerate(checked(kind, new), last + 1):
        _write(db, campaign, kind, each, position)


def checked(kind: DocumentKind[T], wanted: Sequence[Document[T]]) -> list[Document[T]]:
    """All that one owner has of a kind."""
    _require_room(kind, len(wanted))
    if len({each.id for each in wanted}) < len(wanted):
        raise Refused(f"Two {kind.plural} have the same id.")
    tidied = [replace(each, body=kind.checked(each.body)) for each in wanted]
    _require_distinct(kind, [each.body for each in tidied])
    _require_space(kind, sum(_size_of(each.body) for each in tidied))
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


def _count_and_last(
    db: Database, campaign: str, kind: DocumentKind[Any], owner: Seat
) -> tuple[int, int]:
    """How many there are, and the last position. A deletion leaves a gap, so they can differ."""
    sql = f"SELECT count(*), coalesce(max(position), 0) FROM documents WHERE {_ONE_KIND}"
    [(count, last)] = db.read(sql, campaign, kind.name, owner)
    return count, last


def _require_room(kind: DocumentKind[Any], count: int) -> None:
    if count > kind.most:
        raise Refused(f"A campaign holds at most {kind.most:,} {kind.plural}.")


def _size_of(body: object) -> int:
    return len(msgspec.json.encode(body))


def _size_without(db: Database, campaign: str, kind: DocumentKind[Any], id_: str) -> int:
    sql = f"SELECT total(length(CAST(body AS BLOB))) FROM documents WHERE {_ONE_KIND} AND id != ?"
    return int(db.read(sql, campaign, kind.name, "", id_)[0][0])


def _require_space(kind: DocumentKind[Any], size: int) -> None:
    if kind.most_bytes and size > kind.most_bytes:
        # Bytes are stored as base 64, which is a third longer.
        most = kind.most_bytes * (3 if kind.shape is bytes else 4) // 4 // 1_000_000
        raise Refused(f"A campaign holds at most {most} MB of {kind.plural}.")


def _require_distinct(kind: DocumentKind[T], bodies: Sequence[T]) -> None:
    seen = set()
    for body in bodies if kind.title else ():
        title = kind.title(body) if kind.title else ""
        if (key := (getattr(body, "adventure", ""), fold(title))) in seen:
            raise Refused(f"Two {kind.plural} cannot both be called {title or 'nothing'}.")
        seen.add(key)


def _decoded(kind: DocumentKind[T], body: str) -> T:
    try:
        return msgspec.json.decode(body, type=kind.shape)
    except (msgspec.MsgspecError, UnicodeError):
        raise StoreError(f"The campaign's {kind.plural} are damaged, and cannot be read.") from None
