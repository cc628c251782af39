"""V: a fight, and the harm that it does."""

from typing import Literal

from texarkana.engine.model.bounded import Amount, Change, Name
from texarkana.engine.model.sheet import Weapon, WeaponKind
from texarkana.engine.model.value import Value

Violence = Literal["shootout", "free_for_all"]


class Foe(Value, frozen=True):
    name: str
    weapon: WeaponKind = "fists"
    damage: int = 0
    beast: bool = False
    """An animal, or something supernatural."""


class Fight(Value, frozen=True):
    kind: Violence
    foe: Foe
    weapon: Weapon | None = None


class Harm(Value, frozen=True):
    damage: Change
    injuries: Change


class Opponent(Value, frozen=True):
    """A foe as the engine follows them. No player is sent this."""

    id: str
    name: Name
    """As it was when they came on. While their NPC exists, they go by its name."""
    npc: str = ""
    """The id of the NPC whose ratings and weapon they have."""
    number: Amount = 0
    """Which one of several that were made from that NPC."""
    down: bool = False
    armed: Foe | None = None
    """As they were when they came on, for one who is not on the Dealer's list, or no longer."""
    called: Name = ""
    """What the players know them as, if not by their NPC's name."""
