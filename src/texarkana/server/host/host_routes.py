"""The host's settings, and the ways of reaching this computer."""

import asyncio
import logging
from typing import cast

from msgspec.structs import replace

from texarkana.server.host.addresses import as_public_url, is_quick_tunnel
from texarkana.server.host.awake import may_sleep_anyway
from texarkana.server.host.computer import HostComputer
from texarkana.server.http.callers import Call, the_host
from texarkana.server.http.host_messages import (
    HostKey,
    HostView,
    Power,
    Switch,
    TunnelStatus,
    Warnings,
)
from texarkana.server.http.routing import Routes
from texarkana.store import tokens
from texarkana.store.settings import HostSettings, write_lan, write_settings

route = Routes()
_log = logging.getLogger("texarkana")


def _computer(call: Call) -> HostComputer:
    return cast(HostComputer, call.server.computer)


@route("GET", "/api/host", the_host)
async def host_view(call: Call) -> HostView:
    return HostView(call.server.settings, _computer(call).listener.on_lan)


@route("GET", "/api/host/warnings", the_host)
async def warnings(call: Call) -> Warnings:
    look = _computer(call).backups.warnings
    return Warnings(await call.server.slow.without_a_table(look, for_the_host=True))


@route("GET", "/api/host/power", the_host)
async def power(_: Call) -> Power:
    return Power(may_sleep_anyway())


@route("POST", "/api/host/key", the_host)
async def replace_key(call: Call) -> HostKey:
    """Every other browser that holds the host's key stops being the host."""
    key = call.server.host_key = tokens.new_secret()
    # Printed, so that the host can get back in even if this reply is lost.
    link = f"{_computer(call).listener.own_address}#host={key}"
    _log.warning("The host's link was replaced. Keep the new one to yourself:\n\n  %s\n", link)
    return HostKey(key)


@route("PUT", "/api/host/settings", the_host)
async def change_settings(call: Call) -> None:
    wanted = await call.body(HostSettings)
    settings = replace(wanted, public_url=as_public_url(wanted.public_url))
    # A quick tunnel's address will be dead by next week, even one that the host pasted in.
    lasting = replace(settings, public_url="") if is_quick_tunnel(settings.public_url) else settings
    await call.write(write_settings, lasting)
    call.server.settings = settings


@route("PUT", "/api/host/lan", the_host)
async def let_phones_join(call: Call) -> None:
    on = (await call.body(Switch)).on
    await _computer(call).listener.open_to_lan(on)
    await call.server.write(write_lan, on)


@route("GET", "/api/host/tunnel", the_host)
async def tunnel_status(call: Call) -> TunnelStatus:
    return _computer(call).listener.tunnel.status


@route("PUT", "/api/host/tunnel", the_host)
async def play_over_the_internet(call: Call) -> TunnelStatus:
    listener = _computer(call).listener
    if (await call.body(Switch)).on:
        await asyncio.to_thread(listener.tunnel.open, listener.own_address)
    else:
        await asyncio.to_thread(listener.tunnel.close)
    return listener.tunnel.status
