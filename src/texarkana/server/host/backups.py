"""Backing up by itself when a session ends, and telling the host what that finds."""

import asyncio
import logging

from texarkana.store import backups
from texarkana.store.checking import Checker
from texarkana.store.database import Database, StoreError

SECONDS_APART = 60
_log = logging.getLogger("texarkana")


class AutomaticBackups:
    """Sessions that end close together share a backup, which matters on a busy server."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._checker = Checker(db)
        self._failure = ""
        self._wanted = False
        self._working: asyncio.Task[None] | None = None

    def request(self) -> None:
        self._wanted = True
        if not self._working or self._working.done():
            self._working = asyncio.create_task(self._work())

    def warnings(self) -> list[str]:
        """Reads all of the data, so call it off the event loop."""
        try:
            found = [each.sentence for each in self._checker.damage()]
        except StoreError as error:
            found = [str(error)]
        return [*found, self._failure] if self._failure else found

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
            damage = self._checker.damage()
            backups.back_up(self._db, "session", damage)
        except StoreError as error:
            self._failure = f"The automatic backup failed. {error}"
            _log.error(self._failure)
            return
        self._failure = ""
        for each in damage:
            _log.error("The backup holds damage, so earlier ones are kept. %s", each.sentence)
