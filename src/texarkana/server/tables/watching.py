"""The open sockets of one table, and the news that each has yet to hear."""

import asyncio
from abc import ABC, abstractmethod

from texarkana.store.tokens import Holder


class Watcher(ABC):
    """One open socket."""

    holder: Holder

    @abstractmethod
    def news(self) -> bytes | None:
        """What there is to push, now that the frame may have changed."""


class Watchers:
    """They get their news in one pass, and a socket's task is woken only if it has any.

    One that is still sending is passed over. It holds nobody up, and later skips to the latest.
    """

    def __init__(self) -> None:
        self.all: set[Watcher] = set()
        self._behind: set[Watcher] = set()
        self._waiting: dict[Watcher, asyncio.Future[bytes]] = {}
        self._pass: asyncio.Handle | None = None

    def leave(self, watcher: Watcher) -> None:
        self.all.discard(watcher)
        self._behind.discard(watcher)
        self._waiting.pop(watcher, None)

    def wake(self, only: Watcher | None = None) -> None:
        self._behind |= self.all & {only} if only else self.all
        self._tell_soon()

    def next_news(self, watcher: Watcher) -> asyncio.Future[bytes]:
        self._waiting[watcher] = news = asyncio.get_running_loop().create_future()
        self._tell_soon()
        return news

    def _tell_soon(self) -> None:
        if self._behind and not self._pass:
            self._pass = asyncio.get_running_loop().call_soon(self._tell)

    def _tell(self) -> None:
        self._pass = None
        for watcher, waiting in self._waiting.items():
            if watcher in self._behind and not waiting.done():
                self._behind.remove(watcher)
                try:
                    if news := watcher.news():
                        waiting.set_result(news)
                except Exception as error:  # it ends this socket alone
                    waiting.set_exception(error)
