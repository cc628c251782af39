"""How much one server puts up with. All are well above real use; docs/hosting.md lists them."""

import time

from texarkana.engine.errors import TexarkanaError

REQUEST_BYTES = 256_000
SECONDS_TO_SEND = 20
LEAST_BYTES_TO_SEND = 40_000
TOKEN_MESSAGE = 4096
"""A socket's first."""
COMMAND_ID = 200
CAMPAIGNS = 1000
TEMPORARY_GAMES = 100
SECONDS_TO_COME_BACK = 1800
SOCKETS_A_SEAT = 20
SOCKETS = 10_000
SOCKETS_SIGNING_IN = 1000
KNOCKS_A_TABLE = 16
SLOW_QUEUES = 24
SLOW_JOBS_A_TABLE = 64
SLOW_JOBS_FOR_STRANGERS = 4


class TooOften(TexarkanaError):
    pass


class Allowance:
    """A burst of up to `burst`, which then refills at a steady rate."""

    def __init__(self, burst: int, per_second: float, refusal: str) -> None:
        self._burst, self._per_second, self._refusal = burst, per_second, refusal
        self._left, self._since = float(burst), time.monotonic()

    def require(self) -> None:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._since) * self._per_second)
        self._since = now
        if self._left < 1:
            raise TooOften(self._refusal)

    def spend(self) -> None:
        self.require()
        self._left -= 1


def for_a_device() -> Allowance:
    return Allowance(300, 20, "This device is asking too often; wait a moment.")


# These two are shared by everyone, because behind a proxy all strangers have one address.


def for_wrong_codes() -> Allowance:
    return Allowance(10, 1 / 6, "Too many wrong codes were tried; wait a minute, or use the link.")


def for_strangers_new_games() -> Allowance:
    return Allowance(30, 1 / 2, "Too many games are being started; wait a minute.")
