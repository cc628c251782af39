"""Short codes that stand for an invitation. They are easy to guess, so they do not last."""

import secrets
import time
from typing import NamedTuple

from texarkana.server.tables import limits

# No vowels, so no words; and nothing that is mistaken for a digit.
_LETTERS = "BCDFGHJKMNPQRTVWXZ"
LENGTH = 5
LIFE_SECONDS = 2 * 60 * 60


class _Code(NamedTuple):
    invitation: str
    expires: float


class ShortCodes:
    def __init__(self) -> None:
        self._codes: dict[str, _Code] = {}
        self._misses = limits.for_wrong_codes()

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
        self._misses.require()
        found = self._codes.get("".join(typed.split()).upper())
        if found and found.expires > time.monotonic():
            return found.invitation
        self._misses.spend()
        return None
