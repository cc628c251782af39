"""How a table plays: where the cards are, and who decides a test."""

from typing import Literal

from texarkana.engine.model.house_rules import HouseRules
from texarkana.engine.model.value import Value

Resolution = Literal["house", "called"]
CardSource = Literal["dealt", "real"]
DealerKind = Literal["human", "automatic"]


class Settings(Value, frozen=True, omit_defaults=False):
    resolution: Resolution = "house"
    cards: CardSource = "dealt"
    house_rules: HouseRules = HouseRules()
    show_odds: bool = False
    dealer: DealerKind = "human"
