"""One of the Dealer's NPCs. They are the Dealer's secret, so they are kept outside the facts."""

import hashlib

from msgspec.structs import force_setattr

from texarkana.engine.model.cards import Suit, by_suit
from texarkana.engine.model.sheet import WeaponKind
from texarkana.engine.model.value import Value
from texarkana.engine.text import fold

FIRST = "only"
"""The id of the adventure that a part belongs to, unless it names another."""


class NpcSheet(Value, frozen=True):
    name: str
    ratings: dict[Suit, int] = {}
    """V5: the Difficulty of a test against this NPC, in each suit."""
    weapon: WeaponKind = "fists"
    weapon_damage: int = 0
    beast: bool = False
    grit: int = 0
    """0 for one whose Grit is not counted."""
    text: str = ""
    notes: str = ""
    picture: str = ""
    adventure: str = FIRST

    def __post_init__(self) -> None:
        force_setattr(self, "ratings", by_suit(self.ratings))


class Npc(NpcSheet, frozen=True):
    """With the harm that was written in by hand. Harm from tests is in the facts."""

    damage: int = 0
    injuries: int = 0


def npc_id(name: str) -> str:
    """The id of an NPC that is known only by name: in format 1, or as a foe that was typed in."""
    return hashlib.sha256(fold(name).encode()).hexdigest()[:12]
