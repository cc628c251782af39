"""What makes each part of an adventure valid. A refusal names the part and the key."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from texarkana.engine.checks import paths
from texarkana.engine.checks.paths import as_names, few
from texarkana.engine.model.limits import (
    MAX_AMOUNT,
    MAX_DAMAGE,
    MAX_DIFFICULTY,
    MAX_NAME,
    MAX_NUMBER,
    MAX_PROSE,
)
from texarkana.engine.model.npc import Npc, NpcSheet
from texarkana.engine.model.story import (
    AnyPart,
    Cover,
    Force,
    Handout,
    Scene,
)
from texarkana.engine.text import as_line, as_name, as_story, within

T = TypeVar("T")
AnyNpc = TypeVar("AnyNpc", bound=NpcSheet)


def checked_cover(cover: Cover) -> Cover:
    owner = "The adventure"
    return replace(
        _with_prose(cover, owner),
        title=as_line(cover.title, f"{owner}: 'title'", limit=MAX_NAME),
        content_note=as_story(cover.content_note, f"{owner}: 'content_note'"),
        clock=tuple(as_name(e, f"{owner}: an hour") for e in few(cover.clock, f"{owner}: 'clock'")),
        dealt=few(cover.dealt, f"{owner}: 'dealt'"),
    )


def checked_force(force: Force) -> Force:
    owner = "The Force"
    signs = few(force.signs, f"{owner}: 'signs'")
    return replace(
        _with_prose(force, owner),
        name=as_line(force.name, f"{owner}: 'name'", limit=MAX_NAME),
        signs=tuple(as_line(each, f"{owner}: one of 'signs'", required=True) for each in signs),
    )


def checked_handout(handout: Handout) -> Handout:
    title = as_name(handout.title, "A handout's 'title'")
    return replace(_with_prose(handout, f"The handout {title}"), title=title)


def checked_scene(scene: Scene) -> Scene:
    title = as_name(scene.title, "A scene's 'title'")
    owner = f"The scene {title}"

    def each(things: tuple[T, ...], noun: str, checked: Callable[[T, str], T]) -> tuple[T, ...]:
        numbered = enumerate(few(things, f"{owner}: '{noun}s'"), 1)
        return tuple(checked(thing, f"{owner}, {noun} {n}") for n, thing in numbered)

    return replace(
        _with_prose(scene, owner),
        title=title,
        npcs=as_names(scene.npcs, f"{owner}: 'npcs'"),
        handouts=as_names(scene.handouts, f"{owner}: 'handouts'"),
        tests=each(scene.tests, "test", paths.checked_test),
        temptations=each(scene.temptations, "temptation", paths.checked_temptation),
        choices=each(scene.choices, "choice", paths.checked_choice),
        passages=each(scene.passages, "passage", paths.checked_passage),
    )


def checked_npc(npc: AnyNpc) -> AnyNpc:
    name = as_name(npc.name, "An NPC's name")
    owner = f"The NPC {name}"
    for suit, rating in npc.ratings.items():
        within(rating, -MAX_DIFFICULTY, MAX_DIFFICULTY, f"{owner}: {suit} in 'ratings'")
    within(npc.weapon_damage, 0, MAX_DAMAGE, f"{owner}: 'weapon_damage'")
    within(npc.grit, 0, MAX_AMOUNT, f"{owner}: 'grit'")
    for harm in (npc.damage, npc.injuries) if isinstance(npc, Npc) else ():
        within(harm, -MAX_NUMBER, MAX_NUMBER, f"{owner}: the harm taken")
    return replace(_with_prose(npc, owner), name=name)


def _with_prose(part: AnyPart, owner: str) -> AnyPart:
    return replace(
        part,
        text=as_story(part.text, f"{owner}: 'text'", limit=MAX_PROSE),
        notes=as_story(part.notes, f"{owner}: 'notes'", limit=MAX_PROSE),
        picture=as_line(part.picture, f"{owner}: 'picture'"),
    )
