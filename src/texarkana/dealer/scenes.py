"""Running a scene: giving outcomes, answering picks, and laying out what can be done next."""

from collections.abc import Iterator

from msgspec.structs import replace

from texarkana.dealer import evenings, fights, temptations, woe
from texarkana.dealer.sight import Sight
from texarkana.engine.model import commands as c
from texarkana.engine.model.cards import HEARTS
from texarkana.engine.model.limits import MAX_LINE
from texarkana.engine.model.paths import Choice, PreparedTest, Temptation, label_of
from texarkana.engine.model.pc import SITTING_OUT
from texarkana.engine.model.progress import Chosen, Pickable, PickKind
from texarkana.engine.text import fold, listed
from texarkana.views.outcomes import after_choice, after_test
from texarkana.views.shapes import PcView, TriedView

_SOMETHING_ELSE = PreparedTest(difficulty=1)
_BONUS = 2
_SCENES_SAT_OUT = 2


def between_tests(sight: Sight) -> c.Command | None:
    chosen = sight.memory.chosen
    for pc in (each for each in sight.present if each.demand):  # left by a person who was dealing
        return c.EndDemand(pc.name)
    if chosen and chosen.pick.kind == "luck":
        amount = int(chosen.pick.key)
        return c.Follow(chips=(c.Chips(sight.posse[chosen.pc].name, grit=amount, luck=-amount),))
    for tried in sight.path.tried:
        test = sight.options.get(tried.option)
        if tried.fight and isinstance(test, PreparedTest):
            return fights.in_a_fight(sight, tried, test)
        if tried.won or tried.fight:
            return woe.with_plenty(sight) or _outcome(sight, tried)
    if not sight.scene.title:
        return c.SetScene(sight.adventure.first_scene)
    if command := fights.clearing_up(sight) or _rejoining(sight):
        return command
    if sight.scene.ending:
        return evenings.at_an_ending(sight)
    if not sight.able:  # A10
        return c.Follow(to=sight.adventure.defeat)
    if chosen:
        return _answer(sight, chosen)
    return _forced(sight) or temptations.tempting(sight) or woe.a_sign(sight) or _offering(sight)


def _offering(sight: Sight) -> c.Command | None:
    """A person who was dealing may have left play where the adventure's paths do not go on."""
    picks = [*_picks(sight)]
    if all(each.kind == "luck" for each in picks):
        return c.Follow(to=sight.adventure.defeat)
    return sight.presenting(picks)


def _outcome(sight: Sight, tried: TriedView) -> c.Follow:
    option, test = sight.options.get(tried.option), sight.frame.test
    if isinstance(option, PreparedTest | Temptation):
        follow = after_test(tried.option, option, tried.won)
    elif not tried.option.startswith("else"):
        follow = c.Follow(tried.option, tried.who)
    elif all(tried.won.values()):  # A6
        words = f"It helps: the next test here is at +{_BONUS}."
        follow = c.Follow(tried.option, tried.who, words, bonus=_BONUS)
    else:
        follow = c.Follow(tried.option, tried.who, "It comes to nothing, and takes time.", time=1)
    hid_woe = test and test.secret and test.secret.woe
    return replace(follow, sign=woe.next_sign(sight)) if hid_woe else follow


def _rejoining(sight: Sight) -> c.Command | None:
    """Sitting out lasts through the next scene, or until nobody else can act."""
    for pc in (each for each in sight.present if SITTING_OUT in each.standing.statuses):
        served = sight.memory.scenes_sat_out.get(pc.id, _SCENES_SAT_OUT) >= _SCENES_SAT_OUT
        if served or sight.scene.ending or not sight.able:
            return c.SetStatus(pc.name, SITTING_OUT, on=False)
    return None


def _forced(sight: Sight) -> c.Command | None:
    """A2: it goes to whoever has been tested least."""
    for key, test in sight.open_options.items():
        if isinstance(test, PreparedTest) and test.forced:
            pc = min(sight.able, key=lambda each: sight.memory.tests[each.id])
            return _opening(sight, key, test, pc)
    return None


