"""The documents that people write, each kind declared once. Their shapes are stored.

The routes, the campaign file and `check` all follow from KINDS.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from msgspec.structs import replace

from texarkana.engine.checks.adventure import checked_part
from texarkana.engine.checks.playbooks import checked_playbooks
from texarkana.engine.checks.sheets import checked_card_list
from texarkana.engine.errors import Refused
from texarkana.engine.model.limits import (
    MAX_ADVENTURES,
    MAX_GALLERY_BYTES,
    MAX_HANDOUTS,
    MAX_NPCS,
    MAX_SCENES,
    MAX_WRITING_BYTES,
)
from texarkana.engine.model.npc import Npc
from texarkana.engine.model.playbooks import Playbooks
from texarkana.engine.model.seats import DEALER, SPECTATOR, Seat
from texarkana.engine.model.sheet import CardWords
from texarkana.engine.model.story import AnyPart, Cover, Force, Handout, Kind, Scene, public_title
from texarkana.engine.model.value import Value
from texarkana.engine.text import as_story
from texarkana.files.adventures.webp import is_our_own
from texarkana.store.subjects import Subjects, checked_subjects

T = TypeVar("T")
Audience = Literal["dealer", "owner", "owner_and_dealer", "seats", "everyone", "nobody"]
"""`seats` is the Dealer and every player. `everyone` takes in spectators too."""

MAX_NOTES = 50_000
MAX_WHISPERS = 2000
MAX_PICTURES = 1000


@dataclass(frozen=True)
class DocumentKind(Generic[T]):
    name: str
    shape: type[T]
    readers: Audience
    writers: Audience
    checked: Callable[[T], T]
    """Tidies one, or refuses it."""
    plural: str
    most: int = 1
    """For each owner."""
    title: Callable[[T], str] | None = None
    """Where there is one, no two in an adventure may share it."""
    most_bytes: int | None = None
    """Of them all, as they are stored."""

    @property
    def owned(self) -> bool:
        return self.readers in ("owner", "owner_and_dealer")

    def owner_for(self, seat: Seat) -> Seat:
        return seat if self.owned else ""


def includes(audience: Audience, seat: Seat, owner: Seat) -> bool:
    return {
        "dealer": seat == DEALER,
        "owner": seat == owner != SPECTATOR,
        "owner_and_dealer": seat in (owner, DEALER) and seat != SPECTATOR,
        "seats": seat != SPECTATOR,
        "everyone": True,
        "nobody": False,
    }[audience]


class Whisper(Value, frozen=True):
    from_dealer: bool
    text: str
    at: int


def _checked_notes(text: str) -> str:
    if len(text) > MAX_NOTES:
        raise Refused(f"Notes can be at most {MAX_NOTES:,} characters long.")
    return text


def _checked_whisper(whisper: Whisper) -> Whisper:
    return replace(whisper, text=as_story(whisper.text, "The note", required=True))


def _checked_picture(data: bytes) -> bytes:
    if not is_our_own(data):
        raise Refused("A picture is not as Texarkana stores one.")
    return data


def _of_the_story(name: str, shape: type[AnyPart], plural: str, most: int) -> DocumentKind[AnyPart]:
    return DocumentKind(
        name, shape, "dealer", "dealer", checked_part, plural, most, public_title, MAX_WRITING_BYTES
    )


NOTES = DocumentKind("notes", str, "owner", "owner", _checked_notes, "pages of notes")
# The server stamps a secret note with its sender, so those come in by a route of their own.
WHISPERS = DocumentKind(
    "whispers",
    Whisper,
    "owner_and_dealer",
    "nobody",
    _checked_whisper,
    "secret notes with one player",
    MAX_WHISPERS,
)
COVER = _of_the_story("cover", Cover, "adventures", MAX_ADVENTURES)
FORCE = _of_the_story("force", Force, "Malignant Forces", MAX_ADVENTURES)
SCENES = _of_the_story("scenes", Scene, "scenes", MAX_SCENES)
NPCS = _of_the_story("npcs", Npc, "NPCs", MAX_NPCS)
HANDOUTS = _of_the_story("handouts", Handout, "handouts", MAX_HANDOUTS)
# A picture is written anew on its way in, so it has a route of its own. It is stored as base 64.
PICTURES = DocumentKind(
    "pictures",
    bytes,
    "dealer",
    "nobody",
    _checked_picture,
    "pictures",
    MAX_PICTURES,
    most_bytes=MAX_GALLERY_BYTES * 4 // 3 + 6 * MAX_PICTURES,
)
CARD_LIST: DocumentKind[tuple[CardWords, ...]] = DocumentKind(
    "card_list", tuple[CardWords, ...], "dealer", "dealer", checked_card_list, "card lists"
)
PLAYBOOKS = DocumentKind(
    "playbooks", Playbooks, "seats", "dealer", checked_playbooks, "sets of playbooks"
)
# Anyone adds one and only the Dealer removes one, so these have routes of their own.
SUBJECTS: DocumentKind[Subjects] = DocumentKind(
    "lines_and_veils", Subjects, "everyone", "nobody", checked_subjects, "lists of lines and veils"
)

_ALL: tuple[DocumentKind[Any], ...] = (
    NOTES,
    WHISPERS,
    COVER,
    FORCE,
    SCENES,
    NPCS,
    HANDOUTS,
    PICTURES,
    CARD_LIST,
    PLAYBOOKS,
    SUBJECTS,
)
KINDS = {kind.name: kind for kind in _ALL}
PARTS: dict[Kind, DocumentKind[Any]] = {
    "adventure": COVER,
    "scene": SCENES,
    "npc": NPCS,
    "handout": HANDOUTS,
    "force": FORCE,
}
