"""Everything that one running server holds: its tables, its host and its way in."""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress

from texarkana.engine.errors import Refused, TexarkanaError
from texarkana.engine.model.facts import Entry
from texarkana.files.adventures.adventure import AdventureFile
from texarkana.server.tables import limits
from texarkana.server.tables.codes import ShortCodes
from texarkana.server.tables.computer import Computer
from texarkana.server.tables.safety import SafetyCards
from texarkana.server.tables.slow import SlowWork
from texarkana.server.tables.table import LiveTable
from texarkana.server.tables.throwaways import Throwaways
from texarkana.server.tables.writer import Writer
from texarkana.store import adventures, campaigns, tokens
from texarkana.store.campaigns import GameKind
from texarkana.store.database import Database
from texarkana.store.settings import read_settings
from texarkana.store.tokens import Holder

IDLE_SECONDS = 600
QUIET_SECONDS = 1


class NotFound(TexarkanaError):
    pass


class ServerState:
    def __init__(self, db: Database, computer: Computer) -> None:
        self.db, self.computer = db, computer
        self.write = Writer(db, computer)
        self.slow = SlowWork(computer)
        self.settings = read_settings(db)
        self.host_key = tokens.new_secret()
        """New at each launch or when the host asks, and never stored."""
        self.codes = ShortCodes()
        self.tables: dict[str, LiveTable] = {}
        self.throwaways = Throwaways(db, self.tables)
        self.safety_cards = SafetyCards(self.write)
        self.strangers_games = limits.for_strangers_new_games()
        self.sockets = self.sockets_signing_in = 0
        self._holders: dict[str, Holder] = {}
        self._loading = asyncio.Lock()

    def holder_of(self, token: str) -> Holder | None:
        """Only this process revokes tokens, so one that its table still admits needs no look-up."""
        digest = tokens.hashed(token)
        holder = self._holders.get(digest)
        if (
            holder
            and holder.campaign in self.tables
            and self.tables[holder.campaign].admits(holder)
        ):
            return holder
        if holder := tokens.holder_of(self.db, token):
            self._holders[digest] = holder
            # Another process may have issued it since the table was read.
            if (table := self.tables.get(holder.campaign)) and not table.admits(holder):
                table.seats_changed()
        return holder

    def count_visit(self, table: LiveTable, holder: Holder) -> None:
        """Once for each request, and for each message on a socket."""
        table.seating.count_request(holder)
        self.throwaways.visit(table)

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
        table = await self.computer.aside(
            lambda: LiveTable(self.db, self.write, listing, self.computer)
        )
        with suppress(TexarkanaError):  # The table must open, so that the host can take the seat.
            await table.let_the_dealer_move()
        return table

    async def create(
        self,
        name: str,
        entries: Sequence[Entry],
        kind: GameKind,
        adventure: AdventureFile | None = None,
    ) -> LiveTable:
        if kind == "campaign":
            self.require_room()
        else:
            for stale in self.throwaways.making_way(kind):
                await self.delete(stale)
        return await self.table(await self.write(adventures.create, name, entries, adventure, kind))

    def require_room(self) -> None:
        if len(campaigns.listings(self.db)) >= limits.CAMPAIGNS:
            raise Refused(f"This server holds its limit of {limits.CAMPAIGNS} campaigns.")

    async def delete(self, campaign: str) -> None:
        async with self._loading:
            await self.write(campaigns.delete, campaign)
            self.safety_cards.unsaved.pop(campaign, None)
            if table := self.tables.pop(campaign, None):
                table.seats_changed()

    async def keep_the_file_whole(self) -> None:
        """In each lull, so that after a crash the data file alone has all but the last moves."""
        while True:
            await asyncio.sleep(QUIET_SECONDS)
            quiet = time.monotonic() - self.write.last_used >= QUIET_SECONDS
            if quiet and self.db.has_wal:
                await self.write.checkpoint()
            await self.safety_cards.save_again()

    def forget_idle_tables(self) -> None:
        self._holders.clear()
        long_ago = time.monotonic() - IDLE_SECONDS
        for table in list(self.tables.values()):
            if (
                table.last_used <= long_ago
                and not table.seating.watchers.all
                and not table.lock.locked()
                and table.id not in self.safety_cards.unsaved
            ):
                del self.tables[table.id]
