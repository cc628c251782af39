"""What happened, with the results written in. The stored facts are the campaign.

Tags, field names and defaults are the stored format: add to them, but change none.
Facts hold no sentences of ours; `views/records/wording.py` words them for each seat.
"""

# ruff: noqa: F403, F405 - the rules say `f.Played`, whichever topic it is in
from texarkana.engine.model.facts.base import *
from texarkana.engine.model.facts.cardplay import *
from texarkana.engine.model.facts.cards import *
from texarkana.engine.model.facts.foes import *
from texarkana.engine.model.facts.opening import *
from texarkana.engine.model.facts.paths import *
from texarkana.engine.model.facts.posse import *
from texarkana.engine.model.facts.rounds import *
from texarkana.engine.model.facts.sessions import *
from texarkana.engine.model.facts.story import *
from texarkana.engine.model.facts.undo import *
from texarkana.engine.model.facts.waiting import *
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.value import Value

Fact = (
    PosseFact
    | SessionFact
    | CardFact
    | OpeningFact
    | CardplayFact
    | RoundFact
    | FoeFact
    | StoryFact
    | PathFact
    | WaitingFact
    | UndoFact
)


class Entry(Value, frozen=True):
    """All that one command did. Entries are numbered from 1 and never deleted."""

    number: int
    seat: Seat
    facts: tuple[Fact, ...]


def confidant(fact: Fact) -> Seat | None:
    """The one seat that is told a fact's secret, if it has one to tell."""
    if fact.nature.secret_of == "nobody":
        return None
    seat: Seat = DEALER if fact.nature.secret_of == "dealer" else getattr(fact, "pc")  # noqa: B009
    return seat
