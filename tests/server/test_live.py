import json

import pytest
from websockets.exceptions import ConnectionClosed

from tests.running import ADA, JOSE, WREN, Client


def next_frame(socket):
    return json.loads(socket.recv(timeout=10))


def test_the_socket_pushes_the_same_frame_that_http_gives(server):
    seats = server.new_campaign()
    with seats[ADA].socket() as socket:
        assert next_frame(socket) == seats[ADA].frame()
        seats["Dealer"].do("start_session")
        assert next_frame(socket) == seats[ADA].frame()


def test_nothing_is_pushed_for_what_a_seat_may_not_know(server):
    seats = server.new_campaign()
    dealer, jose = seats["Dealer"], seats[JOSE]
    with seats[ADA].socket() as socket:
        next_frame(socket)
        dealer.call("POST", "whispers", {"pc": jose.frame()["seat"], "text": "Trust nobody."})
        dealer.put("npcs", "new", name="The Sexton")
        jose.note("Ada is a ghost.")
        assert jose.send("stand").status_code == 409
        dealer.do("start_session")
        assert next_frame(socket)["session"] == 1


def test_no_traffic_through_join_play_and_rejoin_holds_a_secret(server):
    seats = server.new_campaign()
    dealer, ada, wren = seats["Dealer"], seats[ADA], seats[WREN]
    dealer.do("start_session")
    with wren.socket() as socket:
        before_reveal = [socket.recv(timeout=10)]
        dealer.do("open", who=ADA, trumps=["Hearts"], difficulty=-3, woe=2)
        before_reveal.append(socket.recv(timeout=10))
        ada.do("invoke", name="Diligent").play_any_card()
        dealer.do("call", outcome="success")
        ada.do("keep", card=ada.do("peek").frame()["peeked"][0])
        traffic = [*before_reveal]
        while "keeps one card" not in traffic[-1]:
            traffic.append(socket.recv(timeout=10))
    with wren.socket() as socket:
        traffic.append(socket.recv(timeout=10))
    traffic += [wren.request("GET", path).text for path in ("log", "ledger", "whispers")]

    hidden = [*ada.frame()["hand"], *seats[JOSE].frame()["hand"], ada.token, dealer.token]
    assert [secret for secret in hidden if secret in "".join(traffic)] == []
    assert "ifficulty" not in "".join(before_reveal)


@pytest.mark.parametrize("first", ["not a token", "", b"\x00"])
def test_a_socket_without_a_token_gets_nothing(server, first):
    with Client(server, first).socket() as socket, pytest.raises(ConnectionClosed) as closed:
        socket.recv(timeout=10)
    assert closed.value.rcvd.code == 4401


def test_the_socket_takes_no_commands(server):
    dealer = server.new_campaign()["Dealer"]
    with dealer.socket() as socket:
        next_frame(socket)
        socket.send(json.dumps({"id": "1", "do": "start_session"}))
        assert socket.ping().wait(10)
        assert dealer.frame()["session"] == 0
