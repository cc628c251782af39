"""What a seat may do now. This only proposes commands: the rules themselves judge each one."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal

from texarkana.engine.campaign import Campaign
from texarkana.engine.decide import try_out
from texarkana.engine.model import commands as c
from texarkana.engine.model.cardplay import Cardplay
from texarkana.engine.model.cards import HEARTS, in_order
from texarkana.engine.model.limits import MAX_PRESENT
from texarkana.engine.model.pc import PC
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.state import State
from texarkana.engine.move import Trial
from texarkana.engine.rules.foes import find_foe
from texarkana.engine.rules.presence import is_ready
from texarkana.engine.rules.registry import RULES
from texarkana.views.questions import questions_for
from texarkana.views.shapes import Blocked
from texarkana.views.tools import TEXT, attacks_on, take_back_is_at_hand, tools_of

_QUESTIONS_AT_HAND = 40
Judged = tuple[list[c.Command], list[Blocked]]
Reach = Literal["moves", "at_hand", "all"]
"""Only what moves play on; with the tools that are always in view; or with every tool."""


def offers_for(campaign: Campaign, seat: Seat, reach: Reach = "all") -> Judged:
    state = campaign.state
    if seat != DEALER and seat not in state.posse:
        return [], []
    candidates = list(_moves(state, seat))
    if reach != "moves":
        candidates += _at_hand(campaign, seat)
    if reach == "all":
        candidates += tools_of(campaign, seat)
    return _judged(campaign, seat, candidates) if candidates else ([], [])


def tool_offers(campaign: Campaign, seat: Seat, against: str = "") -> Judged:
    """All that `at_hand` leaves out, and the Dealer's attacks on an NPC who is not on the table."""
    if seat != DEALER and seat not in campaign.state.posse:
        return [], []
    foe = find_foe(campaign, against) if seat == DEALER else None
    attacks = attacks_on(campaign, foe) if foe and foe.id not in campaign.state.foes else ()
    return _judged(campaign, seat, chain(tools_of(campaign, seat), attacks))


def _judged(campaign: Campaign, seat: Seat, candidates: Iterable[c.Command]) -> Judged:
    moment, trial = campaign.state.moment, Trial(campaign, seat)
    offers, blocked = [], []
    for command in candidates:
        if moment in RULES[type(command)].at:
            if reason := try_out(trial, command):
                blocked.append(Blocked(command, reason))
            else:
                offers.append(command)
    return offers, blocked


def _moves(state: State, seat: Seat) -> Iterable[c.Command]:
    test = state.test or state.queue.get(seat)
    if seat != DEALER:
        if test and test.pc == seat:
            return _player_in_test(state, state.posse[seat], test)
        return (c.Pick(each.label) for each in state.picks if seat in each.who)
    if test:
        return _dealer_in_test(state.posse[test.pc], test)
    return _dealer_in_round(state) if state.queue else _dealer_between_tests(state)


def _at_hand(campaign: Campaign, seat: Seat) -> list[c.Command]:
    """The few tools whose buttons are always in view."""
    state = campaign.state
    found: list[c.Command] = [c.TakeBack()] if take_back_is_at_hand(campaign, seat) else []
    for pc in state.posse.values() if seat == DEALER else [state.posse[seat]]:
        if pc.asking is not None:
            found.append(c.DropAsk(pc.name))
        if state.ended:
            found.append(c.WriteEpilogue(pc.name, TEXT))
        if pc.demand and seat == DEALER:
            found += [c.EndDemand(pc.name), c.EndDemand(pc.name, at_random=True)]
        elif pc.demand:
            found.append(c.Choose(in_order(pc.hand)[: pc.demand.count]))
        if seat == DEALER and not pc.present:
            found.append(c.Arrive(pc.name))
    if seat == DEALER:
        found += [each.replies[0].command for each in questions_for(campaign)]
        found += [c.Decline(each.id) for each in state.questions[-_QUESTIONS_AT_HAND:]]
        found += [c.TickOff(each.id) for each in state.orders]
        return [*found, c.Manifest(), c.Rewind(), *([c.ClearActed()] if state.foes else [])]
    if state.automatic:  # A11
        others = (pc for pc in state.posse.values() if not pc.dead)
        found += [c.GoWithout(pc.name) if pc.present else c.DealIn(pc.name) for pc in others]
        found.append(c.Skip())
    return [*found, c.OfferHelp()] if state.test and state.test.pc != seat else found


def _dealer_in_round(state: State) -> Iterator[c.Command]:
    yield from (c.Proceed(), c.Cancel())
    for name in map(state.name_of, state.queue):
        yield from (c.Disallow(name), c.Amend(who=name))


def _player_in_test(state: State, pc: PC, test: Cardplay) -> Iterator[c.Command]:
    if test.step in ("round", "play"):
        if state.settings.cards == "real":
            yield c.Play()
        yield from map(c.Play, in_order(pc.hand))
        yield from map(c.Invoke, pc.sheet.characteristics + pc.sheet.flaws)
        yield from (c.PointOut(trait.name) for trait in pc.sheet.traits)
    if test.step == "burn":
        yield from map(c.Burn, in_order(pc.hand))
    yield from map(c.Keep, in_order(test.peeked))
    yield from (c.Withdraw(), c.Flip(), c.Stand(), c.Peek(), c.Draw())


def _dealer_in_test(pc: PC, test: Cardplay) -> Iterator[c.Command]:
    yield from (c.Proceed(), c.Call("success"), c.Call("failure"), c.Flip())
    yield from (c.Forfeit("coin"), c.Forfeit("grit"), c.Forfeit("burn"), c.DealHarm())
    if test.step == "respond":
        yield from map(c.Invoke, pc.sheet.flaws)
    else:
        yield c.Amend()
    yield from (c.Disallow(), c.MoveOn(), c.Cancel())


def _dealer_between_tests(state: State) -> Iterator[c.Command]:
    for pc in state.present:
        yield c.Open(pc.name, (HEARTS,))
        yield from (c.Tempt(pc.name, flaw) for flaw in pc.sheet.flaws)
        yield from (c.Open(pc.name, invocation=name) for name in pc.sheet.invocations)
        if state.settings.cards == "real":
            yield from (c.Settle(pc.name, "success", name) for name in ("", *pc.sheet.invokable))
        if state.last_test:
            yield c.Again(pc.name)
    if len(able := [pc.name for pc in state.present if is_ready(pc)]) > 1:
        yield c.OpenRound(tuple(able), (HEARTS,))
    if state.in_session:
        yield c.EndSession()
    else:
        living = [pc.name for pc in state.posse.values() if not pc.dead and not pc.draft]
        yield from (c.StartSession(tuple(living[:MAX_PRESENT])), c.EndCampaign())
