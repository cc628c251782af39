"""Short codes that stand for an invitation. They are easy to guess, so they do not last."""

import secrets
import time
from collections import deque
from typing import NamedTuple

from texarkana.engine.errors import TexarkanaError

# No vowels, so no words; and nothing that is mistaken for a digit.
_LETTERS = "BCDFGHJKMNPQRTVWXZ"
LENGTH = 5
LIFE_SECONDS = 2 * 60 * 60
GUESSES_A_MINUTE = 10


class TooOften(TexarkanaError):
    pass


class _Code(NamedTuple):
    invitation: str
    expires: float


class ShortCodes:
    def __init__(self) -> None:
        self._codes: dict[str, _Code] = {}
        self._misses: deque[float] = deque(maxlen=GUESSES_A_MINUTE)

    def code_for(self, invitation: str) -> str:
        """A code with at least half of its life left."""
        now = time.monotonic()
        self._codes = {code: each for code, each in self._codes.items() if each.expires > now}
        for code, each in self._codes.items():
            if each.invitation == invitation and each.expires > now + LIFE_SECONDS / 2:
                return code
        while (code := "".join(secrets.choice(_LETTERS) for _ in range(LENGTH))) in self._codes:
            pass
        self._codes[code] = _Code(invitation, now + LIFE_SECONDS)
        return code

    def invitation_for(self, typed: str) -> str | None:
        """Guesses are counted for the whole server, since behind a proxy all share one address."""
        now = time.monotonic()
        if len(self._misses) == GUESSES_A_MINUTE and self._misses[0] > now - 60:
            raise TooOften("Too many wrong codes have been tried; wait a minute, or use the link.")
        found = self._codes.get("".join(typed.split()).upper())
        if found and found.expires > now:
            return found.invitation
        self._misses.append(now)
        return None
