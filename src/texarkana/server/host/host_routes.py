"""The host's settings, and the ways of reaching this computer."""

import asyncio
import logging
from typing import cast

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.server.host.addresses import as_public_url, is_quick_tunnel
from texarkana.server.host.awake import may_sleep_anyway
from texarkana.server.host.computer import HostComputer
from texarkana.server.http.host_messages import HostKey, HostView, Power, Switch, Warnings
from texarkana.server.http.web import body, reply, the_host, write_for
from texarkana.store import tokens
from texarkana.store.settings import HostSettings, write_lan, write_settings

_log = logging.getLogger("texarkana")


def _computer(request: Request) -> HostComputer:
    """Only for the host."""
    return cast(HostComputer, the_host(request).computer)


async def host_view(request: Request) -> Response:
    server, on_lan = the_host(request), _computer(request).listener.on_lan
    return reply(HostView(server.settings, on_lan))


async def warnings(request: Request) -> Response:
    look = _computer(request).backups.warnings
    found = await the_host(request).slow.without_a_table(look, for_the_host=True)
    return reply(Warnings(found))


async def power(request: Request) -> Response:
    the_host(request)
    return reply(Power(may_sleep_anyway()))


async def replace_key(request: Request) -> Response:
    """Every other browser that holds the host's key stops being the host."""
    server, address = the_host(request), _computer(request).listener.own_address
    server.host_key = tokens.new_secret()
    # Printed, so that the host can get back in even if this reply is lost.
    link = f"{address}#host={server.host_key}"
    _log.warning("The host's link was replaced. Keep the new one to yourself:\n\n  %s\n", link)
    return reply(HostKey(server.host_key))


async def change_settings(request: Request) -> Response:
    server = the_host(request)
    wanted = await body(request, HostSettings)
    settings = replace(wanted, public_url=as_public_url(wanted.public_url))
    # A quick tunnel's address will be dead by next week, even one that the host pasted in.
    lasting = replace(settings, public_url="") if is_quick_tunnel(settings.public_url) else settings
    await write_for(request, write_settings, lasting)
    server.settings = settings
    return reply()


async def let_phones_join(request: Request) -> Response:
    server = the_host(request)
    on = (await body(request, Switch)).on
    await _computer(request).listener.open_to_lan(on)
    await server.write(write_lan, on)
    return reply()


async def tunnel_status(request: Request) -> Response:
    return reply(_computer(request).listener.tunnel.status)


async def play_over_the_internet(request: Request) -> Response:
    listener = _computer(request).listener
    if (await body(request, Switch)).on:
        await asyncio.to_thread(listener.tunnel.open, listener.own_address)
    else:
        await asyncio.to_thread(listener.tunnel.close)
    return reply(listener.tunnel.status)


ROUTES = [
    Route("/api/host", host_view),
    Route("/api/host/warnings", warnings),
    Route("/api/host/power", power),
    Route("/api/host/key", replace_key, methods=["POST"]),
    Route("/api/host/settings", change_settings, methods=["PUT"]),
    Route("/api/host/lan", let_phones_join, methods=["PUT"]),
    Route("/api/host/tunnel", tunnel_status),
    Route("/api/host/tunnel", play_over_the_internet, methods=["PUT"]),
]
