"""What the two kinds of WebSocket share: signing in by a first message, and being woken."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect

from texarkana.engine.errors import TexarkanaError
from texarkana.server.http.callers import server_of, sign_in
from texarkana.server.http.replies import NotSignedIn, TooLarge
from texarkana.server.tables import limits
from texarkana.server.tables.seating import Watcher
from texarkana.server.tables.state import ServerState
from texarkana.server.tables.table import LiveTable
from texarkana.store.tokens import Holder

SIGNED_OUT = 4401
TRY_LATER = 1013
_CLOSING_CODES: dict[type, int] = {NotSignedIn: SIGNED_OUT, TooLarge: 1009}
SECONDS_TO_SIGN_IN = 10
_LONGEST_REASON = 100


class Feed(Protocol):
    def news(self) -> bytes | None:
        """What there is to push, now that the frame may have changed."""

    async def hear(self, text: str) -> None:
        """A message came."""


class Sockets:
    """An ASGI app that gives each socket a feed."""

    def __init__(self, feed_for: Callable[[ServerState, LiveTable, Watcher], Feed]) -> None:
        self._feed_for = feed_for

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        socket = WebSocket(scope, receive, send)
        server = server_of(socket)
        server.sockets += 1
        try:
            with suppress(WebSocketDisconnect):
                await socket.accept()
                try:
                    table, holder = await _sign_in(socket, server)
                except TexarkanaError as error:
                    code = _CLOSING_CODES.get(type(error), TRY_LATER)
                    await socket.close(code, str(error)[:_LONGEST_REASON])
                else:
                    watcher = Watcher(holder)
                    await _watch(socket, table, watcher, self._feed_for(server, table, watcher))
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
    watching = sum(e.holder.seat == holder.seat for e in table.seating.watchers)
    if watching >= limits.SOCKETS_A_SEAT:
        raise limits.TooOften("This seat has too many live connections.")
    return table, holder


async def _watch(socket: WebSocket, table: LiveTable, watcher: Watcher, feed: Feed) -> None:
    table.seating.watchers.add(watcher)
    table.wake()
    pushing = asyncio.create_task(_push(socket, table, watcher, feed))
    listening = asyncio.create_task(_listen(socket, feed))
    try:
        done, _ = await asyncio.wait([pushing, listening], return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        pushing.cancel()
        table.seating.watchers.discard(watcher)
        table.wake()
        # A command that was stopped in mid-write would reach the disk, and not the table.
        async with table.lock:
            listening.cancel()


async def _push(socket: WebSocket, table: LiveTable, watcher: Watcher, feed: Feed) -> None:
    while True:
        await watcher.woken
        watcher.sleep()
        if not table.admits(watcher.holder):
            await socket.close(SIGNED_OUT, "This device was signed out.")
            return
        if news := feed.news():
            await socket.send({"type": "websocket.send", "text": news.decode()})


async def _listen(socket: WebSocket, feed: Feed) -> None:
    while (message := await socket.receive())["type"] != "websocket.disconnect":
        await feed.hear(message.get("text") or "")
