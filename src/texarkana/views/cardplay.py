"""A test as the table sees it, or as the player who is tested does."""

from functools import lru_cache

from texarkana.engine.campaign import Campaign
from texarkana.engine.model.cardplay import Cardplay, Reveal
from texarkana.engine.model.seats import SPECTATOR, Seat
from texarkana.engine.model.settings import Settings
from texarkana.engine.resolutions.deciding import procedure_behind, procedure_for
from texarkana.engine.rules import foes, violence
from texarkana.engine.steps import STEPS
from texarkana.engine.text import isolated
from texarkana.views.records.wording import words_for
from texarkana.views.shapes import (
    CardplayView,
    Line,
    ResolutionView,
    Result,
    RoundRow,
    RoundView,
    Secret,
)
from texarkana.views.stakes import stake_of


def cardplay_view(campaign: Campaign, test: Cardplay, seat: Seat) -> CardplayView:
    state, terms, reveal = campaign.state, foes.as_named_now(campaign, test.terms), test.reveal
    step = test.step if test is state.test or test.pc in state.queue else None
    stake = None
    if test.wager and not reveal:
        stake = stake_of(test.wager, state.posse[test.pc], terms, own=seat == test.pc)
    return CardplayView(
        id=test.id,
        pc=test.pc,
        step=step,
        terms=terms,
        trumps=terms.all_trumps,
        modifier=terms.total_modifier,
        pointed_out=test.pointed_out,
        wager=test.wager,
        stake=stake,
        card=test.card,
        flips=test.flips,
        secret=Secret(test.difficulty, test.woe) if reveal else None,
        woe_possible=not reveal and not terms.invocation and state.woe > 0,
        escalating=bool(terms.fight and violence.is_escalating(terms.fight)),
        harm=violence.proposed_harm(terms.fight, test.won)
        if terms.fight and step == "harm"
        else None,
        result=_result(campaign, test, reveal, seat) if reveal else None,
        burns=terms.demands_burn,
        offering=[each.about for each in state.asked("help") if test is state.test],
        asks_damage=step == "harm" and test.won and not (terms.fight and terms.fight.weapon),
        topics=_topics(test, state.settings) if step else [],
    )


def _topics(test: Cardplay, settings: Settings) -> list[str]:
    topics = [STEPS[test.step].topic]
    if test.step == "round":
        topics += [STEPS["play"].topic]
    if test.step == "play":
        topics += ["resolution"] if resolution_view(settings).automatic else []
        topics += ["violence"] if test.terms.fight else []
        topics += ["powers"] if test.terms.invocation else []
    return topics


@lru_cache(64)
def resolution_view(settings: Settings, no_bust: bool = False) -> ResolutionView:
    explained = procedure_for(settings).explained(settings)
    hint = explained.safe_flip_hint if no_bust else explained.flip_hint
    return ResolutionView(explained.title, explained.automatic, hint)


def _result(campaign: Campaign, test: Cardplay, reveal: Reveal, seat: Seat) -> Result:
    state, trail = campaign.state, campaign.trails.get(test.id, ())
    changes = [
        Line(entry.number, *words)
        for entry, fact in trail
        if "result" in fact.nature.told_in and (words := words_for(fact, entry, campaign, seat))
    ]
    how, verdict, score, target = procedure_behind(reveal).reckoning(test, reveal)
    summary = f"{isolated(state.name_of(test.pc))} {'succeeds' if test.won else 'fails'}{verdict}."
    return Result(reveal.outcome, how, score, target, changes, summary)


def round_view(campaign: Campaign, seat: Seat = SPECTATOR) -> RoundView | None:
    """K: the board. It says who has played, and never what."""
    state, round_ = campaign.state, campaign.state.round
    if not round_ or not (round_.queue or round_.settled or state.test):
        return None
    settled = {test.pc: test for test in round_.settled}

    def row(pc: Seat) -> RoundRow:
        test = settled.get(pc) or state.test_of(pc)
        if test is None:
            return RoundRow(pc, "left_out", None)
        view = cardplay_view(campaign, test, seat if pc == seat and pc in settled else SPECTATOR)
        if pc in round_.queue:
            return RoundRow(pc, "face_down" if pc in round_.face_down else "choosing", view)
        return RoundRow(pc, "settled" if pc in settled else "open", view)

    return RoundView(round_.id, [row(pc) for pc in round_.pcs])
