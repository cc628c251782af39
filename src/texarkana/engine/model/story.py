"""What the Dealer prepares. It is secret until shown, so it is kept outside the facts.

In each part `text` is for the players and `notes` are the Dealer's. Both are Markdown.
A file names the parts that another refers to. A stored part has their ids, so renaming is safe.
"""

import hashlib
from collections import Counter
from collections.abc import Callable
from typing import Any, Literal, TypeVar

from msgspec.structs import asdict, replace

from texarkana.engine.model.npc import FIRST, NpcSheet
from texarkana.engine.model.paths import (
    NOTHING,
    Choice,
    Option,
    Passage,
    PreparedTest,
    Temptation,
    label_of,
)
from texarkana.engine.model.value import Value
from texarkana.engine.model.written import (
    Paragraphs,
    Prose,
    Sentence,
    SentenceOrNone,
    Title,
    TitleOrNone,
    Titles,
)

PartKind = Literal["scene", "npc", "handout", "force"]
Kind = PartKind | Literal["adventure"]
THE_FORCE = "The Malignant Force"
"""What the players know it as. Its name stays the Dealer's."""


class Handout(Value, frozen=True):
    title: Title
    text: Prose = ""
    notes: Prose = ""
    picture: SentenceOrNone = ""
    adventure: str = FIRST


class Scene(Value, frozen=True):
    title: Title
    text: Prose = ""
    notes: Prose = ""
    picture: SentenceOrNone = ""
    npcs: Titles = ()
    handouts: Titles = ()
    tests: tuple[PreparedTest, ...] = ()
    temptations: tuple[Temptation, ...] = ()
    choices: tuple[Choice, ...] = ()
    passages: tuple[Passage, ...] = ()
    ending: bool = False
    adventure: str = FIRST


class Force(Value, frozen=True):
    name: TitleOrNone = ""
    text: Prose = ""
    notes: Prose = ""
    picture: SentenceOrNone = ""
    signs: tuple[Sentence, ...] = ()
    adventure: str = FIRST


class Dealt(Value, frozen=True):
    """A trouble or a trail scene that went into an evening, and the PC that it was cast for."""

    part: str
    who: str = ""


class Cover(Value, frozen=True):
    """The adventure's own page. Its title, words, picture and content note are public."""

    title: TitleOrNone = ""
    text: Prose = ""
    notes: Prose = ""
    picture: SentenceOrNone = ""
    content_note: Paragraphs = ""
    start: TitleOrNone = ""
    defeat: TitleOrNone = ""
    clock: tuple[Title, ...] = ()
    deadline: TitleOrNone = ""
    dealt: tuple[Dealt, ...] = ()


class Adventure(Cover, frozen=True):
    """All of it together, as in a file."""

    force: Force | None = None
    scenes: tuple[Scene, ...] = ()
    npcs: tuple[NpcSheet, ...] = ()
    handouts: tuple[Handout, ...] = ()

    def scene_called(self, title: str) -> Scene | None:
        return next((each for each in self.scenes if each.title == title), None)

    @property
    def first_scene(self) -> str:
        return self.start or (self.scenes[0].title if self.scenes else "")


Writing = Cover | Force | Scene | NpcSheet | Handout
AnyPart = TypeVar("AnyPart", bound=Writing)


class Part(Value, frozen=True):
    """Something that the table has been shown. Every view takes its present title, not this one."""

    kind: PartKind
    id: str
    title: str


class Sign(Value, frozen=True):
    """W4: a manifestation of the Force."""

    text: str


def title_of(part: Writing) -> str:
    return part.name if isinstance(part, Force | NpcSheet) else part.title


def public_title(part: Writing) -> str:
    return THE_FORCE if isinstance(part, Force) else title_of(part)


def parts_of(adventure: Adventure) -> list[tuple[Kind, Writing]]:
    cover = Cover(**{field: getattr(adventure, field) for field in Cover.__struct_fields__})
    shelves: dict[Kind, tuple[Writing, ...]] = {
        "adventure": (cover,),
        "force": (adventure.force,) if adventure.force else (),
        "scene": adventure.scenes,
        "npc": adventure.npcs,
        "handout": adventure.handouts,
    }
    return [(kind, part) for kind, own in shelves.items() for part in own]


def options_of(scene: Scene) -> dict[str, Option]:
    """By a key that outlasts a change to their order, or to anything but their own label."""
    found, met = dict[str, Option](), Counter[str]()
    options: tuple[Option, ...] = (*scene.choices, *scene.tests, *scene.temptations)
    for option in options:
        kind = {Choice: "choice", PreparedTest: "test", Temptation: "temptation"}[type(option)]
        key = f"{kind}/{hashlib.sha256(label_of(option).encode()).hexdigest()[:8]}"
        found[f"{key}/{met[key]}"] = option
        met[key] += 1
    return found


REFERS_TO: dict[str, tuple[PartKind, ...]] = {
    **dict.fromkeys(("npcs", "against", "foes"), ("npc",)),
    **dict.fromkeys(("to", "start", "defeat", "deadline"), ("scene",)),
    "handouts": ("handout",),
    "show": ("npc", "handout"),
}


def relinked(part: AnyPart, link: Callable[[str, str], str]) -> AnyPart:
    """Passes each reference, with its key, through `link`. One that comes back empty is dropped."""

    def linked(key: str, value: Any) -> Any:
        if isinstance(value, Value) and value is not NOTHING:
            return replace(value, **{k: linked(k, each) for k, each in asdict(value).items()})
        if isinstance(value, tuple):
            return tuple(filter(None, (linked(key, each) for each in value)))
        return link(value, key) if value and key in REFERS_TO else value

    whole: AnyPart = linked("", part)
    return whole
