"""Opening a data folder, and first upgrading it if an earlier release wrote it."""

from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path

from texarkana.store import backups, database, version_1, version_2
from texarkana.store.database import Database
from texarkana.store.lock import sole_use_of

UPGRADES: dict[int, Callable[[Database], None]] = {
    1: version_1.upgrade_folder,
    2: version_2.upgrade_folder,
}
"""By format version, the step that takes it to the next."""


def open_folder(folder: Path, *, lock_held: bool = False) -> Database:
    db = Database(folder)
    try:
        if db.version < database.FORMAT_VERSION:
            with nullcontext() if lock_held else sole_use_of(folder):
                _upgrade(db)
    except BaseException:
        db.close()
        raise
    return db


def _upgrade(db: Database) -> None:
    backups.back_up(db, "upgrade")
    with db.transaction():
        for version in range(db.version, database.FORMAT_VERSION):
            UPGRADES[version](db)
        db.write(f"PRAGMA user_version = {database.FORMAT_VERSION}")
