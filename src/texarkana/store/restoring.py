"""Putting a backup in place of the data. Killed at any step, it leaves the old data or the new."""

import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from texarkana.store import backups, campaigns
from texarkana.store.checking import BROKEN_FILE, Checker, Damage
from texarkana.store.database import FILE_NAME, StoreError, as_sentence, sync, wal_of
from texarkana.store.lock import sole_use_of, sole_use_of_backups
from texarkana.store.opening import open_folder

_TRIAL = ".restoring"


class Restored(NamedTuple):
    aside: Path | None
    """Where the data that was there before has been put."""
    damage: list[Damage]


def restore(backup: Path, folder: Path) -> Restored:
    """`backup` is a file, or a folder that holds a data file."""
    trial, current = folder / _TRIAL, folder / FILE_NAME
    with sole_use_of(folder), as_sentence():
        clear_leftovers(folder)
        try:
            _copy_whole(backup / FILE_NAME if backup.is_dir() else backup, trial)
            try:
                damage = _try_out(trial)
            except StoreError as error:
                raise StoreError(f"{backup} cannot be restored. {error.cause}") from None
            aside = _copy_aside(current)
            _remove_wal(current)
            (trial / FILE_NAME).replace(current)
        finally:
            shutil.rmtree(trial, ignore_errors=True)
    return Restored(aside, damage)


def clear_leftovers(folder: Path) -> None:
    """Of a restore or a backup that was killed. The caller has sole use of the folder."""
    shutil.rmtree(folder / _TRIAL, ignore_errors=True)
    backups.clear_leftovers(folder)


def _copy_whole(file: Path, new_folder: Path) -> None:
    """After a crash, the latest moves are only in the write-ahead log."""
    new_folder.mkdir(mode=0o700)
    copy = new_folder / FILE_NAME
    sync(shutil.copyfile(file, copy))
    if wal_of(file).exists():
        sync(shutil.copyfile(wal_of(file), wal_of(copy)))


def _try_out(trial: Path) -> list[Damage]:
    """Leaves all of the data in the one file. Damage is no bar while any campaign is sound."""
    if not (trial / FILE_NAME).stat().st_size:
        raise StoreError("It is empty.")
    with closing(open_folder(trial)) as db:
        damage = Checker(db).damage()
        if BROKEN_FILE in damage:
            raise StoreError(BROKEN_FILE.sentence)
        damaged = [each for each in damage if each.campaign]
        if damaged and len(damaged) == len(campaigns.listings(db)):
            raise StoreError(damaged[0].sentence)
        if not db.checkpoint():
            raise StoreError("Another program has its copy open.")
    return damage


def _copy_aside(current: Path) -> Path | None:
    """Byte for byte, since it may be too damaged to open."""
    files = [each for each in (current, wal_of(current)) if each.exists()]
    if not files:
        return None
    with sole_use_of_backups(current.parent):
        aside = backups.new_path(current.parent, "before-restore")
        partial = aside.with_name(f".{aside.name}.partial")
        try:
            partial.mkdir(mode=0o700)
            for file in files:
                sync(shutil.copyfile(file, partial / file.name))
            return partial.rename(aside)
        finally:
            shutil.rmtree(partial, ignore_errors=True)


def _remove_wal(current: Path) -> None:
    """It would corrupt the new file. It goes into the old one first, in case that stays."""
    if current.exists():
        try:
            with closing(sqlite3.connect(current)) as old:
                old.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except sqlite3.Error as error:
            if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise StoreError(f"{current} is locked, or its disk is full or failing.") from None
        else:
            # The last program to close the file removes its log.
            if wal_of(current).exists():
                raise StoreError(f"Another program has {current} open; close it first.")
    for ending in ("-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            current.with_name(current.name + ending).unlink()
