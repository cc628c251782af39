"""A table's sockets get their news together, and none can hold up another."""

import asyncio

import pytest

from texarkana.server.tables.watching import Watcher, Watchers


class Reader(Watcher):
    def __init__(self, watchers, latest):
        self.latest = latest
        watchers.all.add(self)

    def news(self):
        return self.latest()


def test_one_that_is_still_sending_holds_nobody_up_and_skips_to_the_latest():
    async def watch():
        watchers, moves = Watchers(), []
        quick, slow = (Reader(watchers, lambda: moves[-1]) for _ in range(2))
        for move in (b"one", b"two", b"three"):
            moves.append(move)
            watchers.wake()
            assert await watchers.next_news(quick) == move
        assert await watchers.next_news(slow) == b"three"
        more = watchers.next_news(slow)
        await asyncio.sleep(0)
        assert not more.done()

    asyncio.run(asyncio.wait_for(watch(), 5))


def test_one_that_fails_or_has_gone_costs_the_others_nothing():
    async def watch():
        watchers = Watchers()
        readers = [Reader(watchers, each) for each in (lambda: 1 / 0, lambda: b"a", lambda: b"b")]
        failing, gone, sound = map(watchers.next_news, readers)
        watchers.wake()
        gone.cancel()
        assert await sound == b"b"
        with pytest.raises(ZeroDivisionError):
            await failing

    asyncio.run(asyncio.wait_for(watch(), 5))
