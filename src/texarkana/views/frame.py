"""Puts together everything that one seat may know and do, by adding to what a spectator sees."""

from functools import lru_cache
from typing import NamedTuple, get_args

from msgspec.structs import replace

from texarkana.engine.campaign import Campaign
from texarkana.engine.model import commands as c
from texarkana.engine.model.cardplay import Cardplay
from texarkana.engine.model.cards import in_order
from texarkana.engine.model.pc import PC, mark_of
from texarkana.engine.model.seats import DEALER, SPECTATOR, Seat
from texarkana.engine.model.state import State
from texarkana.engine.model.story import Part
from texarkana.engine.rules.personality import available_wager
from texarkana.engine.rules.presence import is_ready
from texarkana.views.cardplay import cardplay_view, resolution_view, round_view
from texarkana.views.chances import chances_for
from texarkana.views.foes import foe_views
from texarkana.views.hints import hints_for
from texarkana.views.offers import Reach, offers_for
from texarkana.views.orders import order_in_words
from texarkana.views.progress import hour_in_words, memory_of, path_view, picks_for
from texarkana.views.questions import glance_at, questions_for
from texarkana.views.records.log import Log
from texarkana.views.shapes import (
    Descriptor,
    DescriptorKind,
    GameFrame,
    OrderView,
    PastTest,
    PcView,
    Secret,
    Spotlight,
    Stake,
)
from texarkana.views.stakes import stake_of
from texarkana.views.turn import Untold, only_watches, tellings_for, turn_for, untold_in
from texarkana.views.undoing import past_tests, take_back_removes

Names = tuple[str, ...]
_KINDS: tuple[DescriptorKind, ...] = get_args(DescriptorKind)


def frame_for(campaign: Campaign, seat: Seat) -> GameFrame:
    return Framer().frame_for(campaign, seat)


class Framer:
    """Makes the frames of one campaign as it goes on, and works out their public part once."""

    def __init__(self, *, with_log: bool = True) -> None:
        self._with_log = with_log
        self._log = Log()
        self._pcs: dict[Seat, _PcViews] = {}
        self._untold: list[Untold] = []
        self._latest: tuple[Campaign, GameFrame] | None = None

    def frame_for(self, campaign: Campaign, seat: Seat, reach: Reach = "all") -> GameFrame:
        if not self._latest or self._latest[0] is not campaign:
            self._log.turn_to(campaign.recent if self._with_log else (), campaign)
            posse = campaign.state.posse.values()
            self._pcs = {pc.id: _views_of(campaign, pc, self._pcs.get(pc.id)) for pc in posse}
            self._untold = untold_in(campaign.state)
            self._latest = campaign, self._public(campaign)
        frame = self._latest[1]
        if seat != DEALER and seat not in campaign.state.posse:
            return frame
        frame = self._seated(frame, campaign, seat, reach)
        if seat != DEALER:
            return _players(frame, campaign, seat)
        # Like the offers of tools, the page asks for these only when it needs them.
        return _dealers(frame, campaign, past_tests(campaign) if reach == "all" else [])

    def _posse_for(self, seat: Seat) -> list[PcView]:
        return [pc.whole if seat in (id_, DEALER) else pc.public for id_, pc in self._pcs.items()]

    def _public(self, campaign: Campaign) -> GameFrame:
        state = campaign.state
        test, turn = _on_the_stage(state), turn_for(state, SPECTATOR)
        return GameFrame(
            seat=SPECTATOR,
            name=state.name_of(SPECTATOR),
            role="spectator",
            prompt=str(campaign.prompt),
            turn=turn,
            session=state.session,
            moment=state.moment,
            ended=state.ended,
            settings=state.settings,
            resolution=resolution_view(state.settings),
            woe=state.woe,
            deck=len(state.deck),
            discard=state.discard,
            hand=(),
            peeked=(),
            posse=self._posse_for(SPECTATOR),
            test=cardplay_view(campaign, test, SPECTATOR) if test else None,
            stakes=[],
            chances=[],
            tellings=tellings_for(state, self._untold, SPECTATOR, turn),
            hints=hints_for(campaign, SPECTATOR),
            past_tests=[],
            take_back_removes=[],
            offers=[],
            blocked=[],
            log=self._log.page_for(SPECTATOR),
            scene=campaign.title_shown(state.scene),
            spotlight=_spotlight(campaign),
            stage=state.stage,
            orders=[OrderView(each.id, order_in_words(each, state)) for each in state.orders],
            round=round_view(campaign),
            foes=foe_views(campaign, for_dealer=False),
            acted=state.acted,
            hour=hour_in_words(campaign),
            passages=state.passages if campaign.scene else (),
            narration=state.narration,
            picks=picks_for(state, SPECTATOR),
        )

    def _seated(self, frame: GameFrame, campaign: Campaign, seat: Seat, reach: Reach) -> GameFrame:
        """What the Dealer and the players all have their own version of."""
        state = campaign.state
        offers, blocked = offers_for(campaign, seat, reach)
        turn = frame.turn if only_watches(state, seat) else turn_for(state, seat)
        return replace(
            frame,
            seat=seat,
            name=state.name_of(seat),
            turn=turn,
            posse=self._posse_for(seat),
            stakes=_stakes(state, seat, offers),
            tellings=tellings_for(state, self._untold, seat, turn),
            hints=hints_for(campaign, seat),
            offers=offers,
            blocked=blocked,
            log=self._log.page_for(seat),
            picks=picks_for(state, seat) if state.picks else frame.picks,
        )


