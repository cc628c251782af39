"""The safety card. It takes effect at once, whether or not the disk can take it."""

from contextlib import suppress

from texarkana.server.tables.table import LiveTable
from texarkana.server.tables.writer import Writer
from texarkana.store import switches
from texarkana.store.database import StoreError


class SafetyCards:
    def __init__(self, write: Writer) -> None:
        self._write = write
        self.unsaved: dict[str, LiveTable] = {}
        """The tables whose card the disk has yet to take. They must stay in memory."""

    async def set(self, table: LiveTable, raised: bool) -> None:
        table.paused = raised
        table.wake()
        self.unsaved[table.id] = table
        await self._save(table)
        if not raised:
            await table.let_the_dealer_move()

    async def save_again(self) -> None:
        for table in list(self.unsaved.values()):
            await self._save(table)

    async def _save(self, table: LiveTable) -> None:
        raised = table.paused
        with suppress(StoreError):
            await self._write(switches.set_paused, table.id, raised)
            if table.paused == raised:
                self.unsaved.pop(table.id, None)
