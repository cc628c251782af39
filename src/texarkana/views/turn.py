"""Whose move it is, and whose turn it is to tell."""

from math import inf
from typing import NamedTuple

from texarkana.engine.model.cardplay import Cardplay, Round
from texarkana.engine.model.ledger import SettledWager
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.state import State
from texarkana.engine.rules.telling import teller
from texarkana.engine.steps import STEPS
from texarkana.engine.text import counted, listed
from texarkana.views.shapes import Telling, Turn

_OWED_ON_THE_DESK = 8
"""Older ones come up as these are written."""


def only_watches(state: State, seat: Seat) -> bool:
    """A player who is waiting for nothing of their own reads what a spectator does."""
    return not (seat == DEALER or state.test_of(seat) or state.posse[seat].demand or state.picks)


def turn_for(state: State, seat: Seat) -> Turn:
    if seat in state.posse and (demand := state.posse[seat].demand):
        return Turn(f"Choose {counted(demand.count, 'card')} to {demand.action}.", yours=True)
    if state.test:
        return _turn_in_test(state, state.test, seat)
    if state.round and state.queue:
        return _turn_in_round(state, state.round, seat)
    if state.ended:
        return Turn("The campaign is over. Its epilogues are in the Ledger.", yours=False)
    if state.automatic:
        return _turn_to_pick(state, seat)
    if choosing := [pc.name for pc in state.present if pc.demand]:
        return Turn(f"Waiting for {listed(choosing)} to choose cards.", yours=False)
    if seat != DEALER and state.in_session and state.settings.cards == "real":
        return Turn("Play at the table. The Dealer keeps the Ledger.", yours=False)
    if seat != DEALER:
        action = "call for a test" if state.in_session else f"start session {state.session + 1}"
        return Turn(f"Waiting for the Dealer to {action}.", yours=False)
    if state.in_session and state.settings.cards == "real":
        return Turn("Play at the table, and tap in each wager once it is decided.", yours=True)
    if state.in_session:
        return Turn("Tell the story, and open a test when something is at risk.", yours=True)
    if not state.posse:
        return Turn("Gather a posse.", yours=True)
    return Turn(f"Start session {state.session + 1} when everyone is ready.", yours=True)


def _turn_to_pick(state: State, seat: Seat) -> Turn:
    pickers = dict.fromkeys(pc for each in state.picks if each.kind != "luck" for pc in each.who)
    if seat in pickers:
        answering = state.picks[0].kind == "answer"
        return Turn("Choose below." if answering else "What do you do?", yours=True)
    if pickers:
        return Turn(f"Waiting for {listed(map(state.name_of, pickers), 'or')}.", yours=False)
    return Turn("The evening is over." if state.session else "Gather a posse.", yours=False)


def _turn_in_round(state: State, round_: Round, seat: Seat) -> Turn:
    choosing = [pc for pc in round_.queue if pc not in round_.face_down]
    if seat in choosing:
        return Turn(STEPS["round"].prompt, yours=True)
    if choosing:
        return Turn(f"Waiting for {listed(map(state.name_of, choosing))} to choose.", yours=False)
    if seat == DEALER:
        return Turn("Every card is down. Turn them up.", yours=True)
    return Turn("Waiting for the Dealer to turn the cards up.", yours=False)


def _turn_in_test(state: State, test: Cardplay, seat: Seat) -> Turn:
    mover = state.mover
    if seat == mover and test.step == "play" and not test.wager:
        return Turn("Your test: make a wager if you like, then play a card.", yours=True)
    if seat == mover:
        return Turn(STEPS[test.step].prompt, yours=True)
    if test.step == "flips" and seat == test.pc:
        return Turn("Flip if your book asks you to. The Dealer calls the outcome.", yours=True)
    return Turn(f"Waiting for {state.awaited}.", yours=False)


class Untold(NamedTuple):
    wager: SettledWager
    question: str
    """For a consequence."""
    overtaken: bool
    """Another test has come since."""


def untold_in(state: State) -> list[Untold]:
    """Play never waits for one. A story moves to the Ledger, and a consequence stays owed."""
    on_show = [test.id for test in state.tests_on_show]
    owed = {each.test: each.id for each in state.asked("consequence")[-_OWED_ON_THE_DESK:]}
    latest, earliest = [] if state.queue else on_show[:1], min([*on_show, *owed], default=inf)
    untold: list[Untold] = []
    for each in (each for page in reversed(state.ledger) for each in reversed(page.wagers)):
        if each.test < earliest:
            break
        # P13 and P14 are one telling.
        if each.test in (owed if each.has_consequence else () if each.story else on_show):
            question = owed.get(each.test, "")
            untold.insert(0, Untold(each, question, each.test not in latest))
    return untold


def tellings_for(state: State, untold: list[Untold], seat: Seat, turn: Turn) -> list[Telling]:
    tellings = []
    for settled, question, overtaken in untold:
        yours = teller(settled) == seat
        # Once the next test opens, only a teller who has time on their hands is still reminded.
        reminded = yours and (question or not turn.yours or state.moment == "between_tests")
        if overtaken and not reminded:
            continue
        who = "Tell" if yours else f"It is {_the(state, teller(settled))}'s turn to tell"
        if question:
            what = f"{settled.wager.name} has for {state.name_of(settled.pc)}"
            text = f"{who} what serious consequence {what}."
            tellings.append(Telling(settled.test, "consequence", text, yours, question))
        else:
            text = f"{who} {story_cue(state, settled)}."
            tellings.append(Telling(settled.test, "story", text, yours))
    return tellings


def story_cue(state: State, settled: SettledWager) -> str:
    pc, name = state.name_of(settled.pc), settled.wager.name
    if not settled.won:
        return f"how {name} was {pc}'s undoing"
    return f"how {name} was overcome" if settled.wager.kind == "flaw" else f"how {name} helped"


def _the(state: State, seat: Seat) -> str:
    return "the Dealer" if seat == DEALER else state.name_of(seat)
