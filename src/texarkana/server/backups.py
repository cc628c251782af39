"""Backing up by itself when a session ends."""

import asyncio
import logging

from texarkana.store import backups
from texarkana.store.database import Database, StoreError

SECONDS_APART = 60
_log = logging.getLogger("texarkana")


class AutomaticBackups:
    """Sessions that end close together share a backup, which matters on a busy server."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._wanted = False
        self._working: asyncio.Task[None] | None = None

    def request(self) -> None:
        self._wanted = True
        if not self._working or self._working.done():
            self._working = asyncio.create_task(self._work())

    def close(self) -> None:
        if self._wanted:
            self._back_up()

    async def _work(self) -> None:
        while self._wanted:
            await asyncio.to_thread(self._back_up)
            await asyncio.sleep(SECONDS_APART)

    def _back_up(self) -> None:
        self._wanted = False
        try:
            backups.back_up(self._db, "session")
        except StoreError as error:
            _log.error("The automatic backup failed. %s", error)
