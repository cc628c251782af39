"""The people who have one table's invitation, and are waiting for the Dealer to let them in."""

import secrets
from collections.abc import Callable

from texarkana.engine.errors import Refused
from texarkana.engine.model.seats import Seat
from texarkana.engine.text import find
from texarkana.server.tables import limits
from texarkana.server.tables.messages import Knock, Knocked
from texarkana.store import tokens


class Knocks:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self.waiting: dict[str, Knock] = {}
        """By the token that each is holding."""
        self.refused: dict[str, str] = {}
        """The latest tokens that were turned away, each with the reason."""

    def add(
        self, seat: Seat | None, name: str, *, ready_made: bool = False, after: Seat = ""
    ) -> Knocked:
        if len(self.waiting) == limits.KNOCKS_A_TABLE:
            raise limits.TooOften(
                "Too many people are waiting; ask the Dealer to answer them first."
            )
        in_use = {each.number for each in self.waiting.values()}
        number = secrets.choice([number for number in range(10, 100) if number not in in_use])
        token = tokens.new_secret()
        self.waiting[token] = Knock(number, seat, name, ready_made, after)
        self._changed()
        return Knocked(token, number)

    def refuse(self, token: str, reason: str) -> None:
        del self.waiting[token]
        latest = list(self.refused.items())[-limits.KNOCKS_A_TABLE * 4 :]
        self.refused = dict(latest) | {token: reason}

    def now_in_the_posse(self, name: str) -> None:
        for token, knock in list(self.waiting.items()):
            if knock.seat is None and find(knock.name, [name]):
                self.refuse(token, f"Someone else has just taken {name}, so choose another.")

    def token_of(self, number: int) -> str:
        for token, knock in self.waiting.items():
            if knock.number == number:
                return token
        raise Refused("That person is no longer waiting.")
