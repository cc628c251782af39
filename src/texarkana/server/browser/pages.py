"""A data file that lies in memory, and tells which of its pages each commit changed.

The browser stores only those, so a move costs the same however large the file has grown.
"""

import struct
from pathlib import Path
from typing import NamedTuple

from texarkana.store.database import FILE_NAME, Database, make_folder, wal_of

# https://sqlite.org/fileformat.html#the_write_ahead_log
_LOG_HEADER, _FRAME_HEADER = struct.Struct(">8xI20x"), struct.Struct(">II16x")


class Changes(NamedTuple):
    pages: dict[int, bytes]
    """By number, from 1."""
    pages_in_all: int


class PagedDatabase(Database):
    # Only an exclusive log needs no shared memory, which a browser lacks.
    PRAGMAS = (
        *Database.PRAGMAS,
        "locking_mode = EXCLUSIVE",
        "journal_mode = WAL",
        "wal_autocheckpoint = 0",
    )

    def __init__(self, folder: Path, stored: bytes) -> None:
        make_folder(folder)
        (folder / FILE_NAME).write_bytes(stored)
        super().__init__(folder)

    def checkpoint(self) -> bool:
        """The log must keep its pages until they have been taken."""
        return False

    def take_changes(self) -> Changes:
        """What has been committed since this was last asked."""
        if not self.has_wal:
            return Changes({}, 0)
        log = wal_of(self.path).read_bytes()
        [size] = _LOG_HEADER.unpack_from(log)
        committed, pending, pages_in_all = dict[int, bytes](), dict[int, bytes](), 0
        for frame in range(_LOG_HEADER.size, len(log), _FRAME_HEADER.size + size):
            number, pages_after_commit = _FRAME_HEADER.unpack_from(log, frame)
            page = frame + _FRAME_HEADER.size
            pending[number] = log[page : page + size]
            if pages_after_commit:
                committed |= pending
                pending, pages_in_all = {}, pages_after_commit
        super().checkpoint()
        return Changes(committed, pages_in_all)

    def go_back_to(self, stored: bytes) -> None:
        self.close()
        self.path.write_bytes(stored)
        self._connections.clear()
        del self._local.connection
