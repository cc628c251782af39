"""X1: what is written on a character sheet."""

from typing import Literal

import msgspec

from texarkana.engine.model.bounded import Starting
from texarkana.engine.model.cards import Card, Suit, by_suit, read_suit
from texarkana.engine.model.limits import BLANK_RESOURCE
from texarkana.engine.model.value import Value

Moniker = Literal["", "Buffalo", "Calamity", "Captain", "Doc", "The Kid", "Lucky"]
Rating = Literal["A", "B", "C", "D"]
WeaponKind = Literal["fists", "melee", "firearm"]


class Trait(Value, frozen=True):
    """X2: an edge that applies in the situations that `text` describes."""

    name: str
    text: str = ""
    trump: Suit | None = None
    modifier: int = 0
    no_bust: bool = False
    burns: bool = False

    def __post_init__(self) -> None:
        if self.trump is not None:
            msgspec.structs.force_setattr(self, "trump", read_suit(self.trump))


class Weapon(Value, frozen=True):
    name: str
    kind: WeaponKind
    damage: int


class CardWords(Value, frozen=True):
    """X5: the Characteristic and the Flaw that one card offers a new character."""

    card: Card
    characteristic: str
    flaw: str
    characteristic_cue: str = ""
    flaw_cue: str = ""
    undoing: str = ""
    """How the Characteristic could be a PC's undoing."""
    temptation: str = ""
    consequence: str = ""


class Resources(Value, frozen=True):
    will: Starting
    grit: Starting
    coin: Starting
    luck: Starting


class Sheet(Value, frozen=True):
    name: str
    moniker: Moniker = ""
    motivation: str = ""
    background: str = ""
    characteristics: tuple[str, ...] = ()
    flaws: tuple[str, ...] = ()
    invocations: tuple[str, ...] = ()
    cues: dict[str, str] = {}
    """When each Characteristic, Flaw or Invocation applies, by its name."""
    off_limits: tuple[str, ...] = ()
    """Flaws that the player has asked the Dealer not to invoke."""
    ratings: dict[Suit, Rating] = {}
    traits: tuple[Trait, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    equipment: str = ""
    contact: str = ""
    contact_rating: Rating | None = None

    def __post_init__(self) -> None:
        msgspec.structs.force_setattr(self, "ratings", by_suit(self.ratings))

    def just_the_sheet(self) -> "Sheet":
        """Without the fields that a subclass adds."""
        return Sheet(**{field: getattr(self, field) for field in Sheet.__struct_fields__})

    @property
    def invokable(self) -> tuple[str, ...]:
        return self.characteristics + self.flaws + self.invocations

    @property
    def worn_name(self) -> str:
        """The name with its Moniker in place, as in Ada 'Doc' Merritt."""
        if not self.moniker:
            return self.name
        first, _, rest = self.name.partition(" ")
        return f"{first} ‘{self.moniker}’ {rest}".strip()


class Character(Sheet, frozen=True, kw_only=True):
    """A sheet with its starting resources: a PC as a file or a form describes one."""

    will: int
    grit: int
    coin: int
    luck: int

    @property
    def resources(self) -> Resources:
        return Resources(self.will, self.grit, self.coin, self.luck)


def blank_character(name: str) -> Character:
    each = BLANK_RESOURCE
    return Character(name, will=each, grit=each, coin=each, luck=each)