def _on_the_stage(state: State) -> Cardplay | None:
    """While a round is being chosen, one test with the terms that all share stands for them."""
    if state.test or not (state.round and state.queue):
        return state.test or state.last_test
    first = next(iter(state.queue.values()))
    return replace(first, terms=state.round.terms, wager=None, pointed_out=())


def _spotlight(campaign: Campaign) -> Spotlight | None:
    shown = campaign.spotlight
    if isinstance(shown, Part):
        return Spotlight(shown.kind, campaign.title_shown(shown))
    return Spotlight("sign", shown.text) if shown else None


def _dealers(frame: GameFrame, campaign: Campaign, past: list[PastTest]) -> GameFrame:
    """The secrets of the open test and of the foes, and what the Dealer is asked."""
    state, view = campaign.state, frame.test
    if view and (test := _on_the_stage(state)):
        view = replace(view, secret=Secret(test.difficulty, test.woe))
    return replace(
        frame,
        role="dealer",
        test=view,
        past_tests=past,
        take_back_removes=take_back_removes(campaign),
        foes=foe_views(campaign, for_dealer=True),
        questions=list(questions_for(campaign)),
        glance=glance_at(state),
        path=path_view(campaign),
        memory=memory_of(campaign) if state.automatic else None,
    )


def _players(frame: GameFrame, campaign: Campaign, seat: Seat) -> GameFrame:
    """One hand, and in the player's own test the cards that only they saw."""
    state = campaign.state
    own = state.posse[seat]
    test = state.test or state.queue.get(seat) or _on_the_stage(state)
    frame = replace(frame, role="player", hand=in_order(own.hand))
    if state.round and any(each.pc == seat for each in state.round.settled):
        frame = replace(frame, round=round_view(campaign, seat))
    if frame.round and state.round and seat in state.queue:
        frame = replace(frame, round=replace(frame.round, own_card=state.round.face_down.get(seat)))
    if not test or test.pc != seat:
        return frame
    return replace(
        frame,
        resolution=resolution_view(state.settings, test.terms.no_bust),
        peeked=in_order(test.peeked),
        test=cardplay_view(campaign, test, seat),
        chances=chances_for(state, test),
    )


class _PcViews(NamedTuple):
    pc: PC
    public: PcView
    whole: PcView
    """With the sheet, for its player and the Dealer."""


def _views_of(campaign: Campaign, pc: PC, last: _PcViews | None) -> _PcViews:
    """Most moves change no PC, or only a hand."""
    pc = replace(pc, hand=())
    # A moment with no words is known by its scene.
    driven = tuple(
        [text or campaign.title_shown(Part("scene", id_, "")) for text, id_ in pc.driven]
    )
    if last and last.pc == pc and last.public.driven == driven:
        return last
    public = _pc_view(pc, driven)
    return _PcViews(pc, public, replace(public, sheet=pc.sheet))


def _pc_view(pc: PC, driven: Names) -> PcView:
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
        dead=pc.dead,
        able=is_ready(pc),
        draft=pc.draft,
        descriptors=_descriptors(names, pc.used, pc.overcome),
        asking=pc.asking,
        demand=pc.demand,
        epilogue=pc.epilogue,
        driven=driven,
        sheet=None,
    )


@lru_cache(2048)  # they seldom change
def _descriptors(names: tuple[Names, ...], used: Names, overcome: Names) -> tuple[Descriptor, ...]:
    return tuple(
        Descriptor(name, kind, mark_of(name, used, overcome))
        for kind, of_kind in zip(_KINDS, names, strict=True)
        for name in of_kind
    )


def _stakes(state: State, seat: Seat, offers: list[c.Command]) -> list[Stake]:
    test = state.test or state.queue.get(seat)
    if not test or not offers:
        return []
    pc = state.posse[test.pc]
    names = [offer.name for offer in offers if isinstance(offer, c.Invoke)]
    wagers = [available_wager(pc, name, "dealer" if seat == DEALER else "player") for name in names]
    return [stake_of(wager, pc, test.terms, own=seat == pc.id) for wager in wagers]
