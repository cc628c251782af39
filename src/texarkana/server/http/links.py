"""A link to hand to someone, at each address where the table can be reached."""

import ipaddress
from urllib.parse import urlsplit

from texarkana.server.http.callers import Call
from texarkana.server.http.host_messages import SharedLink


def links_to(call: Call, fragment: str) -> list[SharedLink]:
    """The secret rides in the fragment, which browsers send to no server and no log."""
    server, request = call.server, call.request
    in_use = f"{request.url.scheme}://{request.url.netloc}/"
    public = server.computer.public_addresses(server.settings.public_url)
    name = request.url.hostname or ""
    if is_loopback(name) or any(name == urlsplit(each).hostname for each in public):
        home = server.computer.lan_addresses()
    else:
        home = [in_use]
    ways = [
        SharedLink(each, f"{each}#{fragment}", _qr(f"{each}#{fragment}"), public=each in public)
        for each in dict.fromkeys(public + home)
    ]
    return ways or [SharedLink(in_use, f"{in_use}#{fragment}", qr=None)]


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _qr(link: str) -> str:
    import segno  # slow to import

    return segno.make(link, error="m").svg_data_uri(light="#fff", omitsize=True)
