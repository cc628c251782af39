"""What is done outside a test, and the Dealer's general tools."""

from typing import Literal

from texarkana.engine.model.cards import Card, read_card
from texarkana.engine.model.commands.base import BaseCommand
from texarkana.engine.model.pc import CardAction, Count, Mark


class Use(BaseCommand, tag="use"):
    name: str
    card: Card | None = None
    who: str = ""

    def __post_init__(self) -> None:
        if self.card is not None:
            self.card = read_card(self.card)


class Manifest(BaseCommand, tag="manifest"):
    text: str = ""


class Spend(BaseCommand, tag="spend"):
    what: Literal["luck", "coin"]
    amount: int
    reason: str = ""


class Give(BaseCommand, tag="give"):
    to: str
    amount: int


class Adjust(BaseCommand, tag="adjust"):
    who: str
    what: Count
    amount: int
    reason: str = ""


class AdjustWoe(BaseCommand, tag="adjust_woe"):
    amount: int
    reason: str = ""


class DealCards(BaseCommand, tag="deal"):
    who: str
    count: int
    reason: str = ""


class DemandCards(BaseCommand, tag="demand"):
    who: str
    action: CardAction
    count: int
    reason: str = ""


class Choose(BaseCommand, tag="choose"):
    cards: tuple[Card, ...]

    def __post_init__(self) -> None:
        self.cards = tuple(map(read_card, self.cards))


class EndDemand(BaseCommand, tag="end_demand"):
    who: str
    at_random: bool = False


class TurnOver(BaseCommand, tag="turn_over"):
    count: int
    reason: str = ""


class Reshuffle(BaseCommand, tag="reshuffle"):
    reason: str = ""


class SetStatus(BaseCommand, tag="set_status"):
    who: str
    status: str
    reason: str = ""
    on: bool = True


class SetMark(BaseCommand, tag="mark"):
    who: str
    name: str
    mark: Mark
    reason: str = ""


class Decline(BaseCommand, tag="decline"):
    question: str


class TickOff(BaseCommand, tag="tick_off"):
    order: int | None = None
    """Without one, all of them."""


ToolCommand = (
    Use
    | Manifest
    | Spend
    | Give
    | Adjust
    | AdjustWoe
    | DealCards
    | DemandCards
    | Choose
    | EndDemand
    | TurnOver
    | Reshuffle
    | SetStatus
    | SetMark
    | Decline
    | TickOff
)
