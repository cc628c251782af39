"""`@rule` ties a command to its function, and says which seats may send it and when."""

from collections.abc import Callable
from typing import Any, Literal, TypeVar

from msgspec import Struct

from texarkana.engine.errors import Refused
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.state import State
from texarkana.engine.move import Move
from texarkana.engine.steps import STEPS, Moment

C = TypeVar("C")
Handler = Callable[[Move, C], None]
By = Literal["dealer", "tested", "tested_or_dealer", "player", "anyone"]

IN_SESSION: tuple[Moment, ...] = ("between_tests", *STEPS)
NO_TEST: tuple[Moment, ...] = ("between_sessions", "between_tests")
ALWAYS: tuple[Moment, ...] = ("between_sessions", *IN_SESSION)


class Rule(Struct, frozen=True):
    handle: Handler[Any]
    by: By
    at: tuple[Moment, ...]

    def check(self, state: State, seat: Seat) -> None:
        if seat == DEALER:
            if self.by == "player":
                raise Refused("Only a player can do that.")
        elif seat not in state.posse:
            raise Refused("A spectator can only watch.")
        elif self.by == "dealer":
            raise Refused("Only the Dealer can do that.")
        if self.at is not ALWAYS and state.moment not in self.at:
            raise self._wrong_moment(state)
        if self.by == "tested" or (self.by == "tested_or_dealer" and seat != DEALER):
            self._require_tested(state, seat)

    def _require_tested(self, state: State, seat: Seat) -> None:
        if state.test and seat != state.test.pc:
            who = state.name_of(state.test.pc) + " or the Dealer" * (self.by != "tested")
            raise Refused(f"Only {who} can do that in this test.")
        if not state.test_of(seat):
            raise Refused("Only a PC in this round can do that.")

    def _wrong_moment(self, state: State) -> Refused:
        if self.at == ("between_sessions",):
            return Refused("That cannot be done while a session is in progress.")
        if state.moment == "round":
            return Refused("That cannot be done now: the round's cards are being chosen.")
        if state.test:
            reasons = (STEPS[state.test.step].so_far, f"the test is waiting for {state.awaited}")
            return Refused(f"That cannot be done now: {', and '.join(filter(None, reasons))}.")
        lacking = "test is open" if state.in_session else "session is in progress"
        return Refused(f"That cannot be done now: no {lacking}.")


RULES: dict[type, Rule] = {}


def rule(command: type[C], by: By, at: tuple[Moment, ...]) -> Callable[[Handler[C]], Handler[C]]:
    def register(handle: Handler[C]) -> Handler[C]:
        RULES[command] = Rule(handle, by, at)
        return handle

    return register
