"""Deciding whether the entries of a campaign file could have been played."""

from collections.abc import Sequence
from time import monotonic

from texarkana.engine.campaign import Campaign
from texarkana.engine.errors import Malformed, TexarkanaError
from texarkana.engine.history import after_checking
from texarkana.engine.model.facts import Entry
from texarkana.engine.model.seats import DEALER, SPECTATOR
from texarkana.views.frame import Framer
from texarkana.views.records.ledger import ledger_for
from texarkana.views.records.log import Log

# An undo or a rename costs more the longer the past, so a file of nothing else could take hours.
# Ordinary play takes under a second for 10,000 entries.
MOST_SECONDS = 60


def impossible(why: str) -> Malformed:
    return Malformed(f"This is not a campaign that could have been played. {why}")


def vet(entries: Sequence[Entry]) -> None:
    """Refuses them unless every one fits, and all that they lead to can be shown."""
    campaign, log, where = Campaign(), Log(), ""
    deadline = monotonic() + MOST_SECONDS
    try:
        for entry in entries:
            where = f"Entry {entry.number:,}: "
            campaign = after_checking(campaign, entry)
            log.turn_to([entry], campaign)
            if monotonic() > deadline:
                raise TimeoutError
        where = "Its last entry: "
        show_to_every_seat(campaign)
    except TimeoutError:
        raise Malformed("This campaign takes too long to replay, so it cannot be opened.") from None
    except TexarkanaError as error:
        raise impossible(f"{where}{error}") from None
    except Exception:  # the engine trusts its facts, so it can fail on these in any way
        raise impossible(f"{where}It does not fit with those before it.") from None


def show_to_every_seat(campaign: Campaign) -> None:
    """Raises whatever the views do."""
    framer = Framer()
    for seat in (DEALER, SPECTATOR, *campaign.state.posse):
        framer.frame_for(campaign, seat)
        ledger_for(campaign.state, seat)
