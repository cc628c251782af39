"""The automatic Dealer's next command. It keeps no memory, so it can go on from any point."""

from random import Random

from texarkana.dealer import evenings, requests, scenes, tests
from texarkana.dealer.sight import Script, Sight
from texarkana.engine.model import commands as c
from texarkana.views.shapes import GameFrame


def next_command(frame: GameFrame, script: Script, chance: Random) -> c.Command | None:
    """None when the move is a player's."""
    sight = Sight(frame, script, chance)
    if frame.moment == "between_sessions":
        return evenings.between_sessions(sight)
    if command := requests.granting(sight) or _answering(sight):
        return command
    if frame.moment == "between_tests":
        return tests.telling(sight) or scenes.between_tests(sight)
    return tests.in_a_test(sight)


def _answering(sight: Sight) -> c.Command | None:
    """A3: a Trait or help counts on the player's honour. A9: a foe with no Grit is down."""
    for question in sight.frame.questions:
        if question.kind in ("trait", "help", "foe_down"):
            yes, no = (each.command for each in question.replies)
            return yes if yes in sight.frame.offers else no
    return None
