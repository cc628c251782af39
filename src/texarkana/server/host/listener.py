"""The socket that the server listens on, and opening it to the home network or a tunnel."""

import errno
import os
import socket
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from texarkana.engine.errors import TexarkanaError
from texarkana.server.host.addresses import home_network_ips
from texarkana.server.host.tunnel import Tunnel
from texarkana.server.http.links import is_loopback

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
DEFAULT_PORT = 8117


class CannotListen(TexarkanaError):
    pass


class PortInUse(CannotListen):
    pass


class Listener:
    def __init__(self, host: str, port: int | None) -> None:
        """With no port given, takes the default or the first free one after it."""
        self.host = host
        self.socket = _first_free(host) if port is None else _bind(host, port)
        self.port: int = self.socket.getsockname()[1]
        self.tunnel = Tunnel()
        self.stop_accepting: Callable[[], None] = self.socket.close
        self.start_accepting: Callable[[socket.socket], Awaitable[None]] | None = None

    @property
    def on_lan(self) -> bool:
        return not is_loopback(self.host)

    @property
    def own_address(self) -> str:
        return self._address({EVERYWHERE: LOOPBACK, "::": "::1"}.get(self.host, self.host))

    def lan_addresses(self) -> list[str]:
        hosts = home_network_ips() if self.host in (EVERYWHERE, "::") else [self.host]
        return [self._address(host) for host in hosts if self.on_lan]

    async def open_to_lan(self, on: bool) -> None:
        await self._listen_on(EVERYWHERE if on else LOOPBACK)

    async def reopen_if_closed(self) -> None:
        """On Windows, asyncio closes the socket if a phone drops while it is being accepted.

        CPython has not mended that, and its other loop for Windows stops at 512 sockets.
        """
        if self.socket.fileno() == -1:
            with suppress(CannotListen):
                await self._listen_on(self.host)

    def close(self) -> None:
        self.tunnel.close()
        self.socket.close()

    async def _listen_on(self, wanted: str) -> None:
        """Connections that are already open carry on."""
        assert self.start_accepting, "the server is running"
        self.stop_accepting()
        try:
            self.socket, self.host = _bind_again(wanted, self.port), wanted
        except CannotListen:
            self.socket = _bind(self.host, self.port)
            raise
        finally:
            if self.socket.fileno() != -1:
                await self.start_accepting(self.socket)

    def _address(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}/"


def _first_free(host: str) -> socket.socket:
    for port in range(DEFAULT_PORT, DEFAULT_PORT + 20):
        try:
            return _bind(host, port)
        except PortInUse:
            continue
    return _bind(host, 0)


def _bind_again(host: str, port: int) -> socket.socket:
    """A program that is being started, such as the browser, holds the old socket for a moment."""
    for _ in range(10):
        with suppress(PortInUse):
            return _bind(host, port)
        time.sleep(0.03)
    return _bind(host, port)


def _bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        bound = socket.create_server(address, family=family, backlog=2048)
    except (socket.gaierror, UnicodeError):
        raise CannotListen(f"'{host}' is not an address of this computer.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortInUse(f"Port {port} is in use; choose another with --port.") from None
        cause = os.strerror(error.errno or 0)
        raise CannotListen(f"Texarkana cannot listen on {host}, port {port} ({cause}).") from None
    # Without uvloop, as on Windows, nothing else stops a reply's body waiting behind its headers.
    bound.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return bound
