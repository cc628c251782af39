"""When the disk, the data file or a client misbehaves."""

import resource
import socket
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.running import ADA, JOSE, WREN, run
from tests.waiting import eventually
from texarkana.engine.audit import impossibility_in
from texarkana.store import campaigns, switches
from texarkana.store.database import FILE_NAME, Database, StoreError

WAGES = {"who": ADA, "what": "coin", "amount": 1, "reason": "Wages"}


def coin(dealer):
    return dealer.frame()["posse"][0]["standing"]["coin"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process's files")
def test_a_full_disk_refuses_the_command_and_play_goes_on_once_there_is_room(own_server):
    dealer, pid = own_server.new_campaign()["Dealer"], own_server.process.pid
    before = dealer.do("adjust", **WAGES).frame()
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    response = dealer.send("adjust", id="again", **WAGES)
    assert (response.status_code, "disk is full" in response.text) == (503, True)
    assert dealer.frame() == before
    resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
    dealer.do("adjust", id="again", **WAGES)
    own_server.crash_and_restart()
    assert coin(dealer) == 8


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process's files")
def test_the_safety_card_works_on_a_full_disk_and_is_saved_once_there_is_room(own_server):
    seats, pid = own_server.new_campaign(), own_server.process.pid
    dealer, usual = seats["Dealer"], resource.prlimit(pid, resource.RLIMIT_FSIZE)
    dealer.do("adjust", **WAGES)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    for client, method in ((seats[ADA], "POST"), (dealer, "DELETE"), (seats[JOSE], "POST")):
        client.call(method, "pause")
        assert seats[WREN].frame()["room"]["paused"] == (method == "POST")
    with closing(Database(own_server.data)) as db:
        assert not switches.is_paused(db, dealer.campaign)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
        eventually(lambda: switches.is_paused(db, dealer.campaign))


def test_a_damaged_entry_is_never_quoted(own_server):
    seats = own_server.new_campaign()
    seats["Dealer"].do("start_session").do("open", who=ADA, trumps=["Hearts"], difficulty=2)
    with closing(sqlite3.connect(own_server.data / FILE_NAME)) as db, db:
        db.execute("UPDATE entries SET facts = facts || x'ff' WHERE facts LIKE '%difficulty%'")
    expected = f"Campaign {seats[ADA].campaign} is damaged: an entry cannot be read."
    assert seats[ADA].request("GET", "log").json() == {"error": expected}
    own_server.crash_and_restart()
    assert seats[ADA].request("GET", "frame").json() == {"error": expected}
    with closing(Database(own_server.data)) as db, pytest.raises(StoreError) as refusal:
        db.read("SELECT facts FROM entries")
    assert "fact" not in str(refusal.value)


def test_a_locked_file_refuses_the_command_and_the_table_can_still_be_read(own_server):
    dealer = own_server.new_campaign()["Dealer"]
    with closing(sqlite3.connect(own_server.data / FILE_NAME)) as other:
        other.execute("BEGIN IMMEDIATE")
        response = dealer.send("adjust", **WAGES)
        assert (response.status_code, "has it locked" in response.text) == (503, True)
        assert coin(dealer) == 6
    assert coin(dealer.do("adjust", **WAGES)) == 7


@pytest.mark.parametrize(
    "damage",
    ["UPDATE entries SET facts = '[{'", "DELETE FROM entries", "UPDATE entries SET facts = :odd"],
)
def test_a_damaged_campaign_is_reported_and_the_others_play_on(own_server, damage):
    broken, sound = (own_server.new_campaign()["Dealer"] for _ in range(2))
    with closing(sqlite3.connect(own_server.data / FILE_NAME)) as db, db:
        values = {"id": broken.campaign, "odd": '[{"fact": "left", "pc": "nobody"}]'}
        db.execute(f"{damage} WHERE campaign = :id AND number = 2", values)
    response = broken.request("GET", "frame")
    assert (response.status_code, "is damaged" in response.text) == (503, True)
    sound.do("start_session")
    checked = run("check", "--data", own_server.data)
    assert (checked.returncode, broken.campaign in checked.stderr) == (1, True)


def test_a_damaged_file_is_left_untouched(tmp_path):
    run("new", "Trial", "--data", tmp_path)
    damaged = b"scribble" * 30 + (tmp_path / FILE_NAME).read_bytes()[240:]
    (tmp_path / FILE_NAME).write_bytes(damaged)
    result = run("serve", "--port", 0, "--data", tmp_path)
    assert (result.returncode, "damaged" in result.stderr) == (2, True)
    assert (tmp_path / FILE_NAME).read_bytes() == damaged


def test_a_client_that_never_reads_holds_nobody_up(server):
    seats = server.new_campaign()
    dealer = seats["Dealer"]
    for name in (ADA, JOSE, WREN):
        dealer.do(
            "edit_pc", who=name, changes={"background": "龍" * 4000, "equipment": "龍" * 4000}
        )
    tiny = socket.socket()
    tiny.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    tiny.connect(("127.0.0.1", server.port))
    with dealer.socket(sock=tiny, max_queue=1) as stuck, seats[ADA].socket() as well:
        # About 20 MB of frames for the stuck socket, which is more than every buffer on the way.
        for _ in range(250):
            dealer.do("adjust", **WAGES)
            well.recv(timeout=10)
        received = 1
        while '"coin":256' not in stuck.recv(timeout=10):
            received += 1
    assert received < 250, "a slow client should skip to the latest frame"


def test_every_seat_acts_at_once_with_three_cards_left(server):
    seats = server.new_campaign()
    dealer = seats["Dealer"].do("start_session")
    while (left := dealer.frame()["deck"]) > 3:
        dealer.do("turn_over", count=min(5, left - 3), reason="Burning through")
    moves = [(dealer, {"do": "turn_over", "count": 2, "reason": "Race"})] * 2
    for name in (ADA, JOSE, WREN):
        dealer.do("demand", who=name, action="swap", count=2, reason="Race")
        moves += [(seats[name], {"do": "choose", "cards": seats[name].frame()["hand"][:2]})] * 2
    with ThreadPoolExecutor(len(moves)) as pool:
        replies = list(pool.map(lambda move: move[0].send(**move[1]), moves))
    assert sorted(reply.status_code for reply in replies) == [200] * 5 + [409] * 3
    with closing(Database(server.data)) as db:
        assert impossibility_in(campaigns.load(db, dealer.campaign).state) is None


def test_every_reply_carries_a_strict_policy(server):
    for path in ("", "page.js", "api/frame", "nothing"):
        policy = server.http.get(server.url + path).headers["content-security-policy"]
        assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
