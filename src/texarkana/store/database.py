"""Opening the SQLite file, and turning its failures into sentences."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from typing import Any

from texarkana.engine.errors import TexarkanaError

FILE_NAME = "texarkana.sqlite3"
FORMAT_VERSION = 3
_APPLICATION_ID = int.from_bytes(b"TEXK")
_WAIT_FOR_LOCK = 3.0

_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_BUSY: "another program has it locked",
    sqlite3.SQLITE_CORRUPT: "it is damaged (texarkana restore puts a backup in its place)",
    sqlite3.SQLITE_NOTADB: "it is damaged, or is not a Texarkana file",
    sqlite3.SQLITE_READONLY: "it is read-only",
    sqlite3.SQLITE_CANTOPEN: "it cannot be opened",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_CONSTRAINT: "something else changed this campaign at the same moment",
}


class StoreError(TexarkanaError):
    """The data could not be read or written."""

    def __init__(self, cause: str, file: Path | None = None) -> None:
        super().__init__(f"{file}: {cause}" if file else cause)
        self.cause = cause
        """Without the file's path, which is no help when that is a copy."""


def now() -> int:
    return int(time.time())


class Database:
    """Any thread may use it: each gets a connection of its own."""

    PRAGMAS: tuple[str, ...] = (
        "synchronous = FULL",
        "fullfsync = ON",  # On macOS an ordinary sync leaves the data in the drive's cache.
        "foreign_keys = ON",
        "cache_size = -256",  # In KB. Each thread has its own, and the system caches the file too.
        "secure_delete = ON",  # What is deleted is overwritten, and not just marked as free.
    )

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._local = threading.local()
        self._connections: list[sqlite3.Connection] = []
        make_folder(folder)
        try:
            self._prepare()
        except StoreError as error:
            self.close()
            raise StoreError(error.cause, self.path) from None

    def read(self, sql: str, *values: object) -> list[Any]:
        with _explained():
            return self._connection().execute(sql, values).fetchall()

    def rows(self, sql: str, *values: object) -> Iterator[Any]:
        """One at a time, for more than should be held in memory."""
        with _explained(), closing(self._connection().execute(sql, values)) as cursor:
            yield from cursor

    def write(self, sql: str, *values: object) -> None:
        """On disk at once, unless it is part of a transaction."""
        self.read(sql, *values)

    def write_many(self, sql: str, rows: Sequence[Sequence[object]]) -> None:
        with self.transaction():
            self._connection().executemany(sql, rows)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk when the outermost block ends."""
        with _explained():
            connection = self._connection()
            if connection.in_transaction:
                yield
                return
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                yield

    @property
    def version(self) -> int:
        return int(self.read("PRAGMA user_version")[0][0])

    @property
    def has_wal(self) -> bool:
        """Whether the write-ahead log holds anything."""
        with suppress(OSError):
            return wal_of(self.path).stat().st_size > 0
        return False

    def checkpoint(self) -> bool:
        """Empties the write-ahead log into the file. It gives up at once if that is in use."""
        self.read("PRAGMA busy_timeout = 0")
        try:
            [(busy, _, _)] = self.read("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            self.read(f"PRAGMA busy_timeout = {_WAIT_FOR_LOCK * 1000:.0f}")
        return not busy

    def scrub(self) -> None:
        """Writes the file anew, since rows that SQLite once moved leave scraps behind."""
        self.write("VACUUM")
        self.checkpoint()

    def copy_to(self, target: Path) -> None:
        """A consistent copy, even while others write. It appears only once it is whole."""
        partial = target.with_name(f".{target.name}.partial")
        try:
            partial.unlink(missing_ok=True)
            partial.with_name(f"{partial.name}-journal").unlink(missing_ok=True)
            partial.touch(mode=0o600)
            with _explained():
                self._connection().execute("VACUUM INTO ?", [str(partial)])
            sync(partial)
            partial.replace(target)
        except OSError as error:
            raise StoreError(f"{target} cannot be written ({error.strerror}).") from None
        finally:
            with suppress(OSError):
                partial.unlink()

    def create_missing_tables(self) -> None:
        schema = (files(__package__) / "schema.sql").read_text(encoding="utf-8")
        # executescript would commit first, and so let another process in.
        for statement in schema.split(";"):
            self.write(statement)

    def close(self) -> None:
        for connection in self._connections:
            connection.close()

    def _connection(self) -> sqlite3.Connection:
        if not hasattr(self._local, "connection"):
            connection = sqlite3.connect(
                self.path, timeout=_WAIT_FOR_LOCK, isolation_level=None, check_same_thread=False
            )
            self._connections.append(connection)
            for pragma in self.PRAGMAS:
                connection.execute(f"PRAGMA {pragma}")
            self._local.connection = connection
        connection_of_thread: sqlite3.Connection = self._local.connection
        return connection_of_thread

    def _prepare(self) -> None:
        """Nothing is written until the file is known to be empty or ours."""
        if self._is_empty():
            with self.transaction():
                if self._is_empty():
                    self.create_missing_tables()
                    self.write(f"PRAGMA application_id = {_APPLICATION_ID}")
                    self.write(f"PRAGMA user_version = {FORMAT_VERSION}")
        [(application,)] = self.read("PRAGMA application_id")
        if application != _APPLICATION_ID:
            raise StoreError("This is not a Texarkana file.")
        if self.version > FORMAT_VERSION:
            raise StoreError("This was saved by a newer Texarkana; upgrade to open it.")
        self.read("PRAGMA journal_mode = WAL")

    def _is_empty(self) -> bool:
        return not self.read("SELECT 1 FROM sqlite_master LIMIT 1")


def make_folder(folder: Path) -> None:
    try:
        # Whoever can read the folder can read every hand.
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(
            f"{folder} cannot be used as the data folder ({error.strerror})."
        ) from None


def wal_of(file: Path) -> Path:
    return file.with_name(f"{file.name}-wal")


def sync(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())


@contextmanager
def as_sentence() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        what = error.filename or "The data folder"
        raise StoreError(f"{what} cannot be used ({error.strerror or error}).") from None


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        # Never SQLite's own words, which can quote what is stored.
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        cause = _CAUSES.get(code, "part of it is damaged (texarkana check says which)")
        raise StoreError(f"The data file cannot be used, because {cause}.") from None
