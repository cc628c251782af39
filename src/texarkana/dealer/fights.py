"""A9: a fight, blow by blow, and buying back Grit with Luck."""

from collections.abc import Iterator

from msgspec.structs import replace

from texarkana.dealer.sight import Sight
from texarkana.engine.model import commands as c
from texarkana.engine.model.limits import MAX_MODIFIER
from texarkana.engine.model.paths import PreparedTest
from texarkana.engine.model.pc import DOWN
from texarkana.engine.model.progress import Pickable
from texarkana.views.outcomes import after_test
from texarkana.views.shapes import PcView, TriedView


def modifier_for(sight: Sight, test: PreparedTest) -> int:
    total = test.modifier(sight.path.keywords) + sight.path.bonus
    return max(-MAX_MODIFIER, min(total, MAX_MODIFIER))


def in_a_fight(sight: Sight, fight: TriedView, test: PreparedTest) -> c.Command | None:
    chosen = sight.memory.chosen
    key = chosen.pick.key if chosen else ""
    for pc in (each for each in sight.present if not each.standing.grit and not _is_down(each)):
        last_chance = [*buying_back(sight, pc)]
        if key == "down" or not last_chance:
            return c.SetStatus(pc.name, DOWN)
        return sight.presenting([*last_chance, Pickable("Go down", "answer", (pc.id,), "down")])
    foes = [each.name for each in sight.frame.foes if not each.down]
    standing = [pc for pc in sight.able if not _is_down(pc)]
    if key == "run" or not foes or not standing:
        follow = after_test(fight.option, test, {fight.who or sight.present[0].name: not foes})
        rising = (c.Chips(pc.name, grit=1) for pc in sight.present if not pc.standing.grit)
        return replace(follow, chips=(*follow.chips, *rising))
    if chosen and chosen.pick.kind == "blow":
        pc = sight.posse[chosen.pc]
        return _blow(sight, test, pc, *_blows(pc, foes)[chosen.pick.label])
    pc = min(standing, key=lambda each: sight.memory.last_tested[each.id])
    blows = [Pickable(label, "blow", (pc.id,), "blow") for label in _blows(pc, foes)]
    bought = (each for other in sight.present for each in buying_back(sight, other))
    return sight.presenting([*blows, Pickable("Run for it", "run", (pc.id,), "run"), *bought])


def _is_down(pc: PcView) -> bool:
    return DOWN in pc.standing.statuses


def _blows(pc: PcView, foes: list[str]) -> dict[str, tuple[str, str]]:
    weapons = [each.name for each in pc.sheet.weapons] if pc.sheet else []
    return {
        f"Attack {foe}: {weapon or 'bare hands'}": (foe, weapon)
        for foe in foes
        for weapon in weapons or [""]
    }


def _blow(sight: Sight, test: PreparedTest, pc: PcView, foe: str, weapon: str) -> c.Open:
    touches, flaws = sight.flaws_in(test, [pc])
    return c.Open(
        pc.name,
        test.trumps or None,
        test.difficulty,
        modifier=modifier_for(sight, test),
        horror=test.horror,
        violence=c.Attack("free_for_all", weapon=weapon),
        against=foe,
        flaws=flaws,
        touches=touches,
    )


def clearing_up(sight: Sight) -> c.Command | None:
    """Once the fight is over."""
    if sight.frame.foes:
        return c.RemoveFoes()
    for pc in sight.present:
        if not pc.standing.grit:
            return c.Follow(chips=(c.Chips(pc.name, grit=1),))
        if _is_down(pc):
            return c.SetStatus(pc.name, DOWN, on=False)
    return None


def buying_back(sight: Sight, pc: PcView) -> Iterator[Pickable]:
    most = 0 if _is_down(pc) else min(sight.memory.wounds.get(pc.id, 0), pc.standing.luck)
    for amount in sorted({1, most}, reverse=True) if most else ():
        label = f"Spend {amount} Luck to get back {amount} Grit"
        yield Pickable(label, "luck", (pc.id,), str(amount))
