"""A PC in play: their sheet, and all that changes at the table."""

from typing import Literal, get_args

from msgspec import Struct

from texarkana.engine.model.bounded import Line, Story
from texarkana.engine.model.cards import Card
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.sheet import Sheet
from texarkana.engine.model.value import Value

Count = Literal["will", "luck", "coin", "grit", "injuries"]
Mark = Literal["ready", "used", "overcome"]
CardAction = Literal["discard", "burn", "swap", "show"]
COUNTS: tuple[Count, ...] = get_args(Count)
DEAD = "Dead"
SITTING_OUT = "Sitting out"
DOWN = "Down"


class Demand(Value, frozen=True):
    """G: cards that the Dealer is waiting for a player to choose."""

    action: CardAction
    count: int
    reason: Line


class Epilogue(Value, frozen=True):
    text: Story
    absolved: bool


class Standing(Struct, frozen=True):
    will: int
    luck: int
    coin: int
    grit: int
    injuries: int
    statuses: tuple[str, ...]


class PC(Struct):
    id: Seat
    sheet: Sheet
    will: int
    """C3: the hand, plus a played card until it is replaced or burned."""
    grit: int
    coin: int
    luck: int
    injuries: int = 0
    hand: tuple[Card, ...] = ()
    used: tuple[str, ...] = ()
    overcome: tuple[str, ...] = ()
    statuses: tuple[str, ...] = ()
    present: bool = False
    dealt_in: bool = False
    """Has been present at some time in this session."""
    has_played: bool = False
    draft: bool = False
    """Their player is still making them, so they cannot be dealt in."""
    player: Seat = ""
    """The first PC of the same player, for one who was made after a death."""
    asking: str | None = None
    demand: Demand | None = None
    epilogue: Epilogue | None = None
    last_tested: int = 0
    tests: int = 0
    """How many they have taken in this session."""
    wound: int = 0
    """A9: the Grit that they have just lost."""
    came_up: tuple[str, ...] = ()
    """All that has been wagered in this campaign."""
    driven: tuple[tuple[str, str], ...] = ()
    """S3: the moments that the player marked in this session, each with the id of its scene."""

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def dead(self) -> bool:
        return DEAD in self.statuses

    @property
    def standing(self) -> Standing:
        return Standing(self.will, self.luck, self.coin, self.grit, self.injuries, self.statuses)

    def mark_of(self, name: str) -> Mark:
        return mark_of(name, self.used, self.overcome)


def mark_of(name: str, used: tuple[str, ...], overcome: tuple[str, ...]) -> Mark:
    return "overcome" if name in overcome else "used" if name in used else "ready"
