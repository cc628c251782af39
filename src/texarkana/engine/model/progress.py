"""How far an adventure has come. All but the hour and the picks is the Dealer's secret."""

from typing import Literal

from msgspec import Struct

from texarkana.engine.model.bounded import Line, Name
from texarkana.engine.model.cards import Suit
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.value import Value

PickKind = Literal["choice", "test", "everyone", "fight", "else", "blow", "run", "luck", "answer"]


class Used(Struct, frozen=True):
    """An option that has had its outcome."""

    scene: str
    option: str
    pc: Seat


class Tried(Struct, frozen=True):
    """A prepared test, temptation or fight whose outcome has yet to be given."""

    scene: str
    option: str
    won: dict[Seat, bool] = {}
    fight: bool = False
    pc: Seat = ""
    """Who was tested, or picked the fight."""


class Progress(Struct, frozen=True):
    keywords: tuple[str, ...] = ()
    hour: int = 0
    scenes: tuple[str, ...] = ()
    """The id of each scene that was entered, in order."""
    used: tuple[Used, ...] = ()
    tried: tuple[Tried, ...] = ()
    bonus: int = 0
    """A6: for the next test in this scene."""
    signs: tuple[str, ...] = ()
    """Those that have been used, the latest last."""
    sat_out: dict[Seat, int] = {}
    """How many scenes had been entered when an outcome had each PC sit out."""


NOT_BEGUN = Progress()


class Pickable(Value, frozen=True):
    """A2: something that the automatic Dealer lets players choose."""

    label: Line
    kind: PickKind
    who: tuple[Seat, ...]
    key: Line
    """How the Dealer knows it again. No player is sent this."""
    hint: str = ""


class Chosen(Value, frozen=True):
    pc: Seat
    pick: Pickable
    text: Line = ""
    suit: Suit | None = None
    invocation: Name = ""
