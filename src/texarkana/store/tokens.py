"""Who holds which seat. Only a hash of each token is stored."""

import hashlib
import secrets
from typing import Literal, NamedTuple, get_args

from texarkana.engine.errors import Refused
from texarkana.engine.model.seats import DEALER, SPECTATOR, Seat
from texarkana.store.database import Database, now

MAX_DEVICES = 20
MAX_LINKS = 20

TokenKind = Literal["device", "script", "link"]
Event = Literal["joined", "replaced", "signed_out"]


class Holder(NamedTuple):
    hash: str
    campaign: str
    seat: Seat
    kind: TokenKind


class SignIn(NamedTuple):
    seat: Seat
    event: Event
    at: int
    serial: int
    """How many such events this seat has had, so that two in one second still differ."""


def new_secret() -> str:
    return secrets.token_hex(20)


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue(db: Database, campaign: str, seat: Seat, kind: TokenKind, token: str = "") -> str:
    token = token or new_secret()
    db.write(
        "INSERT INTO tokens SELECT ?1, ?2, ?3, ?4, coalesce(max(serial), 0) + 1"
        " FROM tokens WHERE campaign = ?2 AND seat = ?3",
        *(hashed(token), campaign, seat, kind),
    )
    return token


def holder_of(db: Database, token: str, *, link: bool = False) -> Holder | None:
    sql = "SELECT hash, campaign, seat, kind FROM tokens WHERE hash = ? AND (kind = 'link') = ?"
    return next((Holder(*row) for row in db.read(sql, hashed(token), link)), None)


def stands(db: Database, holder: Holder) -> bool:
    return bool(db.read("SELECT 1 FROM tokens WHERE hash = ?", holder.hash))


def new_link(db: Database, campaign: str, seat: Seat, *, keep_earlier: bool = False) -> str:
    """A link that works once."""
    with db.transaction():
        _revoke(db, campaign, seat, "link", but_latest=MAX_LINKS - 1 if keep_earlier else 0)
        return issue(db, campaign, seat, "link")


def use_link(db: Database, link: str, *, quietly: bool = False) -> str | None:
    with db.transaction():
        holder = holder_of(db, link, link=True)
        if not holder:
            return None
        db.write("DELETE FROM tokens WHERE hash = ?", holder.hash)
        return seat_device(db, holder.campaign, holder.seat, quietly=quietly)


def seat_device(
    db: Database, campaign: str, seat: Seat, token: str = "", *, quietly: bool = False
) -> str:
    """A hand has one device, so a new one signs out the old. Other seats can have several.

    `quietly` leaves it unannounced, unless it puts somebody out of the seat.
    """
    with db.transaction():
        held = [each for each in holders(db, campaign) if each.seat == seat]
        if len(held) >= MAX_DEVICES:
            if seat != DEALER:
                raise Refused(f"That seat has its limit of {MAX_DEVICES} devices; sign some out.")
            # The host must always be able to get back in, so the Dealer's oldest device makes way.
            devices = sum(each.kind == "device" for each in held)
            replaced = _revoke(db, campaign, seat, "device", but_latest=devices - 1)
        elif seat in (DEALER, SPECTATOR):
            replaced = False
        else:
            _revoke(db, campaign, seat, "link")
            replaced = _revoke(db, campaign, seat, "device")
        if replaced or not quietly:
            _announce(db, campaign, seat, "replaced" if replaced else "joined")
        return issue(db, campaign, seat, "device", token)


def sign_out(db: Database, campaign: str, seat: Seat, sparing: Holder) -> None:
    with db.transaction():
        sql = "DELETE FROM tokens WHERE campaign = ? AND seat = ? AND hash != ?"
        db.write(sql, campaign, seat, sparing.hash)
        _announce(db, campaign, seat, "signed_out")


def holders(db: Database, campaign: str) -> list[Holder]:
    sql = "SELECT hash, campaign, seat, kind FROM tokens WHERE campaign = ? AND kind != 'link'"
    return [Holder(*row) for row in db.read(sql, campaign)]


def latest_sign_ins(db: Database, campaign: str) -> list[SignIn]:
    """One for each seat, so that no flood of others can push a seat's out of sight."""
    sql = (
        "SELECT seat, event, at, count(*), max(rowid) AS latest FROM sign_ins"
        " WHERE campaign = ? GROUP BY seat ORDER BY latest"
    )
    # A damaged one is for `check` to report, and must not stop the table.
    found = [SignIn(*row[:4]) for row in db.read(sql, campaign)]
    return [each for each in found if each.event in get_args(Event)]


def _revoke(db: Database, campaign: str, seat: Seat, kind: TokenKind, but_latest: int = 0) -> bool:
    sql = (
        "SELECT hash FROM tokens WHERE campaign = ? AND seat = ? AND kind = ? ORDER BY serial DESC"
    )
    found = db.read(sql, campaign, seat, kind)[but_latest:]
    db.write_many("DELETE FROM tokens WHERE hash = ?", found)
    return bool(found)


def _announce(db: Database, campaign: str, seat: Seat, event: Event) -> None:
    db.write("INSERT INTO sign_ins VALUES (?, ?, ?, ?)", campaign, seat, event, now())
