"""What the tables ask of the computer that they run on."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class Computer:
    """This one has no threads, network or backups. `host/` and `browser/` each build on it."""

    reachable = False
    """Can another device come to a table here?"""

    async def on_disk(self, job: Callable[[], T]) -> T:
        """Runs a write, after all those that came before it."""
        return job()

    async def aside(self, job: Callable[[], T]) -> T:
        """Runs slow work where play need not wait for it."""
        return job()

    def back_up(self) -> None:
        """A session has ended."""

    def public_addresses(self, saved: str) -> list[str]:
        return []

    def lan_addresses(self) -> list[str]:
        return []
