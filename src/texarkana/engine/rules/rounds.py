"""K: several PCs face one thing. It changes when cards are chosen, and nothing else. House."""

from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.cardplay import Terms
from texarkana.engine.model.limits import MAX_PRESENT
from texarkana.engine.move import Move
from texarkana.engine.rules import foes
from texarkana.engine.rules.registry import rule
from texarkana.engine.rules.terms import check_terms, difficulty_of, testable, with_flaws
from texarkana.engine.rules.turns import turn_up_next_card
from texarkana.engine.text import as_line, within


@rule(c.OpenRound, by="dealer", at=("between_tests",))
def open_round(move: Move, command: c.OpenRound) -> None:
    """K1: the same terms for each, with all of the hidden Woe set aside at once."""
    if move.state.settings.cards == "real":
        raise Refused("There are no rounds with real cards.")
    count = within(len(command.who), 2, MAX_PRESENT, "The number of PCs in a round")
    pcs = tuple(testable(move, name).id for name in command.who)
    if len(set(pcs)) < count:
        raise Refused("A PC can be in a round only once.")
    foe = foes.foe_named(move.campaign, command.against) if command.against else None
    terms = Terms(
        trumps=command.trumps,
        modifier=command.modifier,
        attempt=as_line(command.attempt, "The attempt"),
        stakes=as_line(command.stakes, "What failure costs"),
        horror=command.horror,
        against=foes.npc_behind(move.campaign, foe).name if foe else "",
    )
    terms = with_flaws(terms, command, [move.state.posse[pc] for pc in pcs])
    check_terms(terms)
    difficulty = difficulty_of(move, terms, command.difficulty, foe)
    woe = within(command.woe, 0, move.state.woe // count, f"Hidden Woe for each of {count} tests")
    rated = bool(foe) and command.difficulty is None
    option = as_line(command.option, "The option")
    move.record(f.RoundOpened(move.number, pcs, terms, difficulty, woe, foe, rated, option))


def turn_the_cards_up(move: Move) -> None:
    """K3: once anyone has played the Dealer can go on, which leaves out those who have not."""
    round_ = move.state.round
    if not round_ or not round_.face_down:
        raise Refused("Nobody has played a card yet.")
    if late := tuple(pc for pc in round_.queue if pc not in round_.face_down):
        move.record(f.LeftOut(late, "no_card"))
    turn_up_next_card(move)
