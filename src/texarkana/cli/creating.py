"""What `new` and `import` share: storing a campaign, and saying how to get into it."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from texarkana.cli.options import data_folder, print_json
from texarkana.engine.model.seats import DEALER
from texarkana.engine.text import listed
from texarkana.store import campaigns, tokens
from texarkana.store.database import Database
from texarkana.store.opening import open_folder


def create_campaign(store: Callable[[Database], str], data: Path | None, json: bool) -> None:
    """Tokens are issued only for --json, since each one can read a hand."""
    with closing(open_folder(data_folder(data))) as db, db.transaction():
        campaign = store(db)
        state = campaigns.load(db, campaign).state
        seats = [*state.posse] if state.automatic else [DEALER, *state.posse]
        issued = {
            state.name_of(seat): tokens.issue(db, campaign, state.player_of(seat), "script")
            for seat in (seats if json else ())
        }
    if json:
        print_json({"id": campaign, "seats": issued})
    else:
        names = listed(pc.name for pc in state.posse.values()) or "no PCs yet"
        print(f"Made campaign {campaign}, with {names}.")
        print("Run texarkana, and you will find it on the front page.")
