"""Bookkeeping: how each fact changes the state. No rule and no chance belongs here.

Stored campaigns are rebuilt by this code, so what an existing fact does must never change.
"""

from collections.abc import Callable, Collection
from typing import Any, TypeVar, assert_never, get_args

from msgspec.structs import astuple, replace

from texarkana.engine import apply_story
from texarkana.engine.model import facts as f
from texarkana.engine.model.cardplay import Cardplay, FlippedCard, Round
from texarkana.engine.model.cards import DECK, without
from texarkana.engine.model.fight import Harm, Opponent
from texarkana.engine.model.ledger import Page, SettledWager
from texarkana.engine.model.limits import MAX_IN_A_LIST
from texarkana.engine.model.npc import npc_id
from texarkana.engine.model.pc import PC
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.state import State
from texarkana.engine.model.story import Sign

T = TypeVar("T")


def apply(state: State, fact: f.Fact) -> None:
    _BOOKKEEPING[type(fact)](state, fact)


def _of_opening(state: State, fact: f.OpeningFact) -> None:
    posse = state.posse
    match fact:
        case f.Opened():
            state.test, state.round = _begun(state, fact, fact.pc), None
            if not fact.keeps_ask:
                state.test.answers, posse[fact.pc].asking = posse[fact.pc].asking, None
        case f.Invoked():
            _test_of(state, fact.pc).wager = fact.wager
        case f.WagerDropped():
            test = _test_of(state, fact.pc)
            test.wager, test.disallowed_after_card = None, fact.how == "disallowed_after_card"
            if state.round and not state.test:
                state.round.face_down = _omitting(state.round.face_down, [fact.pc])
        case f.Amended():
            test = _test_of(state, fact.pc)
            test.terms = fact.terms
            if fact.difficulty is not None:
                test.difficulty = fact.difficulty
        case f.PointedOut():
            _test_of(state, fact.pc).pointed_out += (fact.trait,)
        case f.HelpOffered():
            pass
        case f.Asked():
            posse[fact.pc].asking = fact.attempt
        case f.AskDropped():
            posse[fact.pc].asking = None
        case _:
            assert_never(fact)


def _of_cardplay(state: State, fact: f.CardplayFact) -> None:
    test = _open_test(state)
    pc = state.posse[test.pc]
    match fact:
        case f.StepReached():
            test.step = fact.step
        case f.Played():
            test.card = fact.card
            pc.hand = tuple(card for card in pc.hand if card != fact.card)
        case f.Flipped():
            state.deck = state.deck[1:]
            test.flips += (FlippedCard(fact.card, fact.side),)
        case f.Revealed():
            state.discard += test.on_table
            test.reveal, state.latest_outcome = fact.reveal, fact.reveal.outcome
            pc.tests += 1
            if test.terms.stakes and not test.won:
                lost = (*state.ledger[-1].stakes_lost, (pc.id, test.terms.stakes))
                _write_page(state, stakes_lost=lost[-MAX_IN_A_LIST:])
            apply_story.note_result(state, test)
        case f.Closed():
            state.test, state.last_test = None, test
            pc.last_tested, state.stage = test.id, "result"
            state.acted = _with(state.acted, pc.id, bool(state.foes))
            if state.round:
                state.round.settled += (test,)
        case f.Burned():
            test.burned = True
            pc.will -= 1
        case f.WagerSettled():
            scene = state.scene.id if state.scene else ""
            touched, attempt = fact.wager.name in test.terms.touches, test.terms.attempt
            settled = SettledWager(
                test.id, test.pc, fact.wager, fact.won, scene, attempt, test.option, touched
            )
            _write_page(state, wagers=(*state.ledger[-1].wagers, settled))
            pc.came_up = _with(pc.came_up, fact.wager.name, True)
        case f.Peeked():
            state.deck = state.deck[len(fact.cards) :]
            test.peeked = fact.cards
        case f.Kept():
            test.peeked = ()
            pc.hand += (fact.card,)
            state.discard += (fact.discarded,)
        case f.HarmDone():
            if fact.foe is not None:
                _harm_foe(state, test.opponent.id if test.opponent else npc_id(fact.foe), fact.harm)
        case f.Cancelled():
            pc.hand += test.on_table[:1]
            state.discard += test.on_table[1:]
            state.test = None
        case f.Stood() | f.MovedOn():
            pass
        case _:
            assert_never(fact)


