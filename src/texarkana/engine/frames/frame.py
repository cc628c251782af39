"""Puts together everything that one seat may know and do."""

from functools import lru_cache
from typing import get_args

from texarkana.engine import commands as c
from texarkana.engine.campaign import Campaign
from texarkana.engine.cards import in_order
from texarkana.engine.frames.cardplay import cardplay_view
from texarkana.engine.frames.chances import chances_for
from texarkana.engine.frames.ledger import recap
from texarkana.engine.frames.log import Log
from texarkana.engine.frames.offers import offers_for
from texarkana.engine.frames.stakes import stake_of
from texarkana.engine.frames.turn import hints_for, tellings_for, turn_for
from texarkana.engine.frames.views import (
    Descriptor,
    DescriptorKind,
    GameFrame,
    PastTest,
    PcView,
    Stake,
)
from texarkana.engine.rules.personality import available_wager
from texarkana.engine.state import PC, State, mark_of
from texarkana.engine.terms import DEALER, Seat
from texarkana.engine.text import listed

Names = tuple[str, ...]
_KINDS: tuple[DescriptorKind, ...] = get_args(DescriptorKind)
_PAST_TESTS = 12


def frame_for(campaign: Campaign, seat: Seat, log: Log | None = None) -> GameFrame:
    """Pass the same `log` for each of a seat's frames, to save wording its lines again."""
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
        chances=chances_for(state, seat),
        tellings=tellings_for(state, seat),
        hints=hints_for(state, seat),
        recap=recap(state),
        past_tests=_past_tests(campaign) if seat == DEALER else [],
        offers=offers,
        blocked=blocked,
        log=(log or Log(seat)).page(campaign.recent, state),
    )


def _pc_view(pc: PC, seat: Seat) -> PcView:
    sheet = pc.sheet
    names = (sheet.characteristics, sheet.flaws, sheet.invocations)
    return PcView(
        id=pc.id,
        name=sheet.name,
        worn_name=sheet.worn_name,
        standing=pc.standing,
        present=pc.present,
        dealt_in=pc.dealt_in,
        has_played=pc.has_played,
        descriptors=_descriptors(names, pc.used, pc.overcome),
        asking=pc.asking,
        demand=pc.demand,
        epilogue=pc.epilogue,
        sheet=sheet if seat in (pc.id, DEALER) else None,
    )


@lru_cache(2048)  # every seat's frame has the same ones, and they seldom change
def _descriptors(names: tuple[Names, ...], used: Names, overcome: Names) -> tuple[Descriptor, ...]:
    return tuple(
        Descriptor(name, kind, mark_of(name, used, overcome))
        for kind, of_kind in zip(_KINDS, names, strict=True)
        for name in of_kind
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
