"""E1 to E3: which trouble comes next, and which trail scene is aimed at whom."""

from collections.abc import Collection, Sequence
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from texarkana.engine.campaign import Campaign
from texarkana.engine.errors import Refused
from texarkana.engine.model.sheet import Sheet
from texarkana.engine.model.story import Dealt
from texarkana.engine.text import find
from texarkana.evenings.stock import RECKONING, Trail, trail, troubles

_LAST_SESSION = 6
_CHANCE_OF_A_FLAW_FIRST = 0.6


class Rider(NamedTuple):
    sheet: Sheet
    flaws: tuple[str, ...]
    """Those left to face. Any that beat them last time come first."""
    beaten_by: tuple[str, ...]


class History(NamedTuple):
    posse: list[Rider]
    sessions: int
    evenings: list[tuple[Dealt, ...]]
    titles: list[str]

    @property
    def met(self) -> list[str]:
        return [each.part for evening in self.evenings for each in evening]


def history_of(campaign: Campaign) -> History:
    state, covers = campaign.state, campaign.prepared.adventures.values()
    wagers = [each for page in state.ledger[-1:] for each in page.wagers if not each.won]
    posse = []
    for pc in (each for each in state.posse.values() if not (each.dead or each.draft)):
        left = [flaw for flaw in pc.sheet.flaws if flaw not in pc.overcome + pc.sheet.off_limits]
        lost = [each.wager.name for each in wagers if each.pc == pc.id]
        beaten_by = tuple(flaw for flaw in left if flaw in lost)
        posse.append(Rider(pc.sheet, tuple(dict.fromkeys((*beaten_by, *left))), beaten_by))
    dealt = [each.dealt for each in covers if each.dealt]
    return History(posse, state.session, dealt, [each.title for each in covers])


def cast(history: History, seed: object, *, reckoning: bool = False) -> tuple[Dealt, ...]:
    """The trouble, and then the trail scenes."""
    if not history.posse:
        raise Refused("An evening is dealt for a posse, so add a PC first.")
    chance = Random(str(seed))
    parts = [Dealt(_trouble(history, chance))]
    parts = [Dealt(RECKONING)] if reckoning else parts
    waiting = chance.sample(history.posse, len(history.posse))
    waiting.sort(key=lambda rider: _last_cast(history, rider))
    for rider in islice(cycle(waiting), 2 if len(waiting) < 3 else 3):
        parts.append(_scene_for(rider, history, parts, chance))
    return tuple(parts)


def recast(history: History, parts: Sequence[Dealt], index: int, seed: object) -> tuple[Dealt, ...]:
    """With another in the place of one part."""
    chance, old = Random(str(seed)), parts[index]
    if index:
        new = _scene_for(rider_named(history, old.who), history, parts, chance)
    else:
        others = [name for name in troubles() if name not in (old.part, RECKONING)]
        new = Dealt(chance.choice(_least_met(others, history)))
    return (*parts[:index], new, *parts[index + 1 :])


def rider_named(history: History, name: str) -> Rider:
    for rider in history.posse:
        if rider.sheet.name == name:
            return rider
    raise Refused(f"{name} is no longer riding with the posse, so deal the evening again.")


def _trouble(history: History, chance: Random) -> str:
    unmet = _least_met(troubles(), history)
    nothing_to_face = not any(rider.flaws for rider in history.posse)
    if RECKONING in unmet and (nothing_to_face or history.sessions + 1 >= _LAST_SESSION):
        return RECKONING
    return chance.choice([name for name in unmet if name != RECKONING] or unmet)


def _least_met(names: Collection[str], history: History) -> list[str]:
    fewest = min(map(history.met.count, names))
    return [name for name in names if history.met.count(name) == fewest]


def _last_cast(history: History, rider: Rider) -> int:
    evenings = enumerate(history.evenings, 1)
    return max((n for n, e in evenings if any(p.who == rider.sheet.name for p in e)), default=0)


def _scene_for(rider: Rider, history: History, so_far: Sequence[Dealt], chance: Random) -> Dealt:
    tonight, name = [each.part for each in so_far], rider.sheet.name
    # A PC is tempted once an evening, so their second scene is better cast by something else.
    tempted = any(e.who == name and presses(trail()[e.part], rider) for e in so_far[1:])
    last_chance = len(history.posse) > 4 or any(each.who == name for each in so_far[1:])
    wanted = not tempted and (chance.random() < _CHANCE_OF_A_FLAW_FIRST or last_chance)
    barred = [flaw for each in history.posse for flaw in each.sheet.off_limits]
    overcome = [flaw for flaw in rider.sheet.flaws if flaw not in rider.flaws]

    def rank(part: str) -> tuple[object, ...]:
        scene = trail()[part]
        flaw = presses(scene, rider)
        by_rider = {"contact": rider.sheet.contact, "motivation": rider.sheet.motivation}
        fits = flaw or by_rider.get(scene.by)
        return (
            not fits and scene.by != "flaw",  # it would have a slot with nothing to fill it
            any(find(each, scene.flaws) for each in barred),
            history.met.count(part),
            not fits,
            not fits and any(find(each, scene.flaws) for each in overcome),
            scene.by == "any flaw" and _is_ours(flaw),
            tempted or flaw not in rider.beaten_by,
            bool(flaw) != wanted,
        )

    free = [part for part in trail() if part not in tonight]
    return Dealt(min(chance.sample(free, len(free)), key=rank), name)


def presses(scene: Trail, rider: Rider) -> str:
    """The Flaw that the scene would be about, if any."""
    if scene.by == "any flaw":
        return min(rider.flaws, key=_is_ours, default="")
    return next((flaw for flaw in rider.flaws if find(flaw, scene.flaws)), "")


def _is_ours(flaw: str) -> bool:
    return any(find(flaw, scene.flaws) for scene in trail().values())
