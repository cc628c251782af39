"""How a table plays: where the cards are, and who decides a test."""

from msgspec.structs import replace

from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.house_rules import changed
from texarkana.engine.model.settings import Settings
from texarkana.engine.move import Move
from texarkana.engine.rules.registry import ALWAYS, rule


@rule(c.Configure, by="dealer", at=ALWAYS)
def configure(move: Move, command: c.Configure) -> None:
    old = move.state.settings
    new = Settings(
        command.resolution or old.resolution,
        command.cards or old.cards,
        changed(old.house_rules, command.house_rules),
        old.show_odds if command.show_odds is None else command.show_odds,
        command.dealer or old.dealer,
    )
    if new == old:
        raise Refused("The table already plays that way.")
    # A11: the host can take the automatic Dealer's seat at any step.
    if (move.state.test or move.state.queue) and new != replace(old, dealer="human"):
        raise Refused("That must wait until the test is over.")
    if new.dealer == "automatic" and (new.resolution, new.cards) != ("house", "dealt"):  # A1
        raise Refused("The automatic Dealer needs dealt cards and the house rule.")
    if new.cards != old.cards and move.state.in_session:
        raise Refused("The cards can be changed only between sessions.")
    move.record(f.SettingsChanged(new))
