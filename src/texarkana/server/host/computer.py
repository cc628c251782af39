"""This computer as the tables use it, with threads, a network and backups."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from texarkana.server.host.backups import AutomaticBackups
from texarkana.server.host.listener import Listener
from texarkana.server.tables import limits
from texarkana.server.tables.computer import Computer
from texarkana.store.database import Database

T = TypeVar("T")


class HostComputer(Computer):
    reachable = True

    def __init__(self, db: Database, listener: Listener) -> None:
        self.listener, self.backups = listener, AutomaticBackups(db)
        self._writer = ThreadPoolExecutor(1, "writer")
        # Each queue of slow work takes one thread at most, and so does loading a campaign.
        self._others = ThreadPoolExecutor(limits.SLOW_QUEUES + 2, "slow")

    async def on_disk(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, job)

    async def aside(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._others, job)

    def back_up(self) -> None:
        self.backups.request()

    def public_addresses(self, saved: str) -> list[str]:
        """The tunnel's while it runs, and the one that the host gave."""
        return [address for address in (self.listener.tunnel.status.address, saved) if address]

    def lan_addresses(self) -> list[str]:
        return self.listener.lan_addresses()

    def close(self) -> None:
        self._others.shutdown(cancel_futures=True)
        self._writer.shutdown()
        self.backups.close()
