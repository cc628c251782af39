"""Whole evenings with the automatic Dealer over HTTP, while the server is killed at random."""

import itertools
import random
import signal
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx

from tests.running import run

TABLES = 3


class Players:
    """They send only their offers. A command with no reply is sent again, with the same id."""

    def __init__(self, seats, seed):
        self.seats, self.rng = list(seats.values()), random.Random(seed)
        self.ids = map(str, itertools.count())
        self.unanswered, self.acknowledged, self.ending = None, [], ""

    def step(self):
        if not self.unanswered:
            frames = [(each, each.frame()) for each in self.seats]
            if frames[0][1]["session"] and frames[0][1]["moment"] == "between_sessions":
                self.ending = frames[0][1]["scene"]
                return
            awaited = [each for each in frames if each[1]["turn"]["yours"]]
            assert awaited, "Play has stalled."
            client, frame = self.rng.choice(awaited)
            self.unanswered = client, self.rng.choice(frame["offers"]) | {"id": next(self.ids)}
        client, command = self.unanswered
        client.do(**command)
        self.acknowledged.append(command["id"])
        self.unanswered = None

    def play(self, moves, enough):
        """Until the evening ends or the server dies. Says when it has made so many moves."""
        try:
            for number in itertools.count():
                if self.ending:
                    break
                if number == moves:
                    enough.set()
                self.step()
        except httpx.TransportError:
            pass
        finally:
            enough.set()


def test_evenings_end_and_no_move_is_lost_or_doubled(own_server):
    rng, kills = random.Random(1), 0
    tables = [Players(own_server.new_campaign("--dealer", "automatic"), n) for n in range(TABLES)]
    with ThreadPoolExecutor(TABLES) as pool:
        while waiting := [each for each in tables if not each.ending]:
            enough, moves = threading.Event(), rng.randint(1, 120)
            playing = [pool.submit(each.play, moves, enough) for each in waiting]
            enough.wait()
            assert own_server.stop(signal.SIGKILL) == ""
            for each in playing:
                each.result()
            own_server.start()
            kills += 1
    with closing(sqlite3.connect(own_server.data / "texarkana.sqlite3")) as db:
        for table in tables:
            sql = "SELECT command_id FROM entries WHERE campaign = ? AND command_id NOT NULL"
            stored = db.execute(f"{sql} ORDER BY number", [table.seats[0].campaign])
            assert [id_ for (id_,) in stored] == table.acknowledged
            assert table.ending.startswith("Ending")
    print(f"{kills} kills in {sum(len(each.acknowledged) for each in tables)} moves")
    assert run("check", "--data", own_server.data).returncode == 0
