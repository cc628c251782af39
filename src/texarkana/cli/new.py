"""`texarkana new`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from texarkana.cli.options import Data, Json, data_folder, print_json
from texarkana.engine.game import new_campaign
from texarkana.engine.terms import DEALER
from texarkana.engine.text import listed
from texarkana.files.posse import read_posse, ready_made_posse
from texarkana.store import campaigns, tokens
from texarkana.store.opening import open_folder


def new(
    name: Annotated[str, typer.Argument(help="What to call the campaign.")],
    posse: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="A TOML posse file. [default: the ready-made posse]"),
    ] = None,
    data: Data = None,
    json: Json = False,
) -> None:
    """Make a campaign. With --json, also print a token for each seat."""
    game = new_campaign(read_posse(posse) if posse else ready_made_posse())
    state = game.state
    with closing(open_folder(data_folder(data))) as db, db.transaction():
        campaign = campaigns.create(db, name, game.entries)
        seats = {
            state.name_of(seat): tokens.issue(db, campaign, seat, "script")
            for seat in (DEALER, *state.posse)
            if json
        }
    if json:
        print_json({"id": campaign, "seats": seats})
    else:
        print(f"Made {name} ({campaign}), with {listed(pc.name for pc in state.posse.values())}.")
        print("Run texarkana, and you will find it on the front page.")
