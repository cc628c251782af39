"""Bringing a data file of an earlier release up to today's format."""

from collections.abc import Callable

from texarkana.store import database, version_1, version_2
from texarkana.store.database import Database

UPGRADES: dict[int, Callable[[Database], None]] = {
    1: version_1.upgrade_folder,
    2: version_2.upgrade_folder,
}
"""By format version, the step that takes it to the next."""


def upgrade(db: Database) -> None:
    with db.transaction():
        for version in range(db.version, database.FORMAT_VERSION):
            UPGRADES[version](db)
            db.write(f"PRAGMA user_version = {version + 1}")
