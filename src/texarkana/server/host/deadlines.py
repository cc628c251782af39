"""Closing connections that send nothing, or part of a request. Uvicorn would wait for ever."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from texarkana.server.tables import limits


class HttpWithDeadlines(HttpToolsProtocol):
    _timer: asyncio.TimerHandle | None = None
    _due = 0.0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_waiting()

    def data_received(self, data: bytes) -> None:
        # Even a blank line, which begins no request, stops uvicorn's own timer for idle sockets.
        self._start_waiting()
        super().data_received(data)

    def on_message_begin(self) -> None:
        self._start_waiting()
        super().on_message_begin()

    def on_body(self, body: bytes) -> None:
        """A large file earns time as it arrives, but can save none up for a silence."""
        earned = len(body) / limits.SLOWEST_BYTES_A_SECOND
        self._due = min(self._due + earned, self.loop.time() + limits.SECONDS_TO_SEND)
        super().on_body(body)

    def on_message_complete(self) -> None:
        # A request that was refused before its body came has no reply left to wait for.
        upgrading = self.parser.should_upgrade() and self._should_upgrade()
        if upgrading or not self.cycle.response_complete:
            self._stop_waiting()
        super().on_message_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def _start_waiting(self) -> None:
        if not self._timer:
            self._due = self.loop.time() + limits.SECONDS_TO_SEND
            self._close_if_overdue()

    def _stop_waiting(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _close_if_overdue(self) -> None:
        left = self._due - self.loop.time()
        if left > 0:
            self._timer = self.loop.call_later(left, self._close_if_overdue)
        else:
            self.transport.abort()
