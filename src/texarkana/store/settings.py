"""The host's settings, which hold for every campaign. Their shape is stored."""

from typing import TypeVar

import msgspec

from texarkana.engine.model.value import Value
from texarkana.store.database import Database

T = TypeVar("T")


class HostSettings(Value, frozen=True):
    public_url: str = ""
    anyone_creates: bool = False


def read_settings(db: Database) -> HostSettings:
    """Damaged ones give way to the defaults, which let nobody new in."""
    return _read(db, "host", HostSettings, HostSettings()) or HostSettings()


def damaged_settings(db: Database) -> bool:
    return None in (_read(db, "host", HostSettings, HostSettings()), _read(db, "lan", bool, False))


def write_settings(db: Database, settings: HostSettings) -> None:
    db.write("REPLACE INTO settings VALUES ('host', ?)", msgspec.json.encode(settings).decode())


def read_lan(db: Database) -> bool:
    """Whether the host last left "Let phones join" on."""
    return bool(_read(db, "lan", bool, False))


def write_lan(db: Database, on: bool) -> None:
    db.write("REPLACE INTO settings VALUES ('lan', ?)", msgspec.json.encode(on).decode())


def _read(db: Database, name: str, shape: type[T], unset: T) -> T | None:
    """None if it is damaged."""
    rows = db.read("SELECT CAST(body AS BLOB) FROM settings WHERE name = ?", name)
    try:
        return msgspec.json.decode(rows[0][0], type=shape) if rows else unset
    except (msgspec.MsgspecError, UnicodeError):
        return None
