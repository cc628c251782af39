"""Looking for damage, by reading everything that is stored."""

import hashlib
from types import NoneType
from typing import NamedTuple, get_args

from texarkana.engine.audit import impossibility_in
from texarkana.store import campaigns, documents, switches, tokens
from texarkana.store.database import Database, StoreError
from texarkana.store.kinds import KINDS
from texarkana.store.replaying import show_to_every_seat
from texarkana.store.settings import damaged_settings

_TYPES = {"TEXT": str, "INTEGER": int, "BLOB": bytes}


class Damage(NamedTuple):
    campaign: str | None
    """None if it lies in no one campaign."""
    sentence: str


BROKEN_FILE = Damage(None, "The data file is damaged.")


class Checker:
    """It remembers what it found sound, so a later look rebuilds only what has changed."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._sound: dict[str, bytes] = {}

    def damage(self) -> list[Damage]:
        db = self._db
        if db.read("PRAGMA integrity_check") != [("ok",)]:
            return [BROKEN_FILE]
        found = []
        for listing in campaigns.listings(db):
            if problem := self._problem_in(listing.id):
                found.append(Damage(listing.id, f"{listing.name}: {problem}"))
        if db.read("PRAGMA foreign_key_check") or campaigns.any_of_no_known_kind(db):
            found.append(Damage(None, "The list of campaigns is damaged, and one is missing."))
        if damaged_settings(db):
            found.append(Damage(None, "The host's settings are damaged; set them again."))
        return found

    def _problem_in(self, campaign: str) -> str | None:
        try:
            digest = _digest_of_rows(self._db, campaign)
            if self._sound.get(campaign) != digest:
                _read_the_room(self._db, campaign)
                _rebuild(self._db, campaign)
                self._sound[campaign] = digest
        except StoreError as error:
            return str(error)
        return None


def problems(db: Database) -> list[str]:
    """A sentence for each thing that is wrong."""
    return [each.sentence for each in Checker(db).damage()]


def _digest_of_rows(db: Database, campaign: str) -> bytes:
    """Reads every table that has a column for the campaign, so a new table is never overlooked."""
    digest = hashlib.sha256()
    for (table,) in db.read("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"):
        columns = dict(db.read("SELECT name, type FROM pragma_table_info(?)", table))
        key = "id" if table == "campaigns" else "campaign"
        if key not in columns:
            continue
        kinds = [(_TYPES.get(kind, object), NoneType) for kind in columns.values()]
        damaged = _damaged(campaign, f"its {table.replace('_', '-')} table cannot be read")
        try:
            for row in db.rows(f'SELECT * FROM "{table}" WHERE {key} = ?', campaign):
                if not all(map(isinstance, row, kinds)):
                    raise damaged
                digest.update(repr(row).encode())
        except StoreError:
            raise damaged from None
    return digest.digest()


def _read_the_room(db: Database, campaign: str) -> None:
    """All that lies outside the facts."""
    for table, column, known, what in (
        ("documents", "kind", KINDS, "a document"),
        ("tokens", "kind", get_args(tokens.TokenKind), "a token"),
        ("sign_ins", "event", get_args(tokens.Event), "a sign-in"),
    ):
        stored = db.read(f"SELECT DISTINCT {column} FROM {table} WHERE campaign = ?", campaign)
        if any(value not in known for (value,) in stored):
            raise _damaged(campaign, f"{what} cannot be read")
    if not switches.are_sound(db, campaign):
        raise _damaged(campaign, "its safety card or invitation cannot be read")
    for kind, owner in documents.shelves(db, campaign):
        documents.of_kind(db, campaign, kind, owner)


def _rebuild(db: Database, campaign: str) -> None:
    rebuilt = campaigns.load(db, campaign)
    try:
        problem = impossibility_in(rebuilt.state)
        if not problem:
            show_to_every_seat(rebuilt)
    except campaigns.MISFITS:
        raise _damaged(campaign, "its table cannot be shown") from None
    if problem:
        raise StoreError(problem)


def _damaged(campaign: str, how: str) -> StoreError:
    return StoreError(f"Campaign {campaign} is damaged: {how}.")
