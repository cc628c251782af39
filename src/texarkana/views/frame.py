"""Puts together everything that one seat may know and do, by adding to what a spectator sees."""

from msgspec.structs import replace

from texarkana.engine.campaign import Campaign
from texarkana.engine.model import commands as c
from texarkana.engine.model.cardplay import Cardplay
from texarkana.engine.model.cards import in_order
from texarkana.engine.model.seats import DEALER, SPECTATOR, Seat
from texarkana.engine.model.state import State
from texarkana.engine.model.story import Part
from texarkana.engine.rules.personality import available_wager
from texarkana.views.cardplay import cardplay_view, resolution_view, round_view
from texarkana.views.chances import chances_for
from texarkana.views.foes import foe_views
from texarkana.views.hints import hints_for
from texarkana.views.offers import Reach, offers_for
from texarkana.views.orders import order_in_words
from texarkana.views.posse import Posse
from texarkana.views.progress import hour_in_words, memory_of, path_view, picks_for
from texarkana.views.questions import questions_for
from texarkana.views.records.log import Log
from texarkana.views.shapes import (
    GameFrame,
    Glance,
    OrderView,
    PastTest,
    Secret,
    Spotlight,
    Stake,
)
from texarkana.views.stakes import stake_of
from texarkana.views.turn import Untold, only_watches, tellings_for, turn_for, untold_in
from texarkana.views.undoing import past_tests, take_back_removes


def frame_for(campaign: Campaign, seat: Seat) -> GameFrame:
    return Framer().frame_for(campaign, seat)


class Framer:
    """Makes the frames of one campaign as it goes on, and works out their public part once."""

    def __init__(self, *, with_log: bool = True) -> None:
        self._with_log = with_log
        self._log = Log()
        self._posse = Posse({})
        self._untold: list[Untold] = []
        self._latest: tuple[Campaign, GameFrame] | None = None

    def frame_for(self, campaign: Campaign, seat: Seat, reach: Reach = "all") -> GameFrame:
        if not self._latest or self._latest[0] is not campaign:
            self._log.turn_to(campaign.recent if self._with_log else (), campaign)
            self._posse = self._posse.as_of(campaign)
            self._untold = untold_in(campaign.state)
            self._latest = campaign, self._public(campaign)
        frame = self._latest[1]
        if seat != DEALER and seat not in campaign.state.posse:
            return frame
        frame = self._seated(frame, campaign, seat, reach)
        if seat != DEALER:
            return _players(frame, campaign, seat)
        # Like the offers of tools, the page asks for these only when it needs them.
        past = past_tests(campaign) if reach == "all" else []
        return _dealers(frame, campaign, self._posse.glance, past)

    def _public(self, campaign: Campaign) -> GameFrame:
        state = campaign.state
        test, turn = _on_the_stage(state), turn_for(state, SPECTATOR)
        scene = campaign.title_shown(state.scene)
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
            posse=self._posse.seen_by(SPECTATOR),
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
            scene=scene,
            spotlight=_spotlight(campaign),
            stage=state.stage,
            orders=[OrderView(each.id, order_in_words(each, state)) for each in state.orders],
            round=round_view(campaign),
            foes=foe_views(campaign, for_dealer=False),
            acted=state.acted,
            hour=hour_in_words(campaign),
            passages=state.passages if scene else (),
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
            posse=self._posse.seen_by(seat),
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


def _dealers(
    frame: GameFrame, campaign: Campaign, glance: Glance, past: list[PastTest]
) -> GameFrame:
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
        glance=glance,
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


def _stakes(state: State, seat: Seat, offers: list[c.Command]) -> list[Stake]:
    test = state.test or state.queue.get(seat)
    names = [offer.name for offer in offers if type(offer) is c.Invoke]
    if not test or not names:
        return []
    pc = state.posse[test.pc]
    wagers = [available_wager(pc, name, "dealer" if seat == DEALER else "player") for name in names]
    return [stake_of(wager, pc, test.terms, own=seat == pc.id) for wager in wagers]
