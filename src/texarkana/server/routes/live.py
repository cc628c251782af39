"""The WebSocket. Its first message is the token; after that it only pushes frames."""

import asyncio
from contextlib import suppress

import msgspec
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from texarkana.engine.errors import TexarkanaError
from texarkana.server.table import LiveTable, Watcher
from texarkana.server.web import NotSignedIn, caller_with, hall_of

SIGNED_OUT = 4401
TRY_LATER = 1013
SECONDS_TO_SIGN_IN = 10


async def live(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            first = await asyncio.wait_for(socket.receive(), SECONDS_TO_SIGN_IN)
            if first["type"] == "websocket.disconnect":
                return
            caller = await caller_with(hall_of(socket), (first.get("text") or "").strip())
        except NotSignedIn as error:
            await socket.close(SIGNED_OUT, str(error))
        except (TimeoutError, TexarkanaError):
            await socket.close(TRY_LATER)
        else:
            await _watch(socket, caller.table, Watcher(caller.holder))


async def _watch(socket: WebSocket, table: LiveTable, watcher: Watcher) -> None:
    table.watchers.add(watcher)
    table.room_changed()
    pushing = asyncio.create_task(_push(socket, table, watcher))
    listening = asyncio.create_task(_until_closed(socket))
    try:
        done, _ = await asyncio.wait([pushing, listening], return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()
    finally:
        pushing.cancel()
        listening.cancel()
        table.watchers.discard(watcher)
        table.wake()


async def _push(socket: WebSocket, table: LiveTable, watcher: Watcher) -> None:
    sent = b""
    while await watcher.stale.wait():
        watcher.stale.clear()
        if not table.admits(watcher.holder):
            await socket.close(SIGNED_OUT, "This device was signed out.")
            return
        frame = msgspec.json.encode(table.frame(watcher.holder.seat))
        # Pushing an unchanged frame would tell the seat that something secret had happened.
        if frame != sent:
            sent = frame
            await socket.send_text(frame.decode())


async def _until_closed(socket: WebSocket) -> None:
    while (await socket.receive())["type"] != "websocket.disconnect":
        pass


ROUTES = [WebSocketRoute("/api/live", live)]
