"""What waits for the Dealer: questions to answer, and with real cards, orders to tick off."""

from typing import Literal

from texarkana.engine.model.bounded import Change, Name
from texarkana.engine.model.pc import Count
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.value import Value

CardMove = Literal["deal", "draw", "look", "burn"]
Chore = CardMove | Count | Literal["woe", "shuffle", "burn_played", "pick_up", "on_table"]
Request = Literal["deal_in", "go_without", "skip"]
"""A11: what players can ask of the automatic Dealer."""
QuestionKind = (
    Literal["trait", "help", "down", "foe_down", "cost", "consequence", "rejoin", "foes"] | Request
)


class Question(Value, frozen=True):
    kind: QuestionKind
    about: str = ""
    """A PC, or a foe's id."""
    name: Name = ""
    """A Trait or a Flaw."""
    test: int = 0

    @property
    def id(self) -> str:
        return f"{self.kind}/{self.about}/{self.name}/{self.test}"


class Errand(Value, frozen=True):
    seat: Seat
    what: Chore
    amount: Change = 0


class Order(Value, frozen=True):
    """R: what one move asks people to do by hand. Its id is the number of that move's entry."""

    id: int
    errands: tuple[Errand, ...]
    in_all: bool = False
    """The amounts are what each should now hold, so it takes the place of every earlier order."""
