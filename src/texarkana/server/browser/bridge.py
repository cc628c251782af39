"""Hands the page's requests and sockets to the routes, as a web server would."""

import asyncio
import gc
import json
from collections.abc import Callable
from pathlib import Path
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Scope

from texarkana.server.browser import everything
from texarkana.server.browser.computer import BrowserComputer
from texarkana.server.browser.pages import PagedDatabase
from texarkana.server.browser.worker import Buffer, Worker
from texarkana.server.http.app import make_app
from texarkana.server.tables.state import ServerState
from texarkana.store.database import StoreError
from texarkana.store.upgrades import upgrade

_CLOSED = 1000


async def start(worker: Worker, host_key: str, folder: str) -> "Bridge | str":
    """Or why the stored data cannot be used."""
    try:
        db = PagedDatabase(Path(folder), (await worker.load()).to_bytes())
        computer = BrowserComputer(db, worker)
        await computer.on_disk(lambda: upgrade(db))
        server = ServerState(db, computer)
    except StoreError as error:
        return error.cause
    server.host_key = host_key
    # Nothing that was imported is ever garbage, and looking through it would stall a move.
    gc.freeze()
    gc.enable()
    return Bridge(make_app(server, everything.route))


class Bridge:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def request(
        self, method: str, target: str, headers: str, body: Buffer
    ) -> tuple[int, list[tuple[str, str]], bytes]:
        """`headers` is a JSON object."""
        sent: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": body.to_bytes()}

        async def send(message: Message) -> None:
            sent.append(message)

        scope = _scope(target, json.loads(headers)) | {"type": "http", "method": method}
        await self._app(scope, receive, send)
        head, *parts = sent
        named = [(name.decode(), value.decode()) for name, value in head["headers"]]
        return head["status"], named, b"".join(each["body"] for each in parts)

    def connect(self, target: str, tell: Callable[[str | int], None]) -> "Socket":
        """The page is told each text, and at last the code with which the socket closed."""
        return Socket(self._app, _scope(target, {}) | {"type": "websocket"}, tell)


class Socket:
    def __init__(self, app: ASGIApp, scope: Scope, tell: Callable[[str | int], None]) -> None:
        self._tell, self._heard = tell, asyncio.Queue[Message]()
        self._heard.put_nowait({"type": "websocket.connect"})
        self._serving = asyncio.ensure_future(app(scope, self._heard.get, self._send))
        self._serving.add_done_callback(lambda _: tell(_CLOSED))

    def hear(self, text: str) -> None:
        self._heard.put_nowait({"type": "websocket.receive", "text": text})

    def close(self) -> None:
        self._heard.put_nowait({"type": "websocket.disconnect", "code": _CLOSED})

    async def _send(self, message: Message) -> None:
        if message["type"] != "websocket.accept":
            self._tell(message.get("text") or message.get("code", _CLOSED))


def _scope(target: str, headers: dict[str, str]) -> dict[str, object]:
    path, _, query = target.partition("?")
    named = [(name.encode(), value.encode()) for name, value in headers.items()]
    return {
        "path": f"/{unquote(path)}",
        "query_string": query.encode(),
        "headers": [(b"host", b"localhost"), *named],
    }
