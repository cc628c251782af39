"""R: what the people at a table with real cards must do by hand."""

from collections import defaultdict
from collections.abc import Iterable

from texarkana.engine.campaign import Campaign
from texarkana.engine.model import facts as f
from texarkana.engine.model.cardplay import Cardplay
from texarkana.engine.model.pc import COUNTS, Count
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.state import State
from texarkana.engine.text import listed

_NUMBERS = {1: "one card", 2: "two cards"}
_CARDS_BACK = "For an undone test, put back any card drawn, and pick up any card played or burned."
_CANCELLED = "The test is cancelled, so pick up any card that was played."
_CARDS_AGAIN = "What was rewound stands again, so put the cards as they were before the rewind."


def to_do(facts: Iterable[f.Fact], state: State) -> list[str]:
    """A sentence for each person, such as "Ada: take 1 Luck; draw one card."."""
    steps: dict[Seat, list[str]] = {}
    for fact in facts:
        if "to_do" in fact.nature.told_in and (step := _step(fact)):
            steps.setdefault(getattr(fact, "pc", DEALER), []).append(step)
    return _sentences(steps, state)


def orders(campaign: Campaign) -> list[str]:
    """What the latest move outside a test asks for. A test's own orders are in its result."""
    new_scene = False
    for entry in reversed(campaign.recent):
        kinds = set(map(type, entry.facts))
        if f.SessionStarted in kinds:  # it outlasts a new scene, which is often set before the deal
            return _the_deal(entry, campaign.state)
        if (given := _orders_in(entry, campaign)) is not None:
            return [] if new_scene else given
        new_scene |= f.SceneSet in kinds
    return []


def _the_deal(entry: f.Entry, state: State) -> list[str]:
    dealt = (each for each in entry.facts if isinstance(each, f.Instructed))
    hands = listed(f"{each.count} to {state.name_of(each.pc)}" for each in dealt)
    woe = sum(each.amount for each in entry.facts if isinstance(each, f.WoeChanged))
    return [f"Shuffle all the cards, and deal {hands}.", f"Dealer: start with {woe} Woe."]


def _orders_in(entry: f.Entry, campaign: Campaign) -> list[str] | None:
    """None if this entry leaves the earlier orders standing."""
    state, kinds = campaign.state, set(map(type, entry.facts))
    if entry.number == campaign.undone.latest and campaign.undone.states:
        return to_hand_back(*campaign.undone.states)
    if kinds & {f.Opened, f.Closed}:
        return []
    if f.Cancelled in kinds:
        return [_CANCELLED]
    if f.SessionEnded in kinds or (any(map(_gives_an_order, entry.facts)) and not state.test):
        return to_do(entry.facts, state)
    return None


def _gives_an_order(fact: f.Fact) -> bool:
    is_a_sign = isinstance(fact, f.WoeChanged) and fact.why == "manifestation"
    return is_a_sign or isinstance(fact, f.Instructed)


def to_hand_back(before: State, after: State) -> list[str]:
    """What brings the chips and hands on the table into line with an undo."""
    steps: dict[Seat, list[str]] = defaultdict(list)
    in_play = before.in_session and after.in_session
    tests_differ = in_play and _latest_test(before) != _latest_test(after)
    if in_play and before.woe != after.woe:
        steps[DEALER].append(_back(after.woe - before.woe, "Woe"))
    for seat in (seat for seat in after.posse if seat in before.posse):
        was, now = before.posse[seat], after.posse[seat]
        for what in COUNTS[1:]:
            if change := getattr(now, what) - getattr(was, what):
                steps[seat].append(_back(change, _chip(what)))
        change = now.will * now.dealt_in - was.will * was.dealt_in
        if after.test and after.test.pc == seat and _forfeit_undone(before, after.test):
            steps[seat].append(_before_a_forfeit(now.will, burned=after.test.burned))
        elif was.dealt_in and not now.dealt_in:
            steps[seat].append("hand back all your cards")
        elif in_play and now.dealt_in and not was.dealt_in:
            steps[seat].append(f"take a hand of {_cards(now.will)}")
        # These cards may be back in the hand already, so a difference would be counted twice.
        elif change and (tests_differ or not before.in_session):
            steps[seat].append(f"check that you hold {_cards(now.will)}")
        elif change:
            steps[seat].append(_back(change, "card" if abs(change) == 1 else "cards"))
    cards = _CARDS_BACK if _latest_test(after) < _latest_test(before) else _CARDS_AGAIN
    return [cards] * tests_differ + _sentences(steps, after)


def _forfeit_undone(before: State, test: Cardplay) -> bool:
    """It is the only step of a test that moves cards and can be undone alone."""
    return test.step == "forfeit" and (not before.test or before.test.step != "forfeit")


def _before_a_forfeit(will: int, *, burned: bool) -> str:
    if burned:
        return f"check that you hold {_cards(will)}"
    held = _cards(will - 1)
    return f"put back any card that you drew; hold {held}, with the played card on the table"


def _latest_test(state: State) -> int:
    test = state.test or state.last_test
    return test.id if test else 0


def _cards(count: int) -> str:
    return _NUMBERS.get(count, f"{count} cards")


def _sentences(steps: dict[Seat, list[str]], state: State) -> list[str]:
    return [f"{state.name_of(seat)}: {'; '.join(own)}." for seat, own in steps.items()]


def _back(amount: int, what: str) -> str:
    return f"{'take' if amount > 0 else 'hand'} back {abs(amount)} {what}"


def _chip(what: Count) -> str:
    return "Injury" if what == "injuries" else what.title()


def instruction(fact: f.Instructed) -> str:
    cards = _cards(fact.count)
    return {
        "deal": f"take a hand of {cards}",
        "draw": f"draw {cards}",
        "look": "look at the top two cards and keep one, or just draw one"
        " (discarding a Skulls card gives the Dealer 1 Woe)",
        "burn": f"burn {cards} from your hand",
    }[fact.action]


def _step(fact: f.Fact) -> str | None:
    match fact:
        case f.Instructed():
            return instruction(fact)
        case f.Burned():
            return "burn the played card, and draw nothing for it"
        case f.WoeChanged():
            return _chips(fact.amount, "Woe")
        case f.CountChanged(what="will"):  # the cards that move say so themselves
            return None
        case f.CountChanged():
            return _chips(fact.amount, _chip(fact.what))
    raise AssertionError(f"{type(fact).__name__} has no words for a table with real cards")


def _chips(amount: int, what: str) -> str:
    return f"{'take' if amount > 0 else 'give up'} {abs(amount)} {what}"
