"""Which practice games may make way for new ones."""

import time
from collections.abc import Mapping

from texarkana.engine.errors import Refused
from texarkana.server.tables import limits
from texarkana.server.tables.table import LiveTable
from texarkana.store import campaigns
from texarkana.store.campaigns import GameKind
from texarkana.store.database import Database


class Throwaways:
    def __init__(self, db: Database, tables: Mapping[str, LiveTable]) -> None:
        self._db, self._tables = db, tables
        self._visited: dict[str, float] = {}

    def visit(self, table: LiveTable) -> None:
        if table.kind != "campaign":
            self._visited[table.id] = time.monotonic()

    def making_way(self, kind: GameKind) -> list[str]:
        """Those to delete, so that one more fits. A game that someone is playing never goes."""
        games = [each.id for each in reversed(campaigns.listings(self._db, kind))]
        too_many = max(0, len(games) + 1 - limits.TEMPORARY_GAMES)
        long_ago = time.monotonic() - limits.SECONDS_TO_COME_BACK
        self._visited = {game: at for game, at in self._visited.items() if at > long_ago}
        left = [game for game in games if not self._in_use(game)]
        if len(left) < too_many:
            raise Refused(f"Too many {kind} games are being played here; try again later.")
        return left[:too_many]

    def _in_use(self, game: str) -> bool:
        table = self._tables.get(game)
        return game in self._visited or bool(table and table.seating.watchers.all)
