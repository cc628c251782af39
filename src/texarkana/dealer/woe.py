"""A7: spending Woe through the evening, on signs of the Force and hidden in tests."""

from texarkana.dealer.sight import Sight
from texarkana.engine.model import commands as c

_KEPT_FOR_THE_DEADLINE = 2
_MOST_HIDDEN = 2
_CHANCE_TO_HIDE = {"horror": 0.8, "other": 0.06}
"""For each Woe to spare."""
_CHANCE_OF_A_SIGN = 0.07


def _to_spare(sight: Sight) -> int:
    keeping = sight.adventure.deadline and not sight.path.past_deadline
    return max(0, sight.frame.woe - _KEPT_FOR_THE_DEADLINE * bool(keeping))


def hidden(sight: Sight, *, horror: bool, tests: int = 1) -> int:
    """For each of so many tests."""
    spare = _to_spare(sight) // tests
    chance = _CHANCE_TO_HIDE["horror" if horror or sight.path.past_deadline else "other"] * spare
    return min(spare, _MOST_HIDDEN if horror else 1) if sight.chance.random() < chance else 0


def next_sign(sight: Sight) -> str:
    """One that is new, or else the one that was used longest ago."""
    signs = sight.adventure.force.signs if sight.adventure.force else ()
    fresh = [each for each in signs if each not in sight.path.signs]
    if fresh:
        return sight.chance.choice(fresh)
    return next((e for e in sight.path.signs if e in signs), "Something is wrong with this place.")


def a_sign(sight: Sight) -> c.Command | None:
    """Only when play has just moved on, and never one that has been heard before."""
    signs = sight.adventure.force.signs if sight.adventure.force else ()
    just_moved = not sight.memory.picks and not sight.frame.spotlight
    possible = just_moved and sight.path.scenes > 1 and set(signs) - set(sight.path.signs)
    if possible and sight.chance.random() < _CHANCE_OF_A_SIGN * _to_spare(sight):
        return c.Manifest(next_sign(sight))
    return None
