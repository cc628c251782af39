"""P13, P14: writing the story of a wager into the Ledger, then or later."""

from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.ledger import SettledWager
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.state import State
from texarkana.engine.move import Move
from texarkana.engine.rules.registry import ALWAYS, rule
from texarkana.engine.text import as_story


def teller(settled: SettledWager) -> Seat:
    """P14: the player tells a success, and the Dealer a failure."""
    return settled.pc if settled.won else DEALER


def may_write(settled: SettledWager, seat: Seat) -> bool:
    """The Dealer keeps the Ledger, so can also write down what a player told aloud."""
    return seat in (teller(settled), DEALER)


@rule(c.Tell, by="anyone", at=ALWAYS)
def tell(move: Move, command: c.Tell) -> None:
    settled = settled_wager(move.state, command.test)
    if not may_write(settled, move.seat):
        name = move.state.name_of(settled.pc) if settled.won else "the Dealer"
        raise Refused(f"That is for {name} to tell.")
    if command.part == "consequence" and not settled.has_consequence:
        raise Refused("Only a lost Flaw that the Dealer invoked has a consequence.")
    text = as_story(command.text, f"The {command.part}", required=True)
    if command.was is not None and getattr(settled, command.part) not in (command.was, text):
        raise Refused("Someone else has written that meanwhile; rewrite it from the Ledger.")
    move.record(f.Told(settled.test, settled.pc, settled.wager.name, command.part, text))


def settled_wager(state: State, test: int | None) -> SettledWager:
    for page in reversed(state.ledger):
        for settled in reversed(page.wagers):
            if test in (None, settled.test):
                return settled
    raise Refused("The Ledger has no such wager to tell of.")
