"""The people who have one table's invitation, and are waiting for the Dealer to let them in."""

import secrets
from collections import deque

from texarkana.engine.errors import Refused
from texarkana.engine.model.seats import Seat
from texarkana.engine.text import find
from texarkana.server.tables import limits
from texarkana.server.tables.messages import Knock, Knocked
from texarkana.store import tokens


class Knocks:
    def __init__(self) -> None:
        self.waiting: dict[str, Knock] = {}
        """By the token that each is holding."""
        self.refused: deque[str] = deque(maxlen=limits.KNOCKS_A_TABLE * 4)
        """The latest tokens that the Dealer turned away."""

    def add(self, seat: Seat | None, name: str, *, ready_made: bool = False) -> Knocked:
        if len(self.waiting) == limits.KNOCKS_A_TABLE:
            raise limits.TooOften(
                "Too many people are waiting; ask the Dealer to answer them first."
            )
        in_use = {each.number for each in self.waiting.values()}
        number = secrets.choice([number for number in range(10, 100) if number not in in_use])
        token = tokens.new_secret()
        self.waiting[token] = Knock(number, seat, name, ready_made)
        return Knocked(token, number)

    def now_in_the_posse(self, name: str, seat: Seat) -> None:
        """Whoever else asked for a new PC of this name is now asking for that PC's seat."""
        for token, knock in self.waiting.items():
            if knock.seat is None and find(knock.name, [name]):
                self.waiting[token] = Knock(knock.number, seat, name)

    def token_of(self, number: int) -> str:
        for token, knock in self.waiting.items():
            if knock.number == number:
                return token
        raise Refused("That person is no longer waiting.")
