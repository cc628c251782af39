"""Running the server until it is told to stop."""

import asyncio
import gc
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import uvicorn
from msgspec.structs import replace

from texarkana.server.host import host_routes, page_files
from texarkana.server.host.addresses import as_public_url
from texarkana.server.host.awake import KeepAwake
from texarkana.server.host.computer import HostComputer
from texarkana.server.host.deadlines import Deadline, with_deadlines
from texarkana.server.host.listener import CannotListen, Listener
from texarkana.server.http.app import make_app
from texarkana.server.tables import limits
from texarkana.server.tables.state import ServerState
from texarkana.store.campaigns import delete_temporary
from texarkana.store.lock import sole_use_of
from texarkana.store.opening import open_folder
from texarkana.store.restoring import clear_leftovers
from texarkana.store.settings import read_lan

WhenReady = Callable[[ServerState, Listener], None]
_TICKS_A_SECOND = 10
_TICKS_A_MINUTE = 600
_WINDOWS_PEER_GONE = (59, 64)
"""ERROR_UNEXP_NET_ERR and ERROR_NETNAME_DELETED, which Python leaves as plain OSErrors."""


class _Server(uvicorn.Server):
    def __init__(
        self, server: ServerState, listener: Listener, when_ready: WhenReady, open_to_lan: bool
    ) -> None:
        # The page comes last, since it answers to any name.
        app = make_app(server, [*host_routes.route, *page_files.ROUTES])
        config = uvicorn.Config(
            with_deadlines(page_files.compressing(app)),
            http=Deadline,
            ws="websockets-sansio",
            ws_per_message_deflate=False,
            ws_max_size=limits.REQUEST_BYTES,
            lifespan="off",
            access_log=False,
            log_level="error",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._state, self._listener, self._when_ready = server, listener, when_ready
        self._open_to_lan = open_to_lan
        self._awake = KeepAwake()
        listener.start_accepting = lambda new: self.startup([new])
        listener.stop_accepting = self._stop_accepting

    def _stop_accepting(self) -> None:
        for accepting in self.servers:
            accepting.close()

    async def main_loop(self) -> None:
        asyncio.get_running_loop().set_exception_handler(_report_unless_a_device_dropped)
        if self._open_to_lan:
            # If that fails, the host still gets their page, and it shows the switch as off.
            with suppress(CannotListen):
                await self._listener.open_to_lan(True)
        # Opening a browser can block until it closes, and must not keep the server from stopping.
        threading.Thread(
            target=self._when_ready, args=[self._state, self._listener], daemon=True
        ).start()
        upkeep = asyncio.create_task(self._state.keep_the_file_whole())
        with closing(self._awake):
            await super().main_loop()
        upkeep.cancel()
        # Ctrl+C reaches cloudflared too, and that is no failure to report.
        self._listener.tunnel.close()

    async def on_tick(self, counter: int) -> bool:
        await self._listener.reopen_if_closed()
        if counter % _TICKS_A_SECOND == 0:
            self._awake.set(_a_session_is_on(self._state))
        if counter % _TICKS_A_MINUTE == 0:
            self._state.forget_idle_tables()
        return await super().on_tick(counter)


def _a_session_is_on(server: ServerState) -> bool:
    """A session that everyone has left stops counting when its table leaves memory."""
    tables = server.tables.values()
    return any(table.kind == "campaign" and table.campaign.state.in_session for table in tables)


def _report_unless_a_device_dropped(loop: asyncio.AbstractEventLoop, fault: dict[str, Any]) -> None:
    """On Windows, asyncio would print a traceback for each."""
    error = fault.get("exception")
    dropped = getattr(error, "winerror", None) in _WINDOWS_PEER_GONE
    if not dropped and not isinstance(error, ConnectionError):
        loop.default_exception_handler(fault)


def serve(
    folder: Path,
    host: str,
    port: int | None,
    public_url: str,
    when_ready: WhenReady,
    *,
    recall_lan: bool = False,
) -> None:
    public_url = as_public_url(public_url)
    listener = Listener(host, port)
    with (
        closing(listener),
        sole_use_of(folder),
        closing(open_folder(folder, lock_held=True)) as db,
    ):
        clear_leftovers(folder)
        delete_temporary(db)
        computer = HostComputer(db, listener)
        server = ServerState(db, computer)
        if public_url:
            server.settings = replace(server.settings, public_url=public_url)
        _make_room()
        with closing(computer):
            _Server(server, listener, when_ready, open_to_lan=recall_lan and read_lan(db)).run(
                [listener.socket]
            )


def _make_room() -> None:
    # Frames make many short-lived objects and few cycles, so collecting often only causes pauses.
    gc.freeze()
    gc.set_threshold(20_000, 20, 100)
    if sys.platform != "win32":
        import resource

        # macOS allows a process only 256 open files, and so sockets, unless it asks for more.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = limits.SOCKETS + 200
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(
                    resource.RLIMIT_NOFILE, (hard if 0 <= hard < wanted else wanted, hard)
                )
