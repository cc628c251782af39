import asyncio
import socket
from contextlib import closing

import pytest

from tests.running import Client
from texarkana.engine.errors import Refused
from texarkana.engine.game import new_campaign
from texarkana.engine.model import commands as c
from texarkana.files.lists.posse import ready_made_posse
from texarkana.server.host.computer import HostComputer
from texarkana.server.host.listener import Listener
from texarkana.server.http.callers import sign_in
from texarkana.server.tables import state as states
from texarkana.server.tables.table import LiveTable
from texarkana.store import campaigns, tokens
from texarkana.store.database import Database, StoreError


@pytest.fixture
def running(tmp_path):
    listener = Listener("127.0.0.1", 0)
    with (
        closing(listener.socket),
        closing(Database(tmp_path)) as db,
        closing(HostComputer(db, listener)) as computer,
    ):
        yield states.ServerState(db, computer)


def create(running, kind="campaign"):
    return running.create("Trial", new_campaign(ready_made_posse()).entries, kind)


def test_an_idle_campaign_leaves_memory_and_comes_back_the_same(running, monkeypatch):
    async def scene():
        table = await create(running)
        await table.submit("dealer", c.StartSession())
        running.forget_idle_tables()
        assert running.tables == {table.id: table}
        monkeypatch.setattr(states, "IDLE_SECONDS", 0)
        running.forget_idle_tables()
        assert running.tables == {}
        assert (await running.table(table.id)).campaign == table.campaign

    asyncio.run(scene())


def test_a_second_writer_fails_and_cannot_fork_a_campaign(running):
    async def scene():
        first = await create(running)
        second = LiveTable(
            running.db, running.write, campaigns.listing(running.db, first.id), print
        )
        await first.submit("dealer", c.StartSession())
        with pytest.raises(StoreError, match="something else changed this campaign"):
            await second.submit("dealer", c.StartSession())
        assert second.campaign == first.campaign

    asyncio.run(scene())


def test_temporary_games_are_few(running, monkeypatch):
    async def scene():
        for kind in ("campaign", "practice", "practice", "practice"):
            await create(running, kind)

    monkeypatch.setattr(states.limits, "TEMPORARY_GAMES", 2)
    asyncio.run(scene())
    assert len(campaigns.listings(running.db, "practice")) == 2
    assert len(campaigns.listings(running.db)) == 1


def test_a_practice_game_does_not_outlive_the_server(own_server):
    player = Client(own_server, own_server.stranger.call("POST", "practice")["token"])
    assert player.request("GET", "frame").status_code == 200
    own_server.crash_and_restart()
    assert player.request("GET", "frame").status_code == 401


def test_new_practice_games_never_end_one_that_is_being_played(running, monkeypatch):
    async def scene():
        played = await create(running, "practice")
        token = await running.write(tokens.seat_device, played.id, "spectator")
        await sign_in(running, token)
        for _ in range(5):
            latest = await create(running, "practice")
        assert set(running.tables) == {played.id, latest.id}
        latest.seating.watchers.all.add("a socket")
        with pytest.raises(Refused, match="Too many practice games"):
            await create(running, "practice")
        monkeypatch.setattr(states.limits, "SECONDS_TO_COME_BACK", 0)
        newest = await create(running, "practice")
        assert set(running.tables) == {latest.id, newest.id}

    monkeypatch.setattr(states.limits, "TEMPORARY_GAMES", 2)
    asyncio.run(scene())


def test_small_replies_are_not_held_back(running):
    with socket.create_connection(("127.0.0.1", running.computer.listener.port)):
        accepted, _ = running.computer.listener.socket.accept()
        with accepted:
            assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
