"""Replaying a campaign that may have been changed or damaged, before it is trusted."""

from collections.abc import Sequence
from time import monotonic

from texarkana.engine.audit import require_possible
from texarkana.engine.campaign import Campaign
from texarkana.engine.errors import Malformed, TexarkanaError
from texarkana.engine.model.facts import Entry
from texarkana.engine.model.seats import DEALER, SPECTATOR
from texarkana.views.frame import Framer
from texarkana.views.records.ledger import ledger_for
from texarkana.views.records.log import Log

# An undo or a rename costs more the longer the past, so a file of nothing else could take hours.
# Ordinary play takes under a second for 10,000 entries.
MOST_SECONDS = 60
_IMPOSSIBLE = "This is not a campaign that could have been played."


def require_playable(entries: Sequence[Entry]) -> None:
    """Audits the state after each entry, and then shows it all once. No rule is decided again."""
    campaign, where, deadline = Campaign(), "", monotonic() + MOST_SECONDS
    try:
        for entry in entries:
            where, earlier = f"Entry {entry.number:,}", campaign
            campaign = campaign.after(entry)
            require_possible(campaign.state, earlier.state)
            if monotonic() > deadline:
                raise TimeoutError
        Log().turn_to(entries, campaign)
        show_to_every_seat(campaign)
    except TimeoutError:
        raise Malformed("This campaign takes too long to replay, so it cannot be opened.") from None
    except TexarkanaError as error:
        raise Malformed(f"{_IMPOSSIBLE} {where}: {error}") from None
    except Exception:  # the engine trusts its facts, so it can fail on these in any way
        raise Malformed(f"{_IMPOSSIBLE} {where}: It does not fit with those before it.") from None


def show_to_every_seat(campaign: Campaign) -> None:
    """Raises whatever the views do."""
    framer = Framer()
    for seat in (DEALER, SPECTATOR, *campaign.state.posse):
        framer.frame_for(campaign, seat)
        ledger_for(campaign.state, seat)
