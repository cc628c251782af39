"""Campaigns and their entries."""

import secrets
from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from texarkana.engine.campaign import Campaign
from texarkana.engine.model.facts import Entry, Fact
from texarkana.engine.model.seats import Seat
from texarkana.engine.text import as_name
from texarkana.store.database import Database, StoreError, now

GameKind = Literal["campaign", "practice"]
MISFITS = (LookupError, ValueError, TypeError, AttributeError, AssertionError)
"""What the engine and the views raise on facts that could not have happened."""

_FACTS = msgspec.json.Decoder(tuple[Fact, ...])
_INSERT = "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)"
# The casts keep one damaged campaign from spoiling the whole list.
_LISTING = """
    SELECT id, CAST(name AS BLOB), kind, CAST(coalesce(
        (SELECT at FROM entries WHERE campaign = id ORDER BY number DESC LIMIT 1), created_at
    ) AS INTEGER) AS played_at, CASE WHEN imported THEN CAST(created_at AS INTEGER) END
    FROM campaigns"""


class Listing(msgspec.Struct, omit_defaults=True):
    id: str
    name: str
    kind: GameKind
    played_at: int
    imported_at: int | None = None


def create(
    db: Database,
    name: str,
    entries: Sequence[Entry],
    kind: GameKind = "campaign",
    times: Sequence[int] = (),
) -> str:
    name = as_name(name, "The campaign's name")
    campaign = secrets.token_hex(5)
    times = times or [now()] * len(entries)
    rows = [_row(campaign, entry, None, at) for entry, at in zip(entries, times, strict=True)]
    with db.transaction():
        db.write("INSERT INTO campaigns VALUES (?, ?, ?, ?, 0)", campaign, name, kind, now())
        db.write_many(_INSERT, rows)
    return campaign


def listings(db: Database, kind: GameKind = "campaign") -> list[Listing]:
    """The latest played come first."""
    sql = f"{_LISTING} WHERE kind = ? ORDER BY played_at DESC, rowid DESC"
    return [_listing(*row) for row in db.read(sql, kind)]


def any_of_no_known_kind(db: Database) -> bool:
    return bool(
        db.read("SELECT 1 FROM campaigns WHERE kind NOT IN ('campaign', 'demo', 'practice')")
    )


def delete_temporary(db: Database) -> None:
    """A data folder of format 2 may hold demos too."""
    temporary = "FROM campaigns WHERE kind IN ('demo', 'practice')"
    if db.read(f"SELECT 1 {temporary}"):
        db.write(f"DELETE {temporary}")


def load(db: Database, campaign: str) -> Campaign:
    stored = entries(db, campaign)
    try:
        if not stored or stored[-1].number == len(stored):
            return Campaign().after_all(stored)
    except MISFITS:
        pass
    raise StoreError(f"Campaign {campaign} is damaged: its entries do not fit together.")


def listing(db: Database, campaign: str) -> Listing | None:
    return next((_listing(*row) for row in db.read(f"{_LISTING} WHERE id = ?", campaign)), None)


def rename(db: Database, campaign: str, name: str) -> None:
    db.write(
        "UPDATE campaigns SET name = ? WHERE id = ?", as_name(name, "The campaign's name"), campaign
    )


def delete(db: Database, campaign: str) -> None:
    db.write("DELETE FROM campaigns WHERE id = ?", campaign)


def append(db: Database, campaign: str, entry: Entry, command_id: str | None) -> None:
    db.write(_INSERT, *_row(campaign, entry, command_id, now()))


def has_command(db: Database, campaign: str, seat: Seat, command_id: str) -> bool:
    sql = "SELECT 1 FROM entries WHERE campaign = ? AND seat = ? AND command_id = ?"
    return bool(db.read(sql, campaign, seat, command_id))


def entries(db: Database, campaign: str, start: int = 1, stop: int = 2**62) -> list[Entry]:
    rows = db.read(
        "SELECT number, seat, CAST(facts AS BLOB) FROM entries"
        " WHERE campaign = ? AND number >= ? AND number < ? ORDER BY number",
        campaign,
        start,
        stop,
    )
    try:
        return [Entry(number, seat, _FACTS.decode(facts)) for number, seat, facts in rows]
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        raise StoreError(f"Campaign {campaign} is damaged: an entry cannot be read.") from None


def times(db: Database, campaign: str) -> list[int]:
    sql = "SELECT at FROM entries WHERE campaign = ? ORDER BY number"
    return [at for (at,) in db.read(sql, campaign)]


def _listing(campaign: str, name: bytes, *rest: Any) -> Listing:
    return Listing(campaign, name.decode(errors="replace"), *rest)


def _row(campaign: str, entry: Entry, command_id: str | None, at: int) -> tuple[object, ...]:
    facts = msgspec.json.encode(entry.facts).decode()
    return campaign, entry.number, entry.seat, command_id, at, facts
