"""Questions and orders, which stay until the Dealer has seen to them."""

from typing import Literal

from texarkana.engine.model.facts.base import BaseFact, Nature
from texarkana.engine.model.waiting import Order, Question


class Questioned(BaseFact, frozen=True, tag="questioned"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())
    question: Question


class QuestionEnded(BaseFact, frozen=True, tag="question_ended"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())
    question: Question
    how: Literal["answered", "declined", "passed"]


class Ordered(BaseFact, frozen=True, tag="ordered"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())
    order: Order


class TickedOff(BaseFact, frozen=True, tag="ticked_off"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())
    orders: tuple[int, ...]


WaitingFact = Questioned | QuestionEnded | Ordered | TickedOff
