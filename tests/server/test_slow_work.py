"""Slow work waits in a queue of its own, which one table or a stranger cannot fill for others."""

import asyncio
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from texarkana.server.host.computer import HostComputer
from texarkana.server.tables import limits
from texarkana.server.tables.slow import SlowWork


def table(name, kind="campaign"):
    return SimpleNamespace(id=name, kind=kind)


def while_stuck(tables, scene):
    """Plays the scene while a job for each of the tables is held up."""

    async def play():
        release = threading.Event()
        with closing(HostComputer(None, None)) as computer:
            slow = SlowWork(computer)
            stuck = [asyncio.create_task(slow(each, release.wait)) for each in tables]
            await asyncio.sleep(0)
            try:
                await asyncio.wait_for(scene(slow, release), 20)
            finally:
                release.set()
            assert all(await asyncio.gather(*stuck))
            assert await slow(tables[0], str, "room again") == "room again"

    asyncio.run(play())


def test_practice_games_fill_only_their_own_queue():
    async def scene(slow, _):
        with pytest.raises(limits.TooOften, match="busy with other files"):
            await slow(table("another", "practice"), str)
        with pytest.raises(limits.TooOften):
            await slow.without_a_table(str, for_the_host=False)
        assert await slow(table("real"), str, 1) == "1"
        assert await slow.without_a_table(int, for_the_host=True) == 0

    while_stuck([table(n, "practice") for n in range(limits.SLOW_JOBS_FOR_STRANGERS)], scene)


def test_one_table_never_waits_for_another():
    async def scene(slow, _):
        with pytest.raises(limits.TooOften):
            await slow(table("greedy"), str)
        assert await slow(table("other"), str, 1) == "1"

    while_stuck([table("greedy")] * limits.SLOW_JOBS_A_TABLE, scene)


def test_a_full_queue_refuses_and_leaves_the_threads_that_open_tables_free():
    async def scene(slow, _):
        with pytest.raises(limits.TooOften):
            await slow(table("one more"), str)
        assert await asyncio.to_thread(str, 1) == "1"

    while_stuck([table(n) for n in range(limits.SLOW_QUEUES)], scene)
