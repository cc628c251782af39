"""Which addresses players are given. They are only read: nothing connects to them."""

import asyncio
import os
from contextlib import closing
from ipaddress import IPv4Address

import ifaddr
import pytest

from tests.running import Server
from texarkana.server.host import addresses, listener
from texarkana.server.host import routing_table as routers

WINDOWS = """
Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.23     55
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     25
          0.0.0.0        128.0.0.0         10.8.0.1         10.8.0.2      2
          0.0.0.0          0.0.0.0   Auf Verbindung         10.9.0.2      0
"""
LINUX = """Iface\tDestination\tGateway\tFlags\tRefCnt\tUse\tMetric\tMask\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
wlan0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0
eth0\t00000000\t0100000A\t0003\t0\t0\t100\t00000000\t0\t0\t0
eth0\t0000000A\t00000000\t0001\t0\t0\t100\t00FFFFFF\t0\t0\t0
"""
MACOS = """
Destination        Gateway            Flags               Netif Expire
0/1                10.8.0.1           UGScg               utun4
default            link#22            UCSg                utun5
default            10.0.0.1           UGScg                 en5
default            192.168.1.1        UGScIg                en0
"""


def test_each_systems_routing_table_is_read():
    expected = [IPv4Address("10.0.0.1"), IPv4Address("192.168.1.1")]
    assert routers.in_windows_table(WINDOWS.replace("\n", "\r\n")) == expected
    assert routers.in_linux_table(LINUX) == expected
    assert routers.in_macos_table(MACOS) == expected


@pytest.mark.parametrize(
    ("adapters", "default_routers", "expected"),
    [
        (
            {"Unheard-of Adapter": "192.168.56.1", "Intel(R) Wi-Fi 6": "10.0.0.7"},
            ["10.0.0.1"],
            ["10.0.0.7", "192.168.56.1"],
        ),
        (
            {
                "Oracle VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
                "Hyper-V Virtual Ethernet Adapter": "192.168.80.1",
                "TAP-Windows Adapter V9": "192.168.9.2",
                "Realtek PCIe GbE Family Controller": "172.20.10.2",
            },
            ["192.168.9.1", "172.20.10.1"],
            ["172.20.10.2", "192.168.9.2"],
        ),
        (
            {"bridge100": "192.168.64.1", "utun4": "192.168.9.2", "en0": "10.0.0.7"},
            [],
            ["10.0.0.7", "192.168.9.2"],
        ),
        (
            {"lo": "127.0.0.1", "eth0": "169.254.3.4", "eth1": "10.1.0.2", "wlan0": "192.168.1.23"},
            [],
            ["192.168.1.23", "10.1.0.2"],
        ),
        ({"docker0": "172.17.0.1", "wg0": "10.8.0.2"}, ["10.8.0.1"], []),
        ({"virbr0": "192.168.122.1", "br0": "10.0.0.7"}, ["10.0.0.1"], ["10.0.0.7"]),
    ],
)
def test_the_default_routes_address_is_first(adapters, default_routers, expected, monkeypatch):
    found = [
        ifaddr.Adapter(
            name, name, [ifaddr.IP(ip, 24, name), ifaddr.IP(("fe80::1", 0, 0), 64, name)]
        )
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
    monkeypatch.setattr(addresses, "default_routers", lambda: [*map(IPv4Address, default_routers)])
    assert addresses.home_network_ips() == expected


def test_a_public_address_does_not_hide_the_home_network(own_server):
    dealer = own_server.new_campaign()["Dealer"]
    own_server.host.call("PUT", "host/settings", {"public_url": "https://games.test/"})
    own_server.host.call("PUT", "host/lan", {"on": True})

    def ways(**headers):
        invitation = dealer.call("GET", "invitation", headers=headers)
        return [(way["address"], way["public"]) for way in invitation["ways"]]

    public = [("https://games.test/", True)]
    home = [(f"http://{ip}:{own_server.port}/", False) for ip in addresses.home_network_ips()]
    assert ways() == ways(Host="games.test") == public + home
    assert ways(Host="192.0.2.7:8117") == [*public, ("http://192.0.2.7:8117/", False)]


class Bare(Server):
    def command(self):
        return super().command()[1:]


def test_bare_texarkana_remembers_let_phones_join_and_serve_does_not(tmp_path):
    def starts_open(kind, *flags, leave=None):
        with kind(tmp_path, *flags, env=os.environ | {"BROWSER": "true"}) as server:
            was_open = server.host.call("GET", "host")["lan"]
            if leave is not None:
                server.host.call("PUT", "host/lan", {"on": leave})
            return was_open

    assert starts_open(Bare, "--lan")
    assert not starts_open(Bare, leave=True)
    assert not starts_open(Server)
    assert starts_open(Bare, leave=False)
    assert not starts_open(Bare)


def test_letting_phones_join_waits_for_a_starting_program_to_let_go_of_the_port(monkeypatch):
    with closing(listener.Listener("127.0.0.1", 0)) as listening:
        inherited = listening.socket.dup()
        monkeypatch.setattr(listener.time, "sleep", lambda _: inherited.close())
        listening.start_accepting = lambda _: asyncio.sleep(0)
        asyncio.run(listening.open_to_lan(True))
        assert listening.socket.getsockname() == ("0.0.0.0", listening.port)
