"""Writes to the database, in order and off the event loop.

Writes that arrive while one commit is under way share the next, so a busy server waits for the
disk less often, and an idle one no longer.
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Concatenate, ParamSpec, TypeVar

from texarkana.server.tables.computer import Computer
from texarkana.store.database import Database, StoreError

P = ParamSpec("P")
T = TypeVar("T")
_Job = Callable[[], Any]


class Writer:
    def __init__(self, db: Database, computer: Computer) -> None:
        self._db, self._on_disk = db, computer.on_disk
        self._waiting: dict[asyncio.Future[Any], _Job] = {}
        self._working: asyncio.Task[None] | None = None
        self.last_used = 0.0

    async def __call__(
        self, write: Callable[Concatenate[Database, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns once the write is on disk. It may be tried twice, so must touch nothing else."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting[done] = partial(write, self._db, *args, **kwargs)
        self.last_used = time.monotonic()
        if not self._working or self._working.done():
            self._working = asyncio.create_task(self._work())
        return await done

    async def checkpoint(self) -> None:
        """It loses nothing by failing, so can simply be tried again later."""
        with suppress(StoreError):
            await self._on_disk(self._db.checkpoint)

    async def scrub(self) -> None:
        await self._on_disk(self._db.scrub)

    async def _work(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, {}
            try:
                results = await self._on_disk(partial(self._commit, list(batch.values())))
            except StoreError as error:
                results = [error] * len(batch)
            for done, result in zip(batch, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, Exception):
                    done.set_exception(result)
                else:
                    done.set_result(result)

    def _commit(self, jobs: list[_Job]) -> list[Any]:
        """Each job's result, or its error."""
        began = False
        try:
            with self._db.transaction():
                began = True
                return [job() for job in jobs]
        except Exception as error:
            if len(jobs) == 1 or not began:
                return [error] * len(jobs)
        # One table's trouble must not fail the others.
        return [self._commit([job])[0] for job in jobs]
