"""The adventure as the table has been shown it, and as the Dealer reads it."""

from collections.abc import Callable, Collection
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from texarkana.engine.campaign import Campaign
from texarkana.engine.model.fight import Harm, Opponent
from texarkana.engine.model.story import (
    Cover,
    Kind,
    Part,
    PartKind,
    Writing,
    public_title,
    title_of,
)
from texarkana.engine.rules.foes import harm_to
from texarkana.views.prose import as_html


class PublicSide(Struct):
    """All that the players may read of one part. Its text is Markdown."""

    kind: Kind
    title: str
    text: str
    picture: str
    content_note: str = ""


class Leaf(Struct, omit_defaults=True):
    """A part, set as HTML for the page."""

    kind: Kind
    title: str
    html: str
    picture: str
    content_note: str = ""
    notes: str = ""
    """Only for the Dealer."""
    holds: list[list[str]] = []
    """For the Dealer too: a scene's people and options, each as a title and some lines."""


class StageView(Struct):
    scene: Leaf
    """With no scene, the adventure's own page."""
    spotlight: Leaf | None
    narration: str


class Heading(Struct):
    kind: PartKind
    id: str
    title: str
    adventure: str
    shown: bool
    harm: Harm | None = None


class Contents(Struct):
    adventures: dict[str, str]
    """Each one's title, by id."""
    parts: list[Heading]


def public_side(kind: Kind, part: Writing) -> PublicSide:
    """The one place where the writing of any part is made public."""
    note = part.content_note if isinstance(part, Cover) else ""
    return PublicSide(kind, public_title(part), part.text, part.picture, note)


def leaf(shown: PublicSide, html: Callable[[str], str] = as_html) -> Leaf:
    return Leaf(shown.kind, shown.title, html(shown.text), shown.picture, shown.content_note)


def dealers_leaf(kind: Kind, part: Writing) -> Leaf:
    public = leaf(public_side(kind, part))
    return replace(public, title=title_of(part) or public.title, notes=as_html(part.notes))


def heading(campaign: Campaign, kind: PartKind, id_: str) -> Heading:
    part = campaign.prepared.of(kind)[id_]
    title = public_title(part)
    harm = harm_to(campaign, Opponent(id_, title, id_)) if kind == "npc" else None
    shown = campaign.state.has_shown(Part(kind, id_, title))
    return Heading(kind, id_, title, part.adventure, shown, harm)


def contents(campaign: Campaign) -> Contents:
    prepared = campaign.prepared
    kinds: tuple[PartKind, ...] = ("scene", "npc", "handout", "force")
    return Contents(
        {id_: cover.title for id_, cover in prepared.adventures.items()},
        [heading(campaign, kind, id_) for kind in kinds for id_ in prepared.of(kind)],
    )


def as_a_player_reads_it(
    covers: dict[str, Cover], in_play: str, shown: Collection[tuple[str, PublicSide]]
) -> dict[str, Any]:
    """In the keys of an adventure file. `shown` has each part with the id of its adventure."""

    def keys(side: PublicSide, called: str = "title") -> dict[str, Any]:
        return {called: side.title, "text": side.text, "picture": side.picture}

    fronts = {}
    for id_, cover in covers.items():
        front = public_side("adventure", cover)
        fronts[id_] = keys(front) | {"content_note": front.content_note}
    for id_, force in (each for each in shown if each[1].kind == "force"):
        fronts[id_]["force"] = keys(force, "name")
    known = fronts[in_play] | {"adventures": list(fronts.values())}
    for kind, called in (("scene", "title"), ("npc", "name"), ("handout", "title")):
        known[f"{kind}s"] = [keys(each, called) for _, each in shown if each.kind == kind]
    return known
