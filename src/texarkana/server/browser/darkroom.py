"""Pictures where there is no Pillow. The browser redraws them, but only while Python waits.

So a job runs once to gather its pictures, and again when they have been redrawn.
"""

from hashlib import sha256

from texarkana.engine.errors import Malformed
from texarkana.files.adventures.pictures import Redrawn, fitted, unreadable
from texarkana.files.adventures.webp import is_our_own
from texarkana.server.browser.worker import Worker

_MOST_BYTES_AT_ONCE = 32_000_000


class Darkroom:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._waiting: set[bytes] = set()
        self._done: dict[bytes, Redrawn | Malformed] = {}

    def redrawn(self, data: bytes) -> Redrawn:
        """Whatever the job makes of a picture that is still waiting is thrown away."""
        done = (data, False) if is_our_own(data) else self._done.get(sha256(data).digest())
        if isinstance(done, Malformed):
            raise done
        if done is None:
            self._waiting.add(data)
            if sum(map(len, self._waiting)) > _MOST_BYTES_AT_ONCE:
                raise unreadable(data)
        return done or (b"", False)

    async def develop(self) -> bool:
        """False if nothing was waiting."""
        waiting, self._waiting = self._waiting, set()
        for data in waiting:
            try:
                self._done[sha256(data).digest()] = await self._redraw(data)
            except Malformed as refusal:
                self._done[sha256(data).digest()] = refusal
        return bool(waiting)

    async def _redraw(self, data: bytes) -> Redrawn:
        decoded = await self._worker.decode(data)
        if not decoded:
            raise unreadable(data)
        webp = await decoded.as_webp(*fitted(decoded.width, decoded.height))
        return webp.to_bytes(), decoded.animated
