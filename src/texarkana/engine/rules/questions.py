"""What the Dealer is asked. Play waits for no question, and each stays until it has an answer."""

from collections.abc import Iterator, Sequence
from typing import Literal, assert_never

from texarkana.engine.campaign import Campaign
from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.pc import PC, SITTING_OUT
from texarkana.engine.model.state import State
from texarkana.engine.model.waiting import Question
from texarkana.engine.move import Move
from texarkana.engine.rules.foes import is_spent
from texarkana.engine.rules.registry import ALWAYS, rule

Ending = Literal["answered", "passed"] | None


def questions_after(before: State, facts: Sequence[f.Fact], after: Campaign) -> Iterator[f.Fact]:
    """Those that these facts put an end to, and those that they raise."""
    kinds, still_open = set(map(type, facts)), set()
    for question in after.state.questions:
        if how := _ending(question, after, kinds):
            yield f.QuestionEnded(question, how)
        else:
            still_open.add(question)
    for question in dict.fromkeys(_raised(before, facts, after.state)):
        if question not in still_open and not _ending(question, after, set()):
            yield f.Questioned(question)


def _raised(before: State, facts: Sequence[f.Fact], after: State) -> Iterator[Question]:
    for fact in facts:
        match fact:
            case f.PointedOut():  # X2
                yield Question("trait", fact.pc, fact.trait)
            case f.HelpOffered():  # T1
                yield Question("help", fact.pc)
            case f.WagerSettled(won=False) if fact.wager.by_dealer:  # P13, P15
                yield Question("consequence", fact.pc, test=fact.test)
                yield Question("cost", fact.pc, fact.wager.name)
            case f.SceneSet() | f.SceneReached() | f.SessionStarted():  # P15
                yield from (Question("rejoin", pc.id) for pc in after.present)
                yield Question("foes")
            case f.CountChanged(what="grit") if fact.amount < 0:  # V4
                yield Question("down", fact.pc)
            case f.HarmDone(foe=None) if before.test:
                yield Question("down", before.test.pc)
    for foe in after.foes:  # V4
        if foe not in before.foes or after.harm.get(foe) != before.harm.get(foe):
            yield Question("foe_down", foe)


def _ending(question: Question, campaign: Campaign, happened: set[type]) -> Ending:
    """None while there is still something to answer."""
    state = campaign.state
    match question.kind:
        case "trait" | "help":
            return _ending_in_a_test(question, state)
        case "foe_down":
            foe = state.foes.get(question.about)
            return None if foe and not foe.down and is_spent(campaign, foe) else "answered"
        case "foes":
            return "passed" if f.FoesCame in happened else None if state.foes else "answered"
        case "consequence":
            return None
        case "skip":
            return "answered" if f.Followed in happened or not state.in_session else None
        case "deal_in" | "go_without":
            there = question.about in state.posse and state.posse[question.about].present
            waiting = state.in_session and question.about in state.posse
            return None if waiting and there == (question.kind == "go_without") else "answered"
        case "down" | "cost" | "rejoin":
            pc = state.posse[question.about]
            moved_on = not happened.isdisjoint((f.SceneSet, f.SceneReached))
            if not state.in_session or (question.kind == "cost" and moved_on):
                return "passed"
            in_doubt = (SITTING_OUT in pc.statuses) == (question.kind == "rejoin")
            recovered = question.kind == "down" and pc.grit
            return None if pc.present and in_doubt and not recovered else "answered"
        case _:
            assert_never(question.kind)


def _ending_in_a_test(question: Question, state: State) -> Ending:
    """T1: what was asked before the card can be granted until the Dealer goes on."""
    test = state.test if question.kind == "help" else state.test_of(question.about)
    if not test or test.step not in ("round", "play", "respond"):
        return "passed"
    if question.kind == "trait":
        return "answered" if question.name in (each.name for each in test.terms.traits) else None
    if not test.terms.helper:
        return None
    return "answered" if test.terms.helper == question.about else "passed"


def may_be_down(state: State, pc: PC) -> bool:
    return Question("down", pc.id) in state.questions


@rule(c.Decline, by="dealer", at=ALWAYS)
def decline(move: Move, command: c.Decline) -> None:
    """The answer is no. A yes is the ordinary command that the question proposes."""
    question = next((each for each in move.state.questions if each.id == command.question), None)
    if question is None:
        raise Refused("That question is no longer waiting.")
    move.record(f.QuestionEnded(question, "declined"))
