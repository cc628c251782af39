"""Slow work, such as making a PDF. Play never waits for it, nor one campaign for another's."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from texarkana.server.tables import limits
from texarkana.server.tables.computer import Computer
from texarkana.server.tables.table import LiveTable

P = ParamSpec("P")
T = TypeVar("T")
_HOST, _STRANGERS = "host", "strangers"


class SlowWork:
    """Each campaign has a queue. Anyone can start a practice game, so strangers share one."""

    def __init__(self, computer: Computer) -> None:
        self._computer = computer
        self._turns: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._waiting: Counter[str] = Counter()

    async def __call__(
        self, table: LiveTable, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        queue = table.id if table.kind == "campaign" else _STRANGERS
        return await self._run(queue, partial(work, *args, **kwargs))

    async def without_a_table(self, job: Callable[[], T], *, for_the_host: bool) -> T:
        return await self._run(_HOST if for_the_host else _STRANGERS, job)

    async def _run(self, queue: str, job: Callable[[], T]) -> T:
        """Refuses at once if the queue is full, or if there would be too many queues."""
        room = limits.SLOW_JOBS_FOR_STRANGERS if queue == _STRANGERS else limits.SLOW_JOBS_A_TABLE
        if self._waiting[queue] >= room or len({*self._waiting, queue}) > limits.SLOW_QUEUES:
            raise limits.TooOften("Texarkana is busy with other files; try again in a moment.")
        self._waiting[queue] += 1
        try:
            async with self._turns[queue]:
                return await self._computer.aside(job)
        finally:
            self._waiting[queue] -= 1
            if not self._waiting[queue]:
                del self._waiting[queue], self._turns[queue]
