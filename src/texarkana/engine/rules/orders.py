"""R: the orders that tell a table with real cards what to move by hand."""

from collections.abc import Iterator, Sequence

from texarkana.engine.campaign import Campaign
from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.limits import MAX_ORDERS
from texarkana.engine.model.pc import COUNTS
from texarkana.engine.model.seats import DEALER
from texarkana.engine.model.state import State
from texarkana.engine.model.waiting import Errand, Order
from texarkana.engine.move import Move
from texarkana.engine.rules.registry import ALWAYS, rule


def orders_after(campaign: Campaign, facts: Sequence[f.Fact], after: State) -> list[f.Fact]:
    before, number = campaign.state, campaign.length + 1
    if after.settings.cards != "real":
        return []
    if isinstance(facts[0], f.UndoFact):
        gave_one = any(isinstance(fact, f.Ordered) for fact in campaign.recent[-1].facts)
        moved = gave_one or holdings(before, after) != holdings(after, before)
        if isinstance(facts[0], f.TakenBack) and not moved:
            return []
    elif not (errands := tuple(_errands(facts, before))):
        return []
    elif len(before.orders) < MAX_ORDERS:
        return [f.Ordered(Order(number, errands))]
    return [f.Ordered(Order(number, holdings(after, before), in_all=True))]


def _errands(facts: Sequence[f.Fact], before: State) -> Iterator[Errand]:
    """A tool records chips that were moved by hand, and cards that move say so themselves."""
    for fact in facts:
        match fact:
            case f.SessionStarted():
                yield Errand(DEALER, "shuffle")
            case f.Instructed():
                yield Errand(fact.pc, fact.action, fact.count)
            case f.Burned():
                yield Errand(fact.pc, "burn_played")
            case f.Cancelled() if before.moment != "play":
                yield Errand(fact.pc, "pick_up")
            case f.CountChanged() if fact.why != "tool" and fact.what != "will":
                yield Errand(fact.pc, fact.what, fact.amount)
            case f.WoeChanged() if fact.why != "tool":
                yield Errand(DEALER, "woe", fact.amount)


def holdings(state: State, other: State) -> tuple[Errand, ...]:
    """What each PC holds, unless they are out of play and just the same in the `other` state."""
    held = []
    for pc in state.posse.values():
        was = other.posse.get(pc.id, pc)
        if pc.dealt_in or was.dealt_in or pc.standing != was.standing:
            played = state.card_is_owed_to(pc.id)
            held.append(Errand(pc.id, "will", pc.will - played if pc.dealt_in else 0))
            held += [Errand(pc.id, what, getattr(pc, what)) for what in COUNTS[1:]]
            held += [Errand(pc.id, "on_table", 1)] * played
    return (*held, Errand(DEALER, "woe", state.woe))


@rule(c.TickOff, by="dealer", at=ALWAYS)
def tick_off(move: Move, command: c.TickOff) -> None:
    done = tuple(each.id for each in move.state.orders if command.order in (None, each.id))
    if not done:
        raise Refused("No such order is waiting.")
    move.record(f.TickedOff(done))
