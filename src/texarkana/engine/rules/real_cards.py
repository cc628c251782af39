"""R: recording a whole test at once, for a table that plays with its own cards."""

from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.cardplay import Terms
from texarkana.engine.model.wager import How
from texarkana.engine.move import Move
from texarkana.engine.rules import cardplay, personality
from texarkana.engine.rules.powers import available_invocation
from texarkana.engine.rules.registry import rule
from texarkana.engine.rules.terms import begin, testable
from texarkana.engine.text import as_line, find


@rule(c.Settle, by="dealer", at=("between_tests",))
def settle(move: Move, command: c.Settle) -> None:
    if move.state.settings.cards != "real":
        raise Refused("The cards are dealt here at this table, so open a test.")
    pc = testable(move, command.who)
    invocation, wager = "", None
    if find(command.name, pc.sheet.invocations):
        invocation = available_invocation(pc, command.name)
    elif command.name:
        how: How = "temptation" if command.tempted else "dealer" if command.by_dealer else "player"
        wager = personality.available_wager(pc, command.name, how)
    attempt = as_line(command.attempt, "The attempt")
    terms = Terms(
        trumps=(),
        attempt=attempt,
        horror=command.horror,
        burns=command.burns,
        invocation=invocation,
    )
    if wager:
        personality.require_fit(wager, terms)

    begin(
        move,
        pc,
        terms,
        difficulty=0,
        woe=command.woe,
        tempting=command.tempted,
        option=command.option,
    )
    if wager:
        move.record(f.Invoked(pc.id, wager))
    cardplay.conclude(move, command.outcome)
