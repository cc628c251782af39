"""One of the Dealer's NPCs. They are the Dealer's secret, so they are kept outside the facts."""

import hashlib
from typing import Annotated

from msgspec.structs import force_setattr

from texarkana.engine.model.cards import Suit, by_suit
from texarkana.engine.model.limits import MAX_AMOUNT, MAX_DAMAGE
from texarkana.engine.model.sheet import WeaponKind
from texarkana.engine.model.value import Value
from texarkana.engine.model.written import HarmTaken, Prose, Rating, SentenceOrNone, Title, between
from texarkana.engine.text import fold

FIRST = "only"
"""The id of the adventure that a part belongs to, unless it names another."""


class NpcSheet(Value, frozen=True):
    name: Title
    ratings: dict[Suit, Rating] = {}
    """V5: the Difficulty of a test against this NPC, in each suit."""
    weapon: WeaponKind = "fists"
    weapon_damage: Annotated[int, between(0, MAX_DAMAGE)] = 0
    beast: bool = False
    grit: Annotated[int, between(0, MAX_AMOUNT)] = 0
    """0 for one whose Grit is not counted."""
    text: Prose = ""
    notes: Prose = ""
    picture: SentenceOrNone = ""
    adventure: str = FIRST

    def __post_init__(self) -> None:
        force_setattr(self, "ratings", by_suit(self.ratings))


class Npc(NpcSheet, frozen=True):
    """With the harm that was written in by hand. Harm from tests is in the facts."""

    damage: HarmTaken = 0
    injuries: HarmTaken = 0


def npc_id(name: str) -> str:
    """The id of an NPC that is known only by name: in format 1, or as a foe that was typed in."""
    return hashlib.sha256(fold(name).encode()).hexdigest()[:12]
