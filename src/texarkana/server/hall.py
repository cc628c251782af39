"""Everything that one running server holds: its tables, its host and its way in."""

import asyncio
import time
from collections.abc import Sequence

from texarkana.engine.errors import Refused, TexarkanaError
from texarkana.engine.facts import Entry
from texarkana.server.codes import ShortCodes
from texarkana.server.listener import Listener
from texarkana.server.table import LiveTable
from texarkana.server.writer import Writer
from texarkana.store import campaigns, papers, tokens
from texarkana.store.campaigns import Kind
from texarkana.store.database import Database

IDLE_SECONDS = 600
MAX_CAMPAIGNS = 1000
MAX_THROWAWAYS = 30


class NotFound(TexarkanaError):
    pass


class Hall:
    def __init__(self, db: Database, listener: Listener) -> None:
        self.db = db
        self.write = Writer(db)
        self.listener = listener
        self.settings = papers.read_settings(db)
        self.host_key = tokens.new_secret()
        """New at each launch, and never stored."""
        self.codes = ShortCodes()
        self.tables: dict[str, LiveTable] = {}
        self._loading = asyncio.Lock()
        campaigns.delete_throwaways(db)

    async def table(self, campaign: str) -> LiveTable:
        if campaign not in self.tables:
            async with self._loading:
                if campaign not in self.tables:
                    self.tables[campaign] = await self._load(campaign)
        table = self.tables[campaign]
        table.last_used = time.monotonic()
        return table

    async def _load(self, campaign: str) -> LiveTable:
        listing = campaigns.listing(self.db, campaign)
        if listing is None:
            raise NotFound("There is no such campaign.")
        return await asyncio.to_thread(LiveTable, self.db, self.write, listing)

    async def create(self, name: str, entries: Sequence[Entry], kind: Kind) -> LiveTable:
        others = campaigns.listings(self.db, kind)
        if kind != "campaign":
            for stale in others[MAX_THROWAWAYS - 1 :]:
                await self.delete(stale.id)
        elif len(others) >= MAX_CAMPAIGNS:
            raise Refused(f"This server holds its limit of {MAX_CAMPAIGNS} campaigns.")
        return await self.table(await self.write(campaigns.create, name, entries, kind))

    async def delete(self, campaign: str) -> None:
        async with self._loading:
            await self.write(campaigns.delete, campaign)
            if table := self.tables.pop(campaign, None):
                table.room_changed()

    def forget_idle_tables(self) -> None:
        long_ago = time.monotonic() - IDLE_SECONDS
        for table in list(self.tables.values()):
            if table.last_used <= long_ago and not table.watchers and not table.lock.locked():
                del self.tables[table.id]
