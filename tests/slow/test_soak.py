"""Kills the server again and again under load. No acknowledged command may be lost or doubled."""

import itertools
import random
import signal
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx

from tests.lengths import times
from tests.running import ADA, run

KILLS = times(20, 200)
TABLES = 4


class Player:
    """Plays one table flat out. A command with no reply is sent again, with the same id."""

    def __init__(self, seats):
        self.dealer, self.ada = seats["Dealer"], seats[ADA]
        self.ids = map(str, itertools.count())
        self.unanswered, self.acknowledged = None, []

    def next_command(self):
        moment = self.dealer.frame()["moment"]
        if len(self.acknowledged) % 2:
            return self.dealer, {"do": "adjust_woe", "amount": 1, "reason": "Soak"}
        if moment == "between_sessions":
            return self.dealer, {"do": "start_session"}
        if moment == "between_tests":
            return self.dealer, {"do": "open", "who": ADA, "trumps": ["Hearts", "Tomes"]}
        mover = self.dealer if moment == "respond" else self.ada
        return mover, mover.frame()["offers"][0]

    def step(self):
        if not self.unanswered:
            client, command = self.next_command()
            self.unanswered = client, command | {"id": next(self.ids)}
        client, command = self.unanswered
        client.do(**command)
        self.acknowledged.append(command["id"])
        self.unanswered = None

    def until_the_server_dies(self):
        try:
            for _ in range(10_000):
                self.step()
        except httpx.TransportError:
            return bool(self.unanswered)
        raise AssertionError("the server was never killed")


def stored_ids(server, player):
    with closing(sqlite3.connect(server.data / "texarkana.sqlite3")) as db:
        sql = "SELECT command_id FROM entries WHERE campaign = ? AND number > 3 ORDER BY number"
        return [row[0] for row in db.execute(sql, [player.dealer.campaign])]


def test_kills(own_server):
    players, rng, in_flight = (
        [Player(own_server.new_campaign()) for _ in range(TABLES)],
        random.Random(1),
        0,
    )
    with ThreadPoolExecutor(TABLES) as pool:
        for _ in range(KILLS):
            for player in players:
                player.step()
            playing = [pool.submit(player.until_the_server_dies) for player in players]
            time.sleep(rng.uniform(0.02, 0.12))
            assert own_server.stop(signal.SIGKILL) == ""
            in_flight += sum(each.result() for each in playing)
            own_server.start()
    for player in players:
        player.step()
        assert stored_ids(own_server, player) == player.acknowledged
    total = sum(len(player.acknowledged) for player in players)
    print(f"{KILLS} kills, {total} commands acknowledged, {in_flight} cut off and sent again")
    assert in_flight > KILLS / 2
    assert run("check", "--data", own_server.data).returncode == 0
