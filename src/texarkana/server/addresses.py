"""The addresses at which others can reach this computer."""

import ipaddress
from urllib.parse import urlsplit

import ifaddr

from texarkana.engine.errors import Refused

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vmware", "hyper-v")


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def home_network_ips() -> list[str]:
    """The likeliest first: home routers mostly hand out 192.168 addresses."""
    found = [
        ipaddress.IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        if not adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS)
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


def as_public_url(text: str) -> str:
    """In the form in which a browser would send it."""
    text = text.strip()
    if not text:
        return ""
    wrong = Refused("A public address looks like https://example.org/ or http://203.0.113.7:8117/.")
    try:
        url = urlsplit(text)
        host = (url.hostname or "").encode("idna").decode()
        port = "" if url.port in (None, {"http": 80, "https": 443}.get(url.scheme)) else url.port
    except ValueError:
        raise wrong from None
    if url.scheme not in ("http", "https") or not host or " " in text or len(text) > 200:
        raise wrong
    host = f"[{host}]" if ":" in host else host
    return f"{url.scheme}://{host}{f':{port}' if port else ''}{url.path.rstrip('/')}/"
