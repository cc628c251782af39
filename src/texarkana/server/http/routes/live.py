"""The WebSockets: one of whole frames for programs, and a leaner one for our own page."""

import asyncio
from typing import Any

import msgspec
from starlette.routing import WebSocketRoute

from texarkana.engine.errors import TexarkanaError
from texarkana.engine.parsing import read_fields
from texarkana.server.http.edition import page_edition
from texarkana.server.http.replies import status_of
from texarkana.server.http.sockets import Sockets
from texarkana.server.tables.messages import Frame
from texarkana.server.tables.patches import difference
from texarkana.server.tables.seating import Watcher
from texarkana.server.tables.state import ServerState
from texarkana.server.tables.table import LiveTable

_encode = msgspec.json.Encoder().encode


class WholeFrames:
    """`/api/live` pushes each changed frame, and heeds nothing after the token."""

    def __init__(self, _: ServerState, table: LiveTable, watcher: Watcher) -> None:
        self._table, self._holder = table, watcher.holder
        self._sent: int | None = None

    def news(self) -> bytes | None:
        frame = _encode(self._table.frame(self._table.seat_of(self._holder)))
        # Pushing an unchanged frame would tell the seat that something secret had happened.
        last, self._sent = self._sent, hash(frame)
        return None if last == self._sent else frame

    async def hear(self, text: str) -> None:
        pass


class Changes:
    """`/api/page` pushes only what changed, takes commands, and answers an empty heartbeat."""

    def __init__(self, server: ServerState, table: LiveTable, watcher: Watcher) -> None:
        self._server, self._table, self._watcher = server, table, watcher
        self._sent: Frame | None = None
        self._answer: dict[str, Any] | None = None
        self._answered = asyncio.Event()

    def news(self) -> bytes | None:
        """An answer goes with the change that its command made, so the two are shown at once."""
        frame = self._table.frame(self._table.seat_of(self._watcher.holder), "at_hand")
        message, self._answer = self._answer, None
        if message is not None:
            self._answered.set()
        if patch := difference(self._sent, frame):
            message = (message or {}) | {"patch": patch}
            if not self._sent:
                message["edition"] = page_edition()
        self._sent = frame
        return None if message is None else _encode(message)

    async def hear(self, text: str) -> None:
        if self._answer is not None:  # so that answers cannot pile up for a page that reads none
            self._answered.clear()
            await self._answered.wait()
        answer: dict[str, Any] = {}
        try:
            fields = read_fields(text) if text else None
            if fields is not None:
                answer = {"id": fields.get("id"), "status": 200}
            self._server.count_visit(self._table, self._watcher.holder)
            if fields is not None and not await self._table.obey(self._watcher.holder, fields):
                answer["repeated"] = True
        except TexarkanaError as error:
            answer |= {"status": status_of(error), "error": str(error)}
        self._answer = answer
        self._watcher.wake()


route = [
    WebSocketRoute("/api/live", Sockets(WholeFrames)),
    WebSocketRoute("/api/page", Sockets(Changes)),
]
