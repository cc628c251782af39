"""The adventure as the table has been shown it, and as the Dealer reads it."""

from collections.abc import Collection, Sequence
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from texarkana.engine.campaign import Campaign
from texarkana.engine.model.fight import Harm, Opponent
from texarkana.engine.model.ledger import SettledWager
from texarkana.engine.model.sheet import CardWords
from texarkana.engine.model.story import (
    THE_FORCE,
    Adventure,
    Cover,
    Force,
    PartKind,
    PreparedTest,
    Scene,
    Temptation,
    Writing,
    title_of,
)
from texarkana.engine.rules.foes import harm_to
from texarkana.engine.text import find, fold
from texarkana.views.prose import as_html


class PublicSide(Struct):
    """All that the players may read of one part. Its text is Markdown."""

    kind: PartKind | Literal["adventure"]
    title: str
    text: str
    picture: str
    content_note: str = ""


class Leaf(Struct, omit_defaults=True):
    """A part, set as HTML for the page."""

    kind: PartKind | Literal["adventure"]
    title: str
    html: str
    picture: str
    content_note: str = ""
    notes: str = ""
    """Only for the Dealer."""


class StageView(Struct):
    scene: Leaf
    """With no scene, the adventure's own page."""
    spotlight: Leaf | None


class Heading(Struct):
    kind: PartKind
    id: str
    title: str
    shown: bool
    harm: Harm | None = None


class Desk(Struct):
    """The current scene, with all that is prepared in it."""

    scene: Leaf
    scene_id: str
    cast: list[Heading]
    tests: list[PreparedTest]
    temptations: list[Temptation]
    """Each with only the Flaws that someone present has."""
    signs: tuple[str, ...]
    lures: dict[str, str]
    """The card list's, for the Flaws on the posse's sheets."""


def public_side(kind: PartKind | Literal["adventure"], part: Writing) -> PublicSide:
    """The one place where the writing of any part is made public."""
    title = THE_FORCE if isinstance(part, Force) else title_of(part)
    note = part.content_note if isinstance(part, Cover) else ""
    return PublicSide(kind, title, part.text, part.picture, note)


def leaf(shown: PublicSide) -> Leaf:
    return Leaf(shown.kind, shown.title, as_html(shown.text), shown.picture, shown.content_note)


def dealers_leaf(kind: PartKind | Literal["adventure"], part: Writing) -> Leaf:
    public = leaf(public_side(kind, part))
    return replace(public, title=title_of(part) or public.title, notes=as_html(part.notes))


def headings(campaign: Campaign, kind: PartKind) -> dict[str, Heading]:
    shown = {part.id for part in campaign.state.shown if part.kind == kind}
    titles = campaign.prepared.titles.get(kind, {})
    found = {id_: Heading(kind, id_, title, id_ in shown) for id_, title in titles.items()}
    for each in found.values() if kind == "npc" else ():
        each.harm = harm_to(campaign, Opponent(each.id, each.title, each.id))
    return found


def words_on(cards: Sequence[CardWords], name: str, column: str) -> str:
    """What the card list has for a Characteristic or Flaw. The last card with any wins."""
    word = "characteristic" if column == "undoing" else "flaw"
    found = (
        getattr(each, column) for each in cards[::-1] if fold(getattr(each, word)) == fold(name)
    )
    return next(filter(None, found), "")


def ideas_for(lost: SettledWager, scene: Scene | None, cards: Sequence[CardWords]) -> list[str]:
    """For telling it. The scene's consequence comes first if its lure was the one used."""
    name = lost.wager.name
    if lost.won:
        return []
    general = words_on(cards, name, "consequence" if lost.wager.kind == "flaw" else "undoing")
    prepared = [t for t in scene.temptations if find(name, t.flaws)] if scene else []
    sprung = [each.consequence for each in prepared if each.lure and each.lure in lost.attempt]
    ideas = [*sprung, general, *(each.consequence for each in prepared)]
    return list(dict.fromkeys(filter(None, ideas if lost.has_consequence else [general])))


class ImportPreview(Struct):
    parts: list[Leaf]
    replaced: list[str]
    """The titles of what the campaign has now that would be written over."""


def preview_of(adventure: Adventure, campaign: Campaign, cover: Cover | None) -> ImportPreview:
    """`cover` is the one that would be written over."""
    parts: dict[PartKind, Sequence[Writing]] = {
        "scene": adventure.scenes,
        "npc": adventure.npcs,
        "handout": adventure.handouts,
        "force": [adventure.force] if adventure.force else [],
    }
    leaves = [dealers_leaf("adventure", adventure)] if cover else []
    replaced = ["the adventure's title and notes"] if cover and cover != Cover() else []
    shown = {(each.kind, each.id) for each in campaign.state.shown}
    for kind, own in parts.items():
        leaves += [dealers_leaf(kind, each) for each in own]
        for title in (public_side(kind, each).title for each in own):
            old = campaign.prepared.named(kind, title)
            # There is only ever one Force, so a new one stands where a deleted one was shown.
            if (old and (kind, old.id) in shown) or (kind == "force" and kind in dict(shown)):
                replaced.append(f"{title}, which the players would read at once")
            elif old:
                replaced.append(title)
    return ImportPreview(leaves, replaced)


def as_a_player_reads_it(cover: Cover, shown: Collection[PublicSide]) -> dict[str, Any]:
    """In the keys of an adventure file."""

    def keys(side: PublicSide, called: str = "title") -> dict[str, Any]:
        return {called: side.title, "text": side.text, "picture": side.picture}

    front = public_side("adventure", cover)
    known = keys(front) | {"content_note": front.content_note}
    for kind, called in (("scene", "title"), ("npc", "name"), ("handout", "title")):
        known[f"{kind}s"] = [keys(each, called) for each in shown if each.kind == kind]
    for force in (each for each in shown if each.kind == "force"):
        known["force"] = keys(force, "name")
    return known


def desk_for(
    campaign: Campaign, part: Scene | Cover, force: Force, cards: Sequence[CardWords]
) -> Desk:
    """`part` is the current scene or, with none, the adventure's own page."""
    state, scene = campaign.state, part if isinstance(part, Scene) else Scene("")
    npcs, handouts = headings(campaign, "npc"), headings(campaign, "handout")
    cast = [*map(npcs.get, scene.npcs), *map(handouts.get, scene.handouts)]
    flaws = [flaw for pc in state.present for flaw in pc.sheet.flaws]

    def spelled_as_on_the_sheets(wanted: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(flaw for flaw in flaws if find(flaw, wanted)))

    return Desk(
        scene=dealers_leaf("scene" if scene is part else "adventure", part),
        scene_id=state.scene.id if state.scene else "",
        cast=list(filter(None, cast)),
        tests=[
            replace(t, against=npcs[t.against].title if t.against in npcs else "")
            for t in scene.tests
        ],
        temptations=[
            replace(t, flaws=spelled_as_on_the_sheets(t.flaws)) for t in scene.temptations
        ],
        signs=force.signs,
        lures={flaw: words_on(cards, flaw, "temptation") for flaw in flaws},
    )
