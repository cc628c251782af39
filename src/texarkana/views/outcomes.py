"""The commands that give a prepared outcome. Both kinds of Dealer are offered the same ones."""

from collections.abc import Mapping

from msgspec.structs import replace

from texarkana.engine.model import commands as c
from texarkana.engine.model.paths import (
    Choice,
    Option,
    PreparedTest,
    Temptation,
    Upshot,
    holds,
    stays_open,
)
from texarkana.engine.text import isolated, listed
from texarkana.views.prose import markdown
from texarkana.views.shapes import PathView


def is_open(key: str, option: Option, path: PathView) -> bool:
    return holds(option, path.keywords) and (key not in path.used or stays_open(option))


def after_choice(key: str, choice: Choice, who: str, path: PathView) -> c.Follow:
    """Its chips change only the first time."""
    follow = giving(key, choice, who)
    return replace(follow, chips=()) if key in path.used else follow


def after_test(key: str, test: PreparedTest | Temptation, won: Mapping[str, bool]) -> c.Follow:
    """Each PC's chips follow their own result, and the rest follows that of half or more."""
    succeeded = 2 * sum(won.values()) >= len(won)
    upshot = test.success if succeeded else test.failure
    if upshot.text and (others := [who for who, own in won.items() if own != succeeded]):
        upshot = replace(upshot, text=f"{_all_the_same(others, succeeded)}\n\n{upshot.text}")
    chips = (
        e for who, own in won.items() for e in _chips(test.success if own else test.failure, who)
    )
    return replace(giving(key, upshot, next(iter(won))), chips=tuple(chips))


def _all_the_same(others: list[str], succeeded: bool) -> str:
    """The words say "you" to everyone, so those who fared otherwise are named first."""
    names = listed(isolated(markdown(each)) for each in others)
    if succeeded:
        return f"It goes hard with {names}, but the rest of you are enough."
    return f"It would have gone well, if it had been left to {names}."


def giving(key: str, upshot: Upshot, who: str) -> c.Follow:
    return c.Follow(
        key,
        who,
        upshot.text,
        gain=upshot.gain,
        lose=upshot.lose,
        show=upshot.show,
        chips=_chips(upshot, who),
        time=upshot.time,
        to=upshot.to,
    )


def _chips(upshot: Upshot, who: str) -> tuple[c.Chips, ...]:
    chips = c.Chips(who, upshot.grit, upshot.coin, upshot.luck, upshot.sit_out)
    return () if chips == c.Chips(who) else (chips,)
