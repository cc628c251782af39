"""The page's own socket: patches, commands and the heartbeat."""

import json
import random
import sqlite3
from contextlib import closing

import msgspec
import pytest
from websockets.exceptions import ConnectionClosed

from tests.patching import frames_from
from tests.random_play import play
from tests.running import ADA, JOSE
from texarkana.engine.model import commands as c
from texarkana.engine.model.seats import DEALER
from texarkana.server.tables import limits
from texarkana.server.tables.patches import difference
from texarkana.store.database import FILE_NAME
from texarkana.views.frame import Framer


def heard(socket):
    return json.loads(socket.recv(timeout=10))


def ask(socket, **command):
    socket.send(json.dumps(command))
    while "status" not in (message := heard(socket)):
        pass
    return message


def test_the_pieces_add_up_through_reconnects_skipped_frames_and_rewinds():
    patches, wholes, rewinds = [], [], 0
    for seed in range(6):
        rng, framer, sent = random.Random(seed), Framer(), None
        for game, _, command in play(seed, 200):
            rewinds += isinstance(command, c.Rewind)
            seats = [DEALER, *game.state.posse]
            if rng.random() < 0.2:
                continue
            frame = framer.frame_for(game.campaign, seats[seed % 3], "at_hand")
            patches.append(
                msgspec.json.encode(difference(None if rng.random() < 0.02 else sent, frame))
            )
            wholes.append(json.loads(msgspec.json.encode(frame)))
            sent = frame
    assert rewinds
    assert frames_from(patches) == wholes


def test_the_socket_and_the_tools_together_give_the_whole_frame(server):
    seats = server.new_campaign()
    with seats["Dealer"].socket("page") as socket:
        messages = [heard(socket), ask(socket, id="a", do="start_session")]
        messages.append(ask(socket, id="b", do="open", who=ADA, trumps=["Hearts"]))
        whole, tools = seats["Dealer"].frame(), seats["Dealer"].call("GET", "tools")
    built = frames_from([json.dumps(each["patch"]).encode() for each in messages])[-1]
    assert built | {key: built[key] + tools[key] for key in tools} == whole
    assert len(json.dumps(messages[-1])) < len(json.dumps(whole)) / 3


def test_a_command_has_the_answers_and_the_once_only_id_that_it_has_over_http(server):
    dealer = server.new_campaign()["Dealer"]
    wages = {"id": "once", "do": "adjust", "who": ADA, "what": "coin", "amount": 1}
    with dealer.socket("page") as socket:
        heard(socket)
        assert [ask(socket, **wages)["status"] for _ in range(2)] == [200, 200]
        assert dealer.send(**wages).status_code == 200
        for command in (
            {"do": "proceed"},
            {"do": "dance"},
            {"do": "start_session", "prompt": "old"},
        ):
            answer, response = ask(socket, id="x", **command), dealer.send(**command)
            assert (answer["status"], answer["error"]) == (
                response.status_code,
                response.json()["error"],
            )
        socket.send("not JSON")
        assert heard(socket)["status"] == 422
        socket.send("x" * (limits.REQUEST_BYTES + 1))
        with pytest.raises(ConnectionClosed, match="1009"):
            heard(socket)
    assert dealer.frame()["posse"][0]["standing"]["coin"] == 7


def test_a_browser_is_throttled_on_it_and_a_signed_out_one_is_not_obeyed(server):
    seats = server.new_campaign()
    dealer, ada = seats["Dealer"], seats[ADA]
    phone = dealer.use(dealer.link_to(ada.frame()["seat"]))
    with phone.socket("page") as socket:
        assert any(ask(socket, id="x", do="stand")["status"] == 429 for _ in range(5000))
        dealer.call("POST", "sign-out", {"seat": dealer.frame()["posse"][0]["id"]})
        with pytest.raises(ConnectionClosed, match="4401"):
            ask(socket, id="y", do="say", text="Still here")
    assert "Still here" not in json.dumps(dealer.frame())


def test_a_heartbeat_is_answered_and_nothing_secret_moves_a_byte(server):
    seats = server.new_campaign()
    with seats[ADA].socket("page") as socket:
        heard(socket)
        seats["Dealer"].put("scenes", "a", title="Unshown")
        seats[JOSE].note("Ada is a ghost.")
        socket.send("")
        assert socket.recv(timeout=10) == "{}"


def test_a_command_whose_socket_drops_while_it_is_being_saved_is_still_played(own_server):
    seats = own_server.new_campaign()
    dealer = seats["Dealer"]
    with closing(sqlite3.connect(own_server.data / FILE_NAME)) as slow_disk:
        with dealer.socket("page") as socket:
            heard(socket)
            slow_disk.execute("BEGIN IMMEDIATE")
            socket.send(json.dumps({"id": "a", "do": "say", "text": "Sent in a tunnel"}))
        # Ada's arrival is news, and pushing it shows the server that the socket has gone.
        with seats[ADA].socket("page") as socket:
            while heard(socket) and dealer.frame()["room"]["seats"][0]["online"]:
                pass
        slow_disk.rollback()
    log = json.dumps(dealer.do("say", text="And after it").frame()["log"])
    assert 0 < log.index("Sent in a tunnel") < log.index("And after it")
