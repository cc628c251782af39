"""T2, T5 and T6: playing the card, and what follows the outcome. T7: cancelling."""

from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.cardplay import Cardplay, Outcome, Reveal, Tally
from texarkana.engine.move import Move
from texarkana.engine.rules import counts, personality
from texarkana.engine.rules.hands import burn_played_card, hands, replace_and_close
from texarkana.engine.rules.registry import rule
from texarkana.engine.rules.terms import require_no_card_down
from texarkana.engine.rules.turns import lay_face_up


@rule(c.Play, by="tested", at=("round", "play"))
def play(move: Move, command: c.Play) -> None:
    require_no_card_down(move, move.test)
    hands(move).take(move.tested, command.card)
    if move.state.moment == "round" and command.card:  # K2
        move.record(f.PlayedFaceDown(move.seat, command.card))
    else:
        lay_face_up(move, command.card)


@rule(c.Cancel, by="dealer", at=("round", "play", "respond", "push", "flips"))
def cancel(move: Move, _: c.Cancel) -> None:
    """K4: in a round, the tests that are still to come go too."""
    state = move.state
    if state.test:
        woe_given = counts.skulls_among(state.test.on_table[:1])
        pc, request = move.tested, state.test.answers
        move.record(f.Cancelled(pc.id))
        if request is not None and pc.asking is None:
            move.record(f.Asked(pc.id, request))
        counts.change_woe(move, -woe_given, "cancelled")
    if state.queue:
        move.record(f.LeftOut(tuple(state.queue), "cancelled"))


def conclude(move: Move, outcome: Outcome, tally: Tally | None = None) -> None:
    """T5, in its order."""
    test, pc = move.test, move.tested
    move.record(f.Revealed(pc.id, Reveal(outcome, test.difficulty, test.woe, tally)))
    counts.change_woe(move, -test.woe, "hidden_woe")
    if why := _cause_of_burn(test):
        burn_played_card(move, why)
    if test.terms.invocation:  # X3
        move.record(f.Marked(pc.id, test.terms.invocation, "used", "invocation"))
        counts.change_woe(move, 0 if test.won else 1, "invocation")
    if test.wager:
        personality.settle(move, test.wager)
    else:
        replace_and_close(move)


def _cause_of_burn(test: Cardplay) -> f.Why | None:
    """T6: however many of these hold, the card burns once."""
    if test.terms.demands_burn:
        return "action"
    # A lost Flaw burns it by a rule of its own, in `personality.py`.
    if test.won or (test.wager and test.wager.kind == "flaw"):
        return None
    if test.terms.horror:
        return "horror"
    return "hidden_woe" if test.woe else None
