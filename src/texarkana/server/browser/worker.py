"""What Python asks of the worker that it runs in. client/src/site/worker.ts answers."""

from typing import Protocol


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class Decoded(Protocol):
    width: int
    height: int
    animated: bool

    async def as_webp(self, width: int, height: int) -> Buffer: ...


class Worker(Protocol):
    async def load(self) -> Buffer:
        """The data file as the browser has it. It is empty on a first visit."""

    async def save(self, numbers: list[int], pages: bytes, count: int) -> str:
        """Stores all of these pages or none, in a file of `count`. It returns why it could not."""

    async def install(self, module: str) -> str:
        """Fetches a library that few evenings need. It returns why it could not."""

    async def decode(self, picture: bytes) -> Decoded | None: ...