def _of_cards(state: State, fact: f.CardFact) -> None:
    posse = state.posse
    match fact:
        case f.Drew():
            state.deck = state.deck[len(fact.cards) :]
            posse[fact.pc].hand += fact.cards
        case f.Shuffled():
            state.deck, state.discard = fact.deck, ()
        case f.Discarded():
            posse[fact.pc].hand = without(posse[fact.pc].hand, fact.cards)
            state.discard += fact.cards
        case f.TurnedOver():
            state.deck = state.deck[len(fact.cards) :]
            state.discard += fact.cards
        case f.Demanded():
            posse[fact.pc].demand = fact.demand
        case f.DemandEnded():
            posse[fact.pc].demand = None
        case f.Shown() | f.Instructed() | f.PowerUsed():
            pass
        case _:
            assert_never(fact)


def _of_the_posse(state: State, fact: f.PosseFact) -> None:
    posse = state.posse
    match fact:
        case f.CountChanged():
            pc = posse[fact.pc]
            setattr(pc, fact.what, getattr(pc, fact.what) + fact.amount)
            pc.wound = max(0, -fact.amount) if fact.what == "grit" else pc.wound
        case f.WoeChanged():
            state.woe += fact.amount
            if fact.why == "manifestation":
                state.spotlight, state.stage = Sign(fact.reason), "scene"
                state.adventure = fact.adventure or state.adventure
                apply_story.note_sign(state, fact.reason)
        case f.Marked():
            pc = posse[fact.pc]
            pc.used = _with(pc.used, fact.name, fact.mark == "used")
            pc.overcome = _with(pc.overcome, fact.name, fact.mark == "overcome")
        case f.StatusChanged():
            posse[fact.pc].statuses = _with(posse[fact.pc].statuses, fact.status, fact.on)
        case f.SettingsChanged():
            state.settings, state.picks, state.chosen = fact.settings, (), None
            state.orders = state.orders if fact.settings.cards == "real" else ()
        case f.PcJoined():
            has = fact.resources
            joined = PC(fact.pc, fact.sheet, has.will, has.grit, has.coin, has.luck)
            joined.draft, joined.player = fact.draft, fact.player
            state.posse = posse | {fact.pc: joined}
        case f.SheetChanged():
            _rewrite_sheet(state, posse[fact.pc], fact)
        case f.SheetFinished():
            pc = posse[fact.pc]
            pc.will, pc.grit, pc.coin, pc.luck = astuple(fact.resources)
            _write_page(state, start=state.ledger[-1].start | {pc.id: pc.standing})
        case f.PcRemoved():
            state.posse = _omitting(posse, [fact.pc])
        case _:
            assert_never(fact)


def _of_sessions(state: State, fact: f.SessionFact) -> None:
    posse = state.posse
    match fact:
        case f.SessionStarted():
            state.session, state.in_session, state.ended = fact.number, True, False
            state.acted, state.stage, state.picks, state.chosen = (), "recap", (), None
            state.ledger += (Page(fact.number, start={}),)
            for pc in posse.values():
                pc.used, pc.driven, pc.tests, pc.wound = (), (), 0, 0
            for seat in fact.present:
                _seat(state, posse[seat])
        case f.Arrived():
            _seat(state, posse[fact.pc])
        case f.Left():
            posse[fact.pc].present = False
        case f.Rewarded():
            _write_page(state, rewards=state.ledger[-1].rewards | {fact.pc: fact.what})
        case f.SessionEnded():
            _write_page(state, end={seat: posse[seat].standing for seat in state.ledger[-1].start})
            state.in_session, state.last_test, state.stage = False, None, "recap"
            state.round, state.spotlight, state.picks, state.chosen = None, None, (), None
            state.woe, state.deck, state.discard = 0, DECK, ()
            for pc in posse.values():
                pc.hand, pc.asking, pc.demand = (), None, None
                pc.present = pc.dealt_in = False
        case f.CampaignEnded():
            state.ended, state.picks, state.chosen = True, (), None
        case f.EpilogueWritten():
            posse[fact.pc].epilogue = fact.epilogue
        case f.Sealed():
            pass
        case _:
            assert_never(fact)


