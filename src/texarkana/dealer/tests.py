"""A4 and A8: the Dealer's moves in a test, and telling of a failure afterwards."""

from texarkana.dealer.sight import Sight
from texarkana.dealer.temptations import FROM_THE_LIST
from texarkana.engine.model import commands as c
from texarkana.engine.model.limits import MAX_STORY
from texarkana.engine.model.paths import Option
from texarkana.views.desk import consequence_in, words_on
from texarkana.views.shapes import CardplayView


def in_a_test(sight: Sight) -> c.Command | None:
    frame, test = sight.frame, sight.frame.test
    assert test
    match frame.moment:
        case "round":
            return c.Proceed() if frame.turn.yours else None
        case "respond":
            listed = (c.Invoke(flaw) for flaw in test.terms.touches)
            return next((each for each in listed if each in frame.offers), None) or c.Proceed()
        case "forfeit":
            return _forfeit(sight, test)
        case "harm":  # A9: bare hands do 1
            return c.DealHarm(max(1, test.harm.damage if test.harm else 0))
    return None


def _forfeit(sight: Sight, test: CardplayView) -> c.Command:
    """Coin, else Grit but never the last, else a card."""
    pc = sight.posse[test.pc]
    why = f"With no Luck left to lose, {pc.name} pays"
    if pc.standing.coin:
        return c.Forfeit("coin", f"{why} in Coin.")
    if pc.standing.grit > 1 or c.Forfeit("burn") not in sight.frame.offers:
        return c.Forfeit("grit", f"{why} in Grit, having no Coin.")
    return c.Forfeit("burn", f"{why} with a card, having nothing else to spare.")


def telling(sight: Sight) -> c.Command | None:
    for owed in (each for each in sight.frame.tellings if each.yours):
        if owed.test not in sight.memory.lost:  # from before the Dealer's seat was handed over
            return c.Decline(owed.question)
        seat, wager = sight.memory.lost[owed.test]
        name = sight.posse[seat].name
        if wager.kind == "characteristic":
            return c.Tell(f"{wager.name} to a fault, {name} carries it too far.", owed.test)
        prepared = consequence_in(_in_hand(sight), wager.name)
        listed = words_on(sight.script.cards, wager.name, "consequence")
        if (
            not prepared
            and listed
            and sight.path.tried
            and sight.path.tried[-1].option == FROM_THE_LIST
        ):
            prepared = f"It goes just as it went then. {listed}"
        words = f"The old Flaw, {wager.name}, is {name}'s undoing. {prepared}"
        return c.Tell(words[:MAX_STORY], owed.test, owed.part)
    return None


def _in_hand(sight: Sight) -> Option | None:
    return sight.options.get(sight.path.tried[-1].option) if sight.path.tried else None
