"""The WebSockets: one of whole frames for programs, and a leaner one for our own page."""

import asyncio
from typing import Any

import msgspec
from starlette.routing import WebSocketRoute

from texarkana.engine.errors import TexarkanaError
from texarkana.engine.parsing import read_fields
from texarkana.server.http.edition import page_edition
from texarkana.server.http.replies import status_of
from texarkana.server.http.sockets import Feed, Sockets
from texarkana.server.tables.messages import Frame
from texarkana.server.tables.patches import difference
from texarkana.server.tables.state import ServerState
from texarkana.server.tables.table import LiveTable
from texarkana.store.tokens import Holder

_encode = msgspec.json.Encoder().encode


class WholeFrames(Feed):
    """`/api/live` pushes each changed frame, and heeds nothing after the token."""

    _sent: int | None = None

    def news(self) -> bytes | None:
        frame = _encode(self.frame("all"))
        # Pushing an unchanged frame would tell the seat that something secret had happened.
        last, self._sent = self._sent, hash(frame)
        return None if last == self._sent else frame


class Changes(Feed):
    """`/api/page` pushes only what changed, takes commands, and answers an empty heartbeat."""

    def __init__(self, server: ServerState, table: LiveTable, holder: Holder) -> None:
        super().__init__(server, table, holder)
        self._sent: Frame | None = None
        self._answer: dict[str, Any] | None = None
        self._answered = asyncio.Event()

    def news(self) -> bytes | None:
        """An answer goes with the change that its command made, so the two are shown at once."""
        frame = self.frame("at_hand")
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
            self.server.count_visit(self.table, self.holder)
            if fields is not None and not await self.table.obey(self.holder, fields):
                answer["repeated"] = True
        except TexarkanaError as error:
            answer |= {"status": status_of(error), "error": str(error)}
        self._answer = answer
        self.table.seating.watchers.wake(self)


route = [
    WebSocketRoute("/api/live", Sockets(WholeFrames)),
    WebSocketRoute("/api/page", Sockets(Changes)),
]