def _of_the_story(state: State, fact: f.StoryFact) -> None:
    match fact:
        case f.Told():
            _write_telling(state, fact)
        case f.SceneSet():
            apply_story.enter(state, fact)
            apply_story.note_shown(state, fact.scene)
            state.narration = ()
        case f.PartShown():
            state.spotlight, state.stage = fact.part, "scene"
            apply_story.note_shown(state, fact.part)
        case f.PartRetracted():
            apply_story.retract(state, fact.part)
        case f.Driven():
            state.posse[fact.pc].driven += ((fact.text, fact.scene),)
        case f.Said() | f.LineRetracted() | f.RecapWritten():
            pass
        case _:
            assert_never(fact)


def _of_rounds(state: State, fact: f.RoundFact) -> None:
    if isinstance(fact, f.RoundOpened):
        queue = {pc: replace(_begun(state, fact, pc), step="round") for pc in fact.pcs}
        state.round = Round(fact.test, fact.pcs, fact.terms, queue)
        return
    round_ = state.round
    assert round_
    match fact:
        case f.PlayedFaceDown():
            round_.face_down = round_.face_down | {fact.pc: fact.card}
        case f.LeftOut():
            round_.queue = _omitting(round_.queue, fact.pcs)
        case f.TurnCame():
            state.test = replace(round_.queue[fact.pc], id=fact.test)
            round_.queue = _omitting(round_.queue, [fact.pc])
        case _:
            assert_never(fact)


def _of_foes(state: State, fact: f.FoeFact) -> None:
    match fact:
        case f.FoesCame():
            state.foes = state.foes | {foe.id: foe for foe in fact.foes}
            state.foes_named = state.foes_named | {foe.name: foe for foe in fact.foes}
        case f.FoeCalled():
            state.foes = _called(state.foes, fact)
            state.foes_named = _called(state.foes_named, fact)
        case f.FoeChanged():
            _harm_foe(state, fact.id, fact.harm)
            _note_name(state, fact.name, state.foes.get(fact.id))
            if fact.down is not None:
                state.foes = state.foes | {fact.id: replace(state.foes[fact.id], down=fact.down)}
        case f.FoesLeft():
            state.foes = _omitting(state.foes, fact.ids)
            state.acted = state.acted if state.foes else ()
        case f.ActedCleared():
            state.acted = ()
        case _:
            assert_never(fact)


def _of_what_waits(state: State, fact: f.WaitingFact) -> None:
    match fact:
        case f.Questioned():
            state.questions += (fact.question,)
        case f.QuestionEnded():
            state.questions = tuple(each for each in state.questions if each != fact.question)
        case f.Ordered():
            state.orders = (fact.order,) if fact.order.in_all else (*state.orders, fact.order)
        case f.TickedOff():
            state.orders = tuple(each for each in state.orders if each.id not in fact.orders)
        case _:
            assert_never(fact)


def _open_test(state: State) -> Cardplay:
    assert state.test
    return state.test


def _test_of(state: State, pc: Seat) -> Cardplay:
    return state.test or state.queue[pc]


