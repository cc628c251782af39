"""What makes each part of an adventure valid. A refusal names the part and the key."""

from typing import TypeVar

from msgspec.structs import replace

from texarkana.engine.errors import Refused
from texarkana.engine.model.cards import SKULLS
from texarkana.engine.model.limits import (
    MAX_AMOUNT,
    MAX_DAMAGE,
    MAX_DIFFICULTY,
    MAX_IN_A_LIST,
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
    PreparedTest,
    Scene,
    Temptation,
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
    )


def checked_force(force: Force) -> Force:
    owner = "The Force"
    signs = _few(force.signs, owner, "signs")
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
    tests = enumerate(_few(scene.tests, owner, "tests"), 1)
    temptations = enumerate(_few(scene.temptations, owner, "temptations"), 1)
    return replace(
        _with_prose(scene, owner),
        title=title,
        npcs=_names(scene.npcs, owner, "npcs"),
        handouts=_names(scene.handouts, owner, "handouts"),
        tests=tuple(_checked_test(each, f"{owner}, test {n}") for n, each in tests),
        temptations=tuple(
            _checked_temptation(each, f"{owner}, temptation {n}") for n, each in temptations
        ),
    )


def _checked_test(test: PreparedTest, owner: str) -> PreparedTest:
    if SKULLS in test.trumps:
        raise Refused(f"{owner}: 'trumps' cannot include Skulls.")
    within(test.difficulty or 0, -MAX_DIFFICULTY, MAX_DIFFICULTY, f"{owner}: 'difficulty'")
    return replace(
        test,
        attempt=as_line(test.attempt, f"{owner}: 'attempt'"),
        stakes=as_line(test.stakes, f"{owner}: 'stakes'"),
        against=as_line(test.against, f"{owner}: 'against'", limit=MAX_NAME),
    )


def _checked_temptation(temptation: Temptation, owner: str) -> Temptation:
    return Temptation(
        _names(temptation.flaws, owner, "flaws"),
        as_line(temptation.lure, f"{owner}: 'lure'"),
        as_story(temptation.consequence, f"{owner}: 'consequence'"),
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


def _few(things: tuple[T, ...], owner: str, key: str) -> tuple[T, ...]:
    if len(things) > MAX_IN_A_LIST:
        raise Refused(f"{owner}: '{key}' has {len(things)} entries; the most is {MAX_IN_A_LIST}.")
    return things


def _names(names: tuple[str, ...], owner: str, key: str) -> tuple[str, ...]:
    tidied = (as_name(each, f"{owner}: one of '{key}'") for each in _few(names, owner, key))
    return tuple(dict.fromkeys(tidied))