def _answer(sight: Sight, chosen: Chosen) -> c.Command:
    key, pc = chosen.pick.key, sight.posse[chosen.pc]
    option = sight.options.get(key)
    if isinstance(option, Choice):
        return after_choice(key, option, pc.name, sight.path)
    if isinstance(option, PreparedTest):
        return _opening(sight, key, option, pc)
    if chosen.pick.kind != "else":
        return c.Present(())
    test = replace(_SOMETHING_ELSE, attempt=chosen.text, stakes="It costs an hour")
    opened = _test_for(sight, key, test, pc)
    if chosen.invocation:  # W3: no Woe is spent on one
        return replace(opened, trumps=None, invocation=chosen.invocation, woe=0)
    return replace(opened, trumps=(chosen.suit or HEARTS,))


def _opening(sight: Sight, key: str, test: PreparedTest, pc: PcView) -> c.Command:
    if test.foes:  # A9: at most one for each PC
        return c.BeginFight(test.foes[: len(sight.able)], key, pc.name)
    if not test.everyone or len(sight.able) == 1:
        return _test_for(sight, key, test, pc)
    touches, flaws = sight.flaws_in(test, sight.able)
    return c.OpenRound(
        tuple(each.name for each in sight.able),
        test.trumps or (HEARTS,),
        test.difficulty,
        woe.hidden(sight, horror=test.horror, tests=len(sight.able)),
        fights.modifier_for(sight, test),
        test.horror,
        test.stakes,
        test.attempt,
        test.against,
        flaws,
        touches,
        key,
    )


def _test_for(sight: Sight, key: str, test: PreparedTest, pc: PcView) -> c.Open:
    touches, flaws = sight.flaws_in(test, [pc])
    return c.Open(
        pc.name,
        test.trumps or (HEARTS,),
        test.difficulty,
        woe.hidden(sight, horror=test.horror),
        fights.modifier_for(sight, test),
        test.horror,
        stakes=test.stakes,
        attempt=test.attempt,
        against=test.against,
        flaws=flaws,
        touches=touches,
        option=key,
    )


def _picks(sight: Sight) -> Iterator[Pickable]:
    """A2: the open options. Those that may lead away from the scene come last."""
    labels: list[str] = []
    options = sorted(sight.open_options.items(), key=lambda each: bool(getattr(each[1], "to", "")))
    for key, option in options:
        if isinstance(option, Temptation):
            continue
        costs = option.costs if isinstance(option, Choice) and key not in sight.path.used else {}
        aimed = [pc for pc in sight.able if fold(pc.name) == fold(getattr(option, "who", ""))]
        who = tuple(pc.id for pc in aimed or sight.able if _can_pay(pc, costs))
        label = label_of(option)
        alike = labels.count(label.casefold())
        labels.append(label.casefold())
        if who:
            price = costs and f"Costs {listed(f'{n} {what.title()}' for what, n in costs.items())}"
            label = f"{label[: MAX_LINE - 6]} ({alike + 1})" if alike else label
            yield Pickable(label, _kind_of(option, sight), who, key, price or "")
    for pc in sight.able:
        if (key := f"else/{pc.id}") not in sight.path.used:
            yield Pickable("Try something else", "else", (pc.id,), key)
    for pc in sight.present:
        yield from fights.buying_back(sight, pc)


def _can_pay(pc: PcView, costs: dict[str, int]) -> bool:
    """Only a fight takes a PC's last Grit."""
    return all(getattr(pc.standing, what) >= n + (what == "grit") for what, n in costs.items())


def _kind_of(option: Choice | PreparedTest, sight: Sight) -> PickKind:
    if isinstance(option, Choice):
        return "choice"
    if option.foes:
        return "fight"
    return "everyone" if option.everyone and len(sight.able) > 1 else "test"
