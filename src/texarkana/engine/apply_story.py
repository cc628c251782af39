"""The part of `apply.py` that keeps what has been shown, and how far an adventure has come."""

from typing import Any, assert_never

from msgspec.structs import replace

from texarkana.engine.model import facts as f
from texarkana.engine.model.cardplay import Cardplay
from texarkana.engine.model.limits import MAX_IN_A_LIST, MAX_TRIED
from texarkana.engine.model.npc import FIRST
from texarkana.engine.model.progress import Tried, Used
from texarkana.engine.model.state import State
from texarkana.engine.model.story import Part


def of_paths(state: State, fact: f.PathFact) -> None:
    match fact:
        case f.Followed():
            _follow(state, fact)
        case f.Narrated():
            state.narration, state.spotlight = (*state.narration, fact.text), None
            state.stage = "result" if state.stage == "result" else "scene"
            if fact.sign:
                note_sign(state, fact.text)
        case f.HourStruck():
            _advance(state, hour=fact.hour)
        case f.SceneReached():
            enter(state, fact)
        case f.SceneSeen():
            note_shown(state, fact.scene)
        case f.FightBegun():
            note_tried(state, Tried(_scene(state), fact.option, fight=True, pc=fact.pc))
            state.picks, state.chosen = (), None
        case f.Presented():
            state.picks, state.chosen = fact.picks, None
        case f.Picked():
            state.picks, state.chosen = (), fact.chosen
        case _:
            assert_never(fact)


def _follow(state: State, fact: f.Followed) -> None:
    state.adventure, state.picks, state.chosen = fact.adventure, (), None
    path = state.path
    sat_out = path.sat_out | dict.fromkeys(fact.sat_out, len(path.scenes))
    _advance(state, keywords=fact.keywords, bonus=fact.bonus or path.bonus, sat_out=sat_out)
    if fact.option:
        # The Dealer may have moved on to another scene before giving a test's outcome.
        scene = next((t.scene for t in path.tried if t.option == fact.option), _scene(state))
        used = dict.fromkeys((*path.used, Used(scene, fact.option, fact.pc)))
        tried = tuple(each for each in path.tried if each.option != fact.option)
        _advance(state, used=tuple(used), tried=tried)
        state.narration = ()
        for pc in state.posse.values():
            pc.wound = 0 if pc.grit else pc.wound


def enter(state: State, fact: f.SceneSet | f.SceneReached) -> None:
    state.scene, state.passages = fact.scene, fact.passages
    state.spotlight, state.stage, state.picks = None, "scene", ()
    if fact.scene:
        state.adventure = fact.adventure
        _advance(state, scenes=(*state.path.scenes, fact.scene.id), bonus=0)


def note_shown(state: State, part: Part | None) -> None:
    if part and not state.has_shown(part):
        state.shown += (part,)


def retract(state: State, part: Part) -> None:
    def is_it(other: object) -> bool:
        return isinstance(other, Part) and (other.kind, other.id) == (part.kind, part.id)

    state.shown = tuple(each for each in state.shown if not is_it(each))
    state.spotlight = None if is_it(state.spotlight) else state.spotlight
    if is_it(state.scene):
        state.scene, state.passages = None, ()


def note_sign(state: State, text: str) -> None:
    earlier = (each for each in state.path.signs[-MAX_IN_A_LIST:] if each != text)
    _advance(state, signs=(*earlier, text))


def note_test(state: State, option: str, pc: str) -> None:
    note_tried(state, Tried(_scene(state), option, pc=pc))


def note_tried(state: State, new: Tried) -> None:
    """One that was cancelled before it had any result is forgotten."""
    # With real cards, a test for everyone is tapped in one PC at a time.
    earlier = next((each.won for each in state.path.tried if each.option == new.option), {})
    new = replace(new, won=earlier if state.settings.cards == "real" else {})
    waiting = (t for t in state.path.tried if t.option != new.option and (t.won or t.fight))
    _advance(state, tried=(*waiting, new)[-MAX_TRIED:])


def note_result(state: State, test: Cardplay) -> None:
    path = state.path
    if test.option:
        won = {test.pc: test.won}
        tried = (replace(t, won=t.won | won) if t.option == test.option else t for t in path.tried)
        _advance(state, tried=tuple(tried))
    if path.bonus and not (test.wager and test.wager.how == "temptation"):
        _advance(state, bonus=0)


def _scene(state: State) -> str:
    return state.scene.id if state.scene else ""


def _advance(state: State, **changes: Any) -> None:
    state.progress = state.progress | {state.adventure or FIRST: replace(state.path, **changes)}
