"""What makes a scene's options and passages valid. A refusal names the scene and the key."""

from typing import TypeVar

from msgspec.structs import replace

from texarkana.engine.errors import Refused
from texarkana.engine.model.cards import SKULLS
from texarkana.engine.model.limits import (
    MAX_AMOUNT,
    MAX_DIFFICULTY,
    MAX_FOES,
    MAX_IN_A_LIST,
    MAX_MODIFIER,
    MAX_NAME,
)
from texarkana.engine.model.paths import (
    ALONE,
    Choice,
    Passage,
    PreparedTest,
    Temptation,
    or_nothing,
)
from texarkana.engine.model.story import AnyUpshot, Tested
from texarkana.engine.text import as_line, as_name, as_story, within

T = TypeVar("T")
Conditional = TypeVar("Conditional", Choice, Passage, PreparedTest, Temptation)


def few(things: tuple[T, ...], what: str) -> tuple[T, ...]:
    if len(things) > MAX_IN_A_LIST:
        raise Refused(f"{what} has {len(things)} entries; the most is {MAX_IN_A_LIST}.")
    return things


def as_names(names: tuple[str, ...], what: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(as_name(each, f"{what}: one") for each in few(names, what)))


def as_keywords(words: tuple[str, ...], what: str) -> tuple[str, ...]:
    """In small letters, so that two spellings are one keyword."""
    return tuple(dict.fromkeys(each.lower().replace("’", "'") for each in as_names(words, what)))


def _with_conditions(part: Conditional, owner: str) -> Conditional:
    needs, unless = (as_keywords(getattr(part, k), f"{owner}: '{k}'") for k in ("needs", "unless"))
    return replace(part, needs=needs, unless=unless)


def _checked_upshot(upshot: AnyUpshot, owner: str) -> AnyUpshot:
    for what in ("grit", "coin", "luck"):
        within(getattr(upshot, what), -MAX_AMOUNT, MAX_AMOUNT, f"{owner}: '{what}'")
    within(upshot.time, 0, MAX_IN_A_LIST, f"{owner}: 'time'")
    gain, lose = (as_keywords(getattr(upshot, k), f"{owner}: '{k}'") for k in ("gain", "lose"))
    if ALONE in gain + lose:
        raise Refused(f"{owner}: 'gain' and 'lose' cannot name '{ALONE}', which sets itself.")
    within(len(upshot.show), 0, MAX_FOES, f"{owner}: the number of things in 'show'")
    return replace(
        upshot,
        text=as_story(upshot.text, f"{owner}: 'text'"),
        gain=gain,
        lose=lose,
        show=as_names(upshot.show, f"{owner}: 'show'"),
        to=as_line(upshot.to, f"{owner}: 'to'", limit=MAX_NAME),
    )


def _with_outcomes(part: Tested, owner: str) -> Tested:
    within(part.difficulty or 0, -MAX_DIFFICULTY, MAX_DIFFICULTY, f"{owner}: 'difficulty'")
    return replace(
        _with_conditions(part, owner),
        who=as_line(part.who, f"{owner}: 'who'", limit=MAX_NAME),
        success=or_nothing(_checked_upshot(part.success, f"{owner}, 'success'")),
        failure=or_nothing(_checked_upshot(part.failure, f"{owner}, 'failure'")),
    )


def checked_passage(passage: Passage, owner: str) -> Passage:
    return replace(
        _with_conditions(passage, owner), text=as_story(passage.text, f"{owner}: 'text'")
    )


def checked_choice(choice: Choice, owner: str) -> Choice:
    label = as_line(choice.label, f"{owner}: 'label'", required=True)
    return replace(_checked_upshot(_with_conditions(choice, owner), owner), label=label)


def checked_test(test: PreparedTest, owner: str) -> PreparedTest:
    if SKULLS in test.trumps:
        raise Refused(f"{owner}: 'trumps' cannot include Skulls.")
    within(len(test.foes), 0, MAX_FOES, f"{owner}: the number of 'foes'")
    bonus, flaws = f"{owner}: 'bonus'", f"{owner}: 'flaws'"
    return replace(
        _with_outcomes(test, owner),
        attempt=as_line(test.attempt, f"{owner}: 'attempt'"),
        stakes=as_line(test.stakes, f"{owner}: 'stakes'"),
        against=as_line(test.against, f"{owner}: 'against'", limit=MAX_NAME),
        foes=tuple(as_name(each, f"{owner}: one of 'foes'") for each in test.foes),
        bonus={
            as_keywords((word,), bonus)[0]: within(amount, -MAX_MODIFIER, MAX_MODIFIER, bonus)
            for word, amount in few(tuple(test.bonus.items()), bonus)
        },
        flaws={
            as_name(flaw, f"{flaws}: one"): as_story(consequence, f"{flaws}: a consequence")
            for flaw, consequence in few(tuple(test.flaws.items()), flaws)
        },
    )


def checked_temptation(temptation: Temptation, owner: str) -> Temptation:
    return replace(
        _with_outcomes(temptation, owner),
        flaws=as_names(temptation.flaws, f"{owner}: 'flaws'"),
        lure=as_line(temptation.lure, f"{owner}: 'lure'"),
        consequence=as_story(temptation.consequence, f"{owner}: 'consequence'"),
    )
