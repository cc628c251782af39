"""Past one of the server's limits, the answer is a sentence."""

import sys
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from tests.running import ADA, JOSE, Client, Server
from texarkana.server.tables import codes, limits
from texarkana.store.tokens import MAX_DEVICES

# Reaching these two for real would take minutes.
WITH_LOW_LIMITS = """
from texarkana.cli.app import main
from texarkana.server.tables import limits
limits.SOCKETS = limits.CAMPAIGNS = 2
main()
"""


def test_a_device_is_throttled_and_a_script_is_not(server):
    script = server.new_campaign()[ADA]
    device = script.use(script.link_to(script.frame()["seat"]))
    assert any(device.request("GET", "whispers").status_code == 429 for _ in range(3000))
    assert {script.request("GET", "whispers").status_code for _ in range(400)} == {200}


def test_a_seat_has_a_limit_of_sockets_and_of_message_size(server):
    ada = server.new_campaign()[ADA]
    with ExitStack() as sockets:
        for _ in range(limits.SOCKETS_A_SEAT):
            sockets.enter_context(ada.socket()).recv(timeout=10)
        with ada.socket() as extra, pytest.raises(ConnectionClosed, match="too many live"):
            extra.recv(timeout=10)
    with Client(server, "x" * 5000).socket() as big, pytest.raises(ConnectionClosed, match="1009"):
        big.recv(timeout=10)


def test_seats_knocks_and_text_have_limits(server):
    dealer = server.new_campaign()["Dealer"]
    assert (
        "the most is 300"
        in dealer.send("adjust", who=ADA, what="coin", amount=1, reason="x" * 301).text
    )
    invitation = dealer.call("GET", "invitation")["ways"][0]["link"].split("=")[1]
    knock = {"invitation": invitation, "seat": "spectator"}
    statuses = [server.stranger.request("POST", "knock", knock).status_code for _ in range(17)]
    assert statuses == [200] * 16 + [429]
    pc = {"will": 1, "grit": 1, "coin": 1, "luck": 1}
    replies = [dealer.send("add_pc", character=pc | {"name": f"PC {n}"}) for n in range(22)]
    assert [each.status_code for each in replies] == [200] * 21 + [409]


def test_short_codes_expire_and_guesses_are_limited(monkeypatch):
    clock = [1000.0]
    monkeypatch.setattr(codes.time, "monotonic", lambda: clock[0])
    short = codes.ShortCodes()
    code = short.code_for("the invitation")
    assert [short.invitation_for("AAAAA") for _ in range(10)] == [None] * 10
    with pytest.raises(codes.limits.TooOften):
        short.invitation_for(code)
    clock[0] += 61
    assert short.invitation_for(code) == "the invitation"
    clock[0] += codes.LIFE_SECONDS
    assert short.invitation_for(code) is None


def test_the_server_has_a_limit_of_sockets_and_of_campaigns(tmp_path):
    with Server(tmp_path, program=[sys.executable, "-c", WITH_LOW_LIMITS]) as server:
        seats = server.new_campaign()
        with seats[ADA].socket() as first, seats[JOSE].socket() as second:
            assert ADA in first.recv(timeout=10)
            assert JOSE in second.recv(timeout=10)
            with pytest.raises(ConnectionClosed, match="too many"), seats[ADA].socket() as third:
                third.recv(timeout=10)
        server.host.call("POST", "campaigns", {"name": "The second"})
        refusal = server.host.request("POST", "campaigns", {"name": "The third"})
        assert refusal.json() == {"error": "This server holds its limit of 2 campaigns."}


def test_a_seat_has_a_limit_of_devices_but_the_host_can_always_get_back_in(server):
    dealer = server.new_campaign()["Dealer"]
    for _ in range(MAX_DEVICES):
        dealer.use(dealer.link_to("spectator"))
    secret = dealer.link_to("spectator").split("=")[1]
    assert "limit of 20" in server.stranger.request("POST", "links/use", {"secret": secret}).text
    for _ in range(MAX_DEVICES + 1):
        seated = server.host.call("POST", f"campaigns/{dealer.campaign}/dealer")
    assert Client(server, seated["token"]).frame()["role"] == "dealer"


def test_strangers_can_start_only_so_many_games_and_the_host_is_not_held_up(own_server):
    replies = (own_server.stranger.request("POST", "practice") for _ in range(1000))
    refusal = next(reply for reply in replies if not reply.is_success)
    assert (refusal.status_code, "Too many games" in refusal.text) == (429, True)
    own_server.host.call("POST", "campaigns", {"name": "Mine"})