def _begun(state: State, fact: f.Opened | f.RoundOpened, pc: Seat) -> Cardplay:
    state.spotlight, state.narration, state.picks, state.chosen = None, (), (), None
    terms, foe = fact.terms, fact.opponent
    _note_name(state, terms.fight.foe.name if terms.fight else terms.against, foe)
    if fact.option:
        apply_story.note_test(state, fact.option, pc)
    return Cardplay(fact.test, pc, terms, fact.difficulty, fact.woe, foe, fact.rated, fact.option)


def _note_name(state: State, name: str, foe: Opponent | None) -> None:
    if foe and state.foes_named.get(name) != foe:
        state.foes_named = state.foes_named | {name: foe}


def _called(foes: dict[str, Opponent], fact: f.FoeCalled) -> dict[str, Opponent]:
    return {k: replace(e, called=fact.called) if e.id == fact.id else e for k, e in foes.items()}


def _omitting(things: dict[str, T], keys: Collection[str]) -> dict[str, T]:
    return {key: thing for key, thing in things.items() if key not in keys}


def _harm_foe(state: State, foe: str, harm: Harm) -> None:
    so_far = state.harm.get(foe, Harm(0, 0))
    total = Harm(so_far.damage + harm.damage, so_far.injuries + harm.injuries)
    state.harm = state.harm | {foe: total}


def _with(names: tuple[str, ...], name: str, wanted: bool) -> tuple[str, ...]:
    others = tuple(each for each in names if each != name)
    return (*others, name) if wanted else others


def _seat(state: State, pc: PC) -> None:
    if not pc.dealt_in:
        _write_page(state, start=state.ledger[-1].start | {pc.id: pc.standing})
    pc.present = pc.dealt_in = pc.has_played = True


def _write_page(state: State, index: int = -1, **changes: Any) -> None:
    pages = list(state.ledger)
    pages[index] = replace(pages[index], **changes)
    state.ledger = tuple(pages)


def _write_telling(state: State, fact: f.Told) -> None:
    if fact.part == "consequence":  # here, since a rewind keeps the telling
        state.questions = tuple(each for each in state.questions if each.test != fact.test)
    for index in reversed(range(len(state.ledger))):
        wagers = state.ledger[index].wagers
        if any(each.test == fact.test for each in wagers):
            told = {fact.part: fact.text}
            wagers = tuple(replace(w, **told) if w.test == fact.test else w for w in wagers)
            _write_page(state, index, wagers=wagers)
            return


def _rewrite_sheet(state: State, pc: PC, fact: f.SheetChanged) -> None:
    pc.sheet, pc.draft = fact.sheet, pc.draft and fact.private
    if has := fact.resources:
        pc.will, pc.grit, pc.coin, pc.luck = has.will, has.grit, has.coin, has.luck

    def follow(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(fact.renamed.get(name, name) for name in names if name not in fact.removed)

    def retitled(settled: SettledWager) -> SettledWager:
        if settled.pc != pc.id or settled.wager.name not in fact.renamed:
            return settled
        return replace(settled, wager=replace(settled.wager, name=fact.renamed[settled.wager.name]))

    pc.used, pc.overcome = follow(pc.used), follow(pc.overcome)
    pc.came_up = follow(pc.came_up)
    if fact.renamed:
        state.ledger = tuple(
            replace(page, wagers=tuple(map(retitled, page.wagers))) for page in state.ledger
        )


# Each topic ends in `assert_never`, so mypy fails until a new fact has its case.
_TOPICS: dict[object, Callable[[State, Any], None]] = {
    f.CardplayFact: _of_cardplay,
    f.CardFact: _of_cards,
    f.OpeningFact: _of_opening,
    f.PosseFact: _of_the_posse,
    f.SessionFact: _of_sessions,
    f.StoryFact: _of_the_story,
    f.PathFact: apply_story.of_paths,
    f.RoundFact: _of_rounds,
    f.FoeFact: _of_foes,
    f.WaitingFact: _of_what_waits,
    f.UndoFact: lambda state, fact: None,  # The campaign goes back to an earlier state.
}
_BOOKKEEPING = {kind: keep for topic, keep in _TOPICS.items() for kind in get_args(topic)}
