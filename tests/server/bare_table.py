"""Run as a program: plays a wager with no threads, sockets, uvicorn or file locks to be had."""

import asyncio
import socket
import sys
import threading
import time
from pathlib import Path

import httpx


def forbidden(*_, **__):
    raise AssertionError("A browser's Python could not have done that.")


async def play(folder):
    from texarkana.server.http.app import make_app
    from texarkana.server.tables.computer import Computer
    from texarkana.server.tables.state import ServerState
    from texarkana.store.database import Database

    server = ServerState(Database(folder), Computer())
    http = httpx.AsyncClient(
        transport=httpx.ASGITransport(make_app(server)), base_url="http://localhost/api/"
    )

    async def call(token, method, path, **body):
        headers = {"authorization": f"Bearer {token}"}
        response = await http.request(method, path, headers=headers, json=body)
        assert response.status_code == 200, response.text
        return response

    async def do(token, do, **fields):
        await call(token, "POST", "commands", id=do, do=do, **fields)

    ada = {"name": "Ada", "will": 5, "grit": 4, "coin": 2, "luck": 3, "flaws": ["Proud"]}
    new = {"name": "Bare", "posse": [ada], "our_adventure": True}
    dealer = (await call(server.host_key, "POST", "campaigns", **new)).json()["token"]
    [way] = (await call(dealer, "POST", "links", seat="pc1-1")).json()
    player = (await call("", "POST", "links/use", secret=way["link"].split("=")[1])).json()["token"]
    await do(dealer, "start_session")
    await do(dealer, "open", who="Ada", trumps=["Hearts"])
    await do(player, "invoke", name="Proud")
    await do(player, "play", card=(await call(player, "GET", "frame")).json()["hand"][0])
    await do(dealer, "call", outcome="success")
    await do(dealer, "end_session")
    file = (await call(dealer, "GET", "export")).json()
    copy = (await call(server.host_key, "POST", "import", **file)).json()["token"]
    print((await call(copy, "GET", "ledger")).json()["posse"][0]["overcome"])


if __name__ == "__main__":
    # An ordinary event loop is woken through a pair of sockets, so it is made first.
    loop = asyncio.new_event_loop()
    sys.modules.update(uvicorn=None, filelock=None)
    threading.Thread.start = socket.socket.__init__ = forbidden
    del time.thread_time
    loop.run_until_complete(play(Path(sys.argv[1])))
