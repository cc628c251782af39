"""What the two kinds of WebSocket share: signing in by a first message, and being woken."""

import asyncio
from contextlib import suppress

from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from texarkana.engine.errors import TexarkanaError
from texarkana.server.http.callers import server_of, sign_in
from texarkana.server.http.replies import NotSignedIn, TooLarge
from texarkana.server.tables import limits
from texarkana.server.tables.messages import Frame
from texarkana.server.tables.state import ServerState
from texarkana.server.tables.table import LiveTable
from texarkana.server.tables.watching import Watcher
from texarkana.store.tokens import Holder
from texarkana.views.offers import Reach

SIGNED_OUT = 4401
TRY_LATER = 1013
_CLOSING_CODES: dict[type, int] = {NotSignedIn: SIGNED_OUT, TooLarge: 1009}
SECONDS_TO_SIGN_IN = 10
_LONGEST_REASON = 100


class Feed(Watcher):
    def __init__(self, server: ServerState, table: LiveTable, holder: Holder) -> None:
        self.server, self.table, self.holder = server, table, holder

    def frame(self, reach: Reach) -> Frame:
        if not self.table.admits(self.holder):
            raise NotSignedIn("This device was signed out.")
        return self.table.frame(self.table.seat_of(self.holder), reach)

    async def hear(self, text: str) -> None:
        """A message came."""


class Sockets:
    """An ASGI app that gives each socket a feed."""

    def __init__(self, feed: type[Feed]) -> None:
        self._feed = feed

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket = WebSocket(scope, receive, send)
        server = server_of(socket)
        server.sockets += 1
        try:
            with suppress(WebSocketDisconnect):
                await socket.accept()
                try:
                    await _watch(socket, self._feed(server, *await _sign_in(socket, server)))
                except TexarkanaError as error:
                    code = _CLOSING_CODES.get(type(error), TRY_LATER)
                    await socket.close(code, str(error)[:_LONGEST_REASON])
        finally:
            server.sockets -= 1


async def _sign_in(socket: WebSocket, server: ServerState) -> tuple[LiveTable, Holder]:
    if server.sockets > limits.SOCKETS or server.sockets_signing_in >= limits.SOCKETS_SIGNING_IN:
        raise limits.TooOften("This server has too many live connections.")
    server.sockets_signing_in += 1
    try:
        first = await asyncio.wait_for(socket.receive(), SECONDS_TO_SIGN_IN)
    except TimeoutError:
        raise TexarkanaError("No token came in time.") from None
    finally:
        server.sockets_signing_in -= 1
    if first["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    token = first.get("text") or ""
    if len(token) > limits.TOKEN_MESSAGE:
        raise TooLarge("That is too long to be a token.")
    table, holder = await sign_in(server, token.strip())
    watching = sum(e.holder.seat == holder.seat for e in table.seating.watchers.all)
    if watching >= limits.SOCKETS_A_SEAT:
        raise limits.TooOften("This seat has too many live connections.")
    return table, holder


async def _watch(socket: WebSocket, feed: Feed) -> None:
    table = feed.table
    table.seating.watchers.all.add(feed)
    table.wake()
    pushing = asyncio.create_task(_push(socket, feed))
    listening = asyncio.create_task(_listen(socket, feed))
    try:
        done, _ = await asyncio.wait([pushing, listening], return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        pushing.cancel()
        table.seating.watchers.leave(feed)
        table.wake()
        # A command that was stopped in mid-write would reach the disk, and not the table.
        async with table.lock:
            listening.cancel()


async def _push(socket: WebSocket, feed: Feed) -> None:
    while True:
        news = await feed.table.seating.watchers.next_news(feed)
        await socket.send({"type": "websocket.send", "text": news.decode()})


async def _listen(socket: WebSocket, feed: Feed) -> None:
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        await feed.hear(message.get("text") or "")
