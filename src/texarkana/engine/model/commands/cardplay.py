"""Playing a test."""

from typing import Literal

from texarkana.engine.model.cardplay import Outcome
from texarkana.engine.model.cards import Card, read_card
from texarkana.engine.model.commands.base import BaseCommand, WithCard


class Invoke(BaseCommand, tag="invoke"):
    name: str


class Withdraw(BaseCommand, tag="withdraw"):
    pass


class Disallow(BaseCommand, tag="disallow"):
    who: str = ""
    """Whose wager, in a round."""


class Play(BaseCommand, tag="play"):
    card: Card | None = None

    def __post_init__(self) -> None:
        if self.card is not None:
            self.card = read_card(self.card)


class Proceed(BaseCommand, tag="proceed"):
    pass


class Flip(BaseCommand, tag="flip"):
    pass


class Stand(BaseCommand, tag="stand"):
    pass


class Call(BaseCommand, tag="call"):
    outcome: Outcome


class Cancel(BaseCommand, tag="cancel"):
    pass


class MoveOn(BaseCommand, tag="move_on"):
    pass


class Draw(BaseCommand, tag="draw"):
    pass


class Peek(BaseCommand, tag="peek"):
    pass


class Keep(WithCard, tag="keep"):
    pass


class Forfeit(BaseCommand, tag="forfeit"):
    what: Literal["coin", "grit", "burn"]
    reason: str = ""


class Burn(WithCard, tag="burn"):
    pass


class DealHarm(BaseCommand, tag="harm"):
    damage: int | None = None
    injuries: int | None = None


class Tell(BaseCommand, tag="tell"):
    text: str
    test: int | None = None
    part: Literal["story", "consequence"] = "story"
    was: str | None = None
    """What the Ledger held when the writing began. It is refused if that has changed."""


class Settle(BaseCommand, tag="settle"):
    """R: a whole test that was played with real cards."""

    who: str
    outcome: Outcome
    name: str = ""
    """The Characteristic, Flaw or Invocation, if there was one."""
    by_dealer: bool = False
    horror: bool = False
    woe: int = 0
    burns: bool = False
    tempted: bool = False
    attempt: str = ""
    option: str = ""


CardplayCommand = (
    Invoke
    | Withdraw
    | Disallow
    | Play
    | Proceed
    | Flip
    | Stand
    | Call
    | Cancel
    | MoveOn
    | Draw
    | Peek
    | Keep
    | Forfeit
    | Burn
    | DealHarm
    | Tell
    | Settle
)
