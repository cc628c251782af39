"""The addresses at which others can reach this computer."""

import re
from ipaddress import IPv4Interface
from urllib.parse import urlsplit

import ifaddr

from texarkana.engine.errors import Refused
from texarkana.server.host.routing_table import default_routers

# Linux and macOS give an adapter a short name, and Windows a description.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|lx[cd]|br[-\d]|veth|virbr|vmnet|vmenet|vnic|vbox)"
    r"|bridge|virtualbox|vmware|hyper-v|loopback",
    re.IGNORECASE,
)
_VPN = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|feth)|vpn|tunnel|wireguard|tailscale|zerotier|hamachi"
    r"|nordlynx|mullvad|proton|warp|anyconnect|pangp|fortinet",
    re.IGNORECASE,
)


def home_network_ips() -> list[str]:
    """The default route's first. A VPN's come last, for friends who are on it too."""
    ordinary, virtual, vpn = _addresses_by_kind()
    routers = default_routers()

    def rank(address: IPv4Interface) -> int:
        ranks = (rank for rank, router in enumerate(routers) if router in address.network)
        return next(ranks, len(routers))

    # With no route to go by: home routers mostly hand out 192.168 addresses.
    home = sorted(ordinary, key=lambda each: (rank(each), not str(each).startswith("192.168.")))
    # A computer that shares its only network card with virtual machines has its address there.
    home = home or [each for each in virtual if rank(each) < len(routers)]
    return [str(each.ip) for each in home + vpn] if home else []


def _addresses_by_kind() -> tuple[list[IPv4Interface], list[IPv4Interface], list[IPv4Interface]]:
    ordinary: list[IPv4Interface] = []
    virtual: list[IPv4Interface] = []
    vpn: list[IPv4Interface] = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name
        kind = vpn if _VPN.search(name) else virtual if _VIRTUAL.search(name) else ordinary
        found = [IPv4Interface((ip.ip, ip.network_prefix)) for ip in adapter.ips if ip.is_IPv4]
        kind += [each for each in found if not each.ip.is_loopback and not each.ip.is_link_local]
    return ordinary, virtual, vpn


def is_quick_tunnel(url: str) -> bool:
    return (urlsplit(url).hostname or "").endswith(".trycloudflare.com")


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
