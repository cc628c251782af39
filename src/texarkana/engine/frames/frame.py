"""Puts together everything that one seat may know and do."""

from texarkana.engine import commands as c
from texarkana.engine.campaign import Campaign
from texarkana.engine.cards import in_order
from texarkana.engine.frames.cardplay import cardplay_view
from texarkana.engine.frames.ledger import recap
from texarkana.engine.frames.log import log_page
from texarkana.engine.frames.offers import offers_for
from texarkana.engine.frames.stakes import stake_of
from texarkana.engine.frames.turn import hints_for, tellings_for, turn_for
from texarkana.engine.frames.views import Descriptor, GameFrame, PastTest, PcView, Stake
from texarkana.engine.rules.personality import available_wager
from texarkana.engine.state import PC, State
from texarkana.engine.terms import DEALER, Seat
from texarkana.engine.text import listed

_PAST_TESTS = 12


def frame_for(campaign: Campaign, seat: Seat) -> GameFrame:
    state = campaign.state
    own = state.posse.get(seat)
    test = state.test or state.last_test
    offers, blocked = offers_for(campaign, seat)
    return GameFrame(
        seat=seat,
        name=state.name_of(seat),
        role="player" if own else "dealer" if seat == DEALER else "spectator",
        prompt=str(campaign.prompt),
        turn=turn_for(state, seat),
        session=state.session,
        moment=state.moment,
        ended=state.ended,
        settings=state.settings,
        woe=state.woe,
        deck=len(state.deck),
        discard=state.discard,
        hand=in_order(own.hand) if own else (),
        peeked=in_order(test.peeked) if test and test.pc == seat else (),
        posse=[_pc_view(pc, seat) for pc in state.posse.values()],
        test=cardplay_view(campaign, test, seat) if test else None,
        stakes=_stakes(state, seat, offers),
        tellings=tellings_for(state, seat),
        hints=hints_for(state, seat),
        recap=recap(state),
        past_tests=_past_tests(campaign) if seat == DEALER else [],
        offers=offers,
        blocked=blocked,
        log=log_page(campaign.recent, state, seat),
    )


def _pc_view(pc: PC, seat: Seat) -> PcView:
    sheet = pc.sheet
    descriptors = [
        *(Descriptor(name, "characteristic", pc.mark_of(name)) for name in sheet.characteristics),
        *(Descriptor(name, "flaw", pc.mark_of(name)) for name in sheet.flaws),
        *(Descriptor(name, "invocation", pc.mark_of(name)) for name in sheet.invocations),
    ]
    return PcView(
        id=pc.id,
        name=pc.name,
        worn_name=sheet.worn_name,
        standing=pc.standing,
        present=pc.present,
        dealt_in=pc.dealt_in,
        has_played=pc.has_played,
        descriptors=descriptors,
        asking=pc.asking,
        demand=pc.demand,
        epilogue=pc.epilogue,
        sheet=sheet if seat in (pc.id, DEALER) else None,
    )


def _stakes(state: State, seat: Seat, offers: list[c.Command]) -> list[Stake]:
    if not state.test:
        return []
    pc = state.posse[state.test.pc]
    names = [offer.name for offer in offers if isinstance(offer, c.Invoke)]
    wagers = [available_wager(pc, name, "dealer" if seat == DEALER else "player") for name in names]
    return [stake_of(wager, pc, state.test.terms, own=seat == pc.id) for wager in wagers]


def _past_tests(campaign: Campaign) -> list[PastTest]:
    past = []
    for point in reversed(campaign.checkpoints[-_PAST_TESTS:]):
        opened = point.opened
        about = opened.terms.attempt or listed(opened.terms.all_trumps) or "a test"
        past.append(PastTest(opened.test, f"{campaign.state.name_of(opened.pc)}: {about}"))
    return past
