"""A7: spending Woe through the evening, on signs of the Force and hidden in tests."""

from texarkana.dealer.sight import Sight
from texarkana.engine.model import commands as c

_KEPT_FOR_THE_DEADLINE = 2
_MOST_HIDDEN = 2
_PLENTY = 2
# Each is for every Woe to spare. Past the deadline there is nothing left to save it for.
_CHANCE_TO_HIDE = {"horror": 0.8, "other": 0.1}
_CHANCE_OF_A_SIGN = {"early": 0.1, "late": 0.4}
_ANY_FORCE = (
    "It has gone very quiet, as though something had stopped to listen.",
    "For a moment there is one more shadow than there are things to cast one.",
    "Every hair on your arm is leaning the same way.",
    "Somebody says your name, close by, trying it out.",
    "You can taste pennies.",
    "A fly walks across your hand, backwards.",
)
"""For when the adventure's own signs have all been used."""


def _to_spare(sight: Sight) -> int:
    keeping = sight.adventure.deadline and not sight.path.past_deadline
    return max(0, sight.frame.woe - _KEPT_FOR_THE_DEADLINE * bool(keeping))


def hidden(sight: Sight, *, horror: bool, tests: int = 1) -> int:
    """For each of so many tests."""
    spare = _to_spare(sight) // tests
    chance = _CHANCE_TO_HIDE["horror" if horror or sight.path.past_deadline else "other"] * spare
    return min(spare, _MOST_HIDDEN if horror else 1) if sight.chance.random() < chance else 0


def _fresh_signs(sight: Sight) -> list[str]:
    own = sight.adventure.force.signs if sight.adventure.force else ()
    fresh = (
        [each for each in signs if each not in sight.path.signs] for signs in (own, _ANY_FORCE)
    )
    return next(filter(None, fresh), [])


def next_sign(sight: Sight) -> str:
    """One that is new, or else the one that was used longest ago."""
    return sight.chance.choice(_fresh_signs(sight) or sight.path.signs[:1])


def a_sign(sight: Sight) -> c.Command | None:
    """Only when play has just moved on, and never one that has been heard before."""
    spotlight = sight.frame.spotlight
    just_moved = not sight.memory.picks and not (spotlight and spotlight.kind == "sign")
    chance = _CHANCE_OF_A_SIGN["late" if sight.path.past_deadline else "early"] * _to_spare(sight)
    possible = just_moved and sight.path.scenes > 1 and _fresh_signs(sight)
    return c.Manifest(next_sign(sight)) if possible and sight.chance.random() < chance else None


def with_plenty(sight: Sight) -> c.Command | None:
    """A round can bring in more than the evening has left to spend it on."""
    plenty = sight.path.past_deadline and _to_spare(sight) >= _PLENTY
    return a_sign(sight) if plenty else None
