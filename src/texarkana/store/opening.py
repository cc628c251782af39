"""Opening a data folder, and first upgrading it if an earlier release wrote it."""

from contextlib import nullcontext
from pathlib import Path

from texarkana.store import backups, database
from texarkana.store.database import Database
from texarkana.store.lock import sole_use_of
from texarkana.store.upgrades import upgrade


def open_folder(folder: Path, *, lock_held: bool = False) -> Database:
    db = Database(folder)
    try:
        if db.version < database.FORMAT_VERSION:
            with nullcontext() if lock_held else sole_use_of(folder):
                backups.back_up(db, "upgrade")
                upgrade(db)
    except BaseException:
        db.close()
        raise
    return db
