"""The shapes of requests and replies, apart from commands and the game's own views."""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from texarkana.engine.model.commands import Command
from texarkana.engine.model.playbooks import Playbooks
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.settings import CardSource, DealerKind, Resolution
from texarkana.engine.model.sheet import CardWords, Character
from texarkana.engine.model.story import Dealt
from texarkana.store.campaigns import GameKind
from texarkana.views.shapes import Blocked, GameFrame, PastTest
from texarkana.views.story import Leaf


class Body(Struct, forbid_unknown_fields=True):
    pass


class SeatStatus(Struct):
    seat: Seat
    devices: int
    online: bool


class Notice(Struct):
    id: str
    seat: Seat
    text: str
    at: int


class Knock(Struct):
    """Someone with the invitation, waiting for the Dealer to let them in."""

    number: int
    """Shown on their screen too, so that the Dealer can tell who is asking."""
    seat: Seat | None
    """None for a new PC."""
    name: str
    ready_made: bool = False
    """The new PC is our ready-made one of that name."""
    after: Seat = ""
    """The dead PC whose player is asking."""


class Room(Struct):
    """What a seat knows of the table, beyond the game itself."""

    name: str
    kind: GameKind = "campaign"
    paused: bool = False
    reachable: bool = True
    """Can another device come to this table?"""
    seats: list[SeatStatus] = []
    notices: list[Notice] = []
    knocks: list[Knock] = []
    whispers: dict[Seat, int] = {}
    """How many whispers each of this seat's conversations holds, by PC."""
    revisions: dict[str, str] = {}
    """For each kind of document that this seat may read. It changes when one of them does.

    `story` stands for all that the table has been shown.
    """


class Frame(GameFrame, kw_only=True):
    room: Room


def whole_frame(game: GameFrame, room: Room) -> Frame:
    return Frame(*astuple(game), room=room)


class Seated(Struct):
    """A token, and what a device needs to file it under."""

    token: str
    campaign: str
    campaign_name: str
    seat: Seat
    name: str


class NewCampaign(Body):
    name: str
    resolution: Resolution = "house"
    cards: CardSource = "dealt"
    posse: tuple[Character, ...] = ()
    our_adventure: bool = False
    dealer: DealerKind = "human"
    """With the automatic one, whoever makes the campaign plays its first PC."""
    own_pc: str = ""
    """The name of a first PC that they have yet to make."""


class Named(Body):
    name: str


class Edited(Body):
    body: Any
    revision: str = ""
    """Of the copy that was edited. A new document has none."""


class WhisperTo(Body):
    pc: Seat
    text: str


class ForSeat(Body):
    seat: Seat


class LinkRequest(ForSeat):
    keep_earlier: bool = False
    """Whether the seat's unused links go on working."""


class LinkedSeat(Struct):
    """Where a link leads."""

    campaign: str
    campaign_name: str
    seat: Seat
    name: str
    signs_out: bool
    """Whether taking the seat would sign out the device that is in it."""


class Presented(Body):
    secret: str


class Profile(Struct):
    """Enough of a PC to choose them by."""

    name: str
    worn_name: str
    motivation: str
    characteristics: tuple[str, ...]
    flaws: tuple[str, ...]


class SeatChoice(Struct):
    seat: Seat
    name: str
    taken: bool
    profile: Profile | None
    """Only while nobody has made the PC their own."""


class Lobby(Struct):
    invitation: str
    campaign: str
    campaign_name: str
    seats: list[SeatChoice]
    ready_made: list[Profile]


class KnockRequest(Body):
    invitation: str
    seat: Seat | None = None
    name: str = ""
    ready_made: bool = False


class Knocked(Struct):
    token: str
    """Becomes this device's token if the Dealer admits it."""
    number: int


class KnockStatus(Struct, omit_defaults=True):
    seated: Seated | None
    waiting: bool
    refusal: str = ""
    """With none, and no seat, the server has lost track of it, as in a restart."""


class Answer(Body):
    number: int
    admit: bool


class Tools(Struct):
    offers: list[Command]
    blocked: list[Blocked]
    past_tests: list[PastTest]


class StoryPage(Struct):
    shown: list[Leaf]
    chronicle: str
    """As HTML."""


class BookLine(Struct):
    kind: str
    text: str
    """HTML for `prose`, a name for a `picture`, and otherwise plain."""
    lead: str


class Book(Struct):
    """The evening so far, at a table with the automatic Dealer."""

    prompt: str
    lines: list[BookLine]
    advice: str
    """As HTML, in the practice game."""


class ImportPreview(Struct):
    parts: list[Leaf]
    replaced: list[str]
    """What the campaign has now that would be updated."""
    level: int = 0
    levels: tuple[int, ...] = ()
    """For pasted notes: the levels of heading that could begin a scene."""


class StoredPicture(Struct):
    name: str
    was_animated: bool


class EveningRequest(Body):
    seed: str = ""
    parts: tuple[Dealt, ...] = ()
    """Those that were dealt before, to accept or to deal one of them `again`."""
    again: int | None = None
    reckoning: bool = False


class EveningPart(Struct):
    dealt: Dealt
    title: str
    about: str
    content_note: str


class Order(Body):
    ids: list[str]


class TablePlaybooks(Struct):
    playbooks: Playbooks
    ours: bool
    """False once the table has loaded its own."""


class DealtWords(Struct):
    cards: list[CardWords]
    ours: bool
    """False once the table has loaded a list of its own."""
