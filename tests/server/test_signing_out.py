"""A sign-out ends what it says, and a link is ended by nothing else."""

import asyncio
import json
import socket
from contextlib import closing, contextmanager

import httpx
import pytest

from tests.running import ADA, JOSE, Client
from texarkana.engine.game import new_campaign
from texarkana.server.host.computer import HostComputer
from texarkana.server.host.listener import Listener
from texarkana.server.http.app import make_app
from texarkana.server.tables.state import ServerState
from texarkana.store import tokens
from texarkana.store.database import Database


@contextmanager
def begun(client, method, path, body):
    """A request whose sender has been checked. Gives the function that sends its body."""
    content = json.dumps(body).encode()
    with socket.create_connection(("127.0.0.1", client.server.port), timeout=20) as connection:
        connection.sendall(
            f"{method} /api/{path} HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n"
            f"Authorization: Bearer {client.token}\r\n"
            f"Content-Length: {len(content)}\r\n\r\n".encode()
        )
        assert b"100 Continue" in connection.recv(100)

        def finish():
            connection.sendall(content)
            return int(connection.recv(1000).split()[1])

        yield finish


def secret_of(link):
    return {"secret": link.split("=")[1]}


def another_link(dealer, seat):
    return dealer.call("POST", "links", {"seat": seat, "keep_earlier": True})[0]["link"]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "links", {"seat": "dealer"}),
        ("POST", "sign-out", {"seat": "dealer"}),
        ("POST", "commands", {"id": "1", "do": "start_session"}),
        ("PUT", "documents/notes/only", {"body": "Mine now"}),
        ("POST", "print", {"what": "sheets"}),
    ],
)
def test_a_request_finished_after_a_sign_out_is_refused(server, method, path, body):
    old = server.new_campaign()["Dealer"]
    new = old.use(old.link_to("dealer"))
    with begun(old, method, path, body) as finish:
        new.call("POST", "sign-out", {"seat": "dealer"})
        before = new.frame()
        assert finish() == 401
    assert new.frame() == before


def test_the_hosts_key_can_be_replaced_and_the_new_link_is_printed(own_server):
    old, campaign = own_server.host, own_server.new_campaign()[ADA].campaign
    with begun(old, "PUT", "host/settings", {"anyone_creates": True}) as finish:
        new = Client(own_server, old.call("POST", "host/key")["key"])
        assert finish() == 401
    assert old.request("POST", f"campaigns/{campaign}/dealer").status_code == 401
    assert new.call("POST", f"campaigns/{campaign}/dealer")["seat"] == "dealer"
    assert f"{own_server.url}#host={new.token}" in own_server.stop()


def test_of_two_devices_that_sign_each_other_out_at_once_one_stays(tmp_path):
    async def scene(server):
        table = await server.create("Trial", new_campaign([]).entries, "campaign")
        held = [await server.write(tokens.seat_device, table.id, "dealer") for _ in range(2)]
        transport = httpx.ASGITransport(make_app(server))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as http:

            def post(path, token):
                headers = {"Authorization": f"Bearer {token}"}
                return http.post(f"/api/{path}", json={"seat": "dealer"}, headers=headers)

            replies = await asyncio.gather(
                post("sign-out", held[0]), post("sign-out", held[1]), post("links", held[1])
            )
        assert [each.status_code for each in replies] == [200, 401, 401]
        assert server.db.read("SELECT hash FROM tokens") == [(tokens.hashed(held[0]),)]

    with (
        closing(Listener("127.0.0.1", 0)) as listener,
        closing(Database(tmp_path)) as db,
        closing(HostComputer(db, listener)) as computer,
    ):
        asyncio.run(scene(ServerState(db, computer)))


def test_the_dealers_device_past_the_limit_signs_out_only_the_oldest(server):
    first = server.host.call("POST", "campaigns", {"name": "Trial"})
    path = f"campaigns/{first['campaign']}/dealer"
    seated = [first, *(server.host.call("POST", path) for _ in range(tokens.MAX_DEVICES + 1))]
    statuses = [
        Client(server, each["token"]).request("GET", "frame").status_code for each in seated
    ]
    assert statuses == [401] * 2 + [200] * tokens.MAX_DEVICES


def test_looking_at_a_link_or_making_another_does_not_end_it(server):
    seats = server.new_campaign()
    dealer, seat = seats["Dealer"], seats[ADA].frame()["seat"]
    first, second = (another_link(dealer, seat) for _ in range(2))
    looked = server.stranger.call("POST", "links/look", secret_of(first))
    assert (looked["name"], looked["signs_out"], "token" in looked) == (ADA, False, False)
    assert dealer.use(first).frame()["name"] == ADA
    # A hand has one device, so its other links end too.
    assert server.stranger.request("POST", "links/look", secret_of(second)).status_code == 401
    third = another_link(dealer, seat)
    assert server.stranger.call("POST", "links/look", secret_of(third))["signs_out"]
    dealer.link_to(seat)
    assert server.stranger.request("POST", "links/use", secret_of(third)).status_code == 401


def test_each_spectator_can_have_a_link_up_to_a_limit(server):
    dealer = server.new_campaign()["Dealer"]
    links = [another_link(dealer, "spectator") for _ in range(tokens.MAX_LINKS + 1)]
    tried = [server.stranger.request("POST", "links/use", secret_of(each)) for each in links]
    assert [each.status_code for each in tried] == [401] + [200] * tokens.MAX_LINKS


def test_only_a_dead_pcs_player_can_ask_for_another(server):
    seats = server.new_campaign()
    dealer = seats["Dealer"].do("set_status", who=ADA, status="Dead", reason="Shot")
    for name in (JOSE, "Dealer"):
        assert seats[name].request("POST", "another-pc", {"name": "Mae"}).status_code == 409
    assert "already a PC" in seats[ADA].request("POST", "another-pc", {"name": JOSE}).text
    knocked = seats[ADA].call("POST", "another-pc", {"name": "Mae"})
    dealer.call("POST", "knock/answer", {"number": knocked["number"], "admit": True})
    assert seats[ADA].frame()["name"] == "Mae"
