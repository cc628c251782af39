"""A browser as the tables use it: one thread, a store that is slow to answer, and few libraries."""

import asyncio
from collections.abc import Callable
from contextvars import copy_context
from typing import TypeVar

from texarkana.engine.errors import TexarkanaError
from texarkana.files.adventures.pictures import REDRAW
from texarkana.server.browser.darkroom import Darkroom
from texarkana.server.browser.pages import PagedDatabase
from texarkana.server.browser.worker import Worker
from texarkana.server.tables.computer import Computer
from texarkana.store.database import StoreError

T = TypeVar("T")


class BrowserComputer(Computer):
    def __init__(self, db: PagedDatabase, worker: Worker) -> None:
        self._db, self._worker = db, worker
        self._writing = asyncio.Lock()

    async def on_disk(self, job: Callable[[], T]) -> T:
        """Returns once the browser has stored the write. One that it refuses never happened."""
        async with self._writing:
            result = job()
            pages, count = self._db.take_changes()
            if pages and (
                why := await self._worker.save([*pages], b"".join(pages.values()), count)
            ):
                self._db.go_back_to((await self._worker.load()).to_bytes())
                raise StoreError(why)
            return result

    async def aside(self, job: Callable[[], T]) -> T:
        """Slow work changes nothing, so it is run again once the browser has what it lacked."""
        darkroom, context = Darkroom(self._worker), copy_context()
        context.run(REDRAW.set, darkroom.redrawn)
        while True:
            try:
                result = context.run(job)
            except ModuleNotFoundError as missing:
                if why := await self._worker.install(missing.name or ""):
                    raise TexarkanaError(why) from None
            except TexarkanaError:
                if not await darkroom.develop():
                    raise
            else:
                if not await darkroom.develop():
                    return result
