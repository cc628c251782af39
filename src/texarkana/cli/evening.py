"""`texarkana evening`."""

import secrets
from pathlib import Path
from typing import Annotated

import typer
from msgspec.structs import replace

from texarkana.cli.options import Data, Output, PosseFile, open_campaign, posse_from, write_output
from texarkana.engine.campaign import Campaign
from texarkana.engine.errors import Refused
from texarkana.engine.game import new_campaign
from texarkana.evenings.casting import cast, history_of
from texarkana.evenings.weaving import aimed_at, weave
from texarkana.files.adventures.adventure import AdventureFile, write_adventure
from texarkana.store import adventures, campaigns


def evening(
    output: Output,
    campaign: Annotated[str | None, typer.Argument(metavar="[ID]", help="Or its name.")] = None,
    posse: PosseFile = None,
    seed: Annotated[int | None, typer.Option(help="The same seed deals the same evening.")] = None,
    reckoning: Annotated[bool, typer.Option("--reckoning", help="Deal the last one.")] = False,
    data: Data = None,
) -> None:
    """Deal an evening from a posse's Flaws, or a campaign's, and write it as an adventure."""
    history = history_of(_campaign(campaign, posse, data))
    parts = cast(history, secrets.token_hex() if seed is None else seed, reckoning=reckoning)
    dealt = weave(parts, history)
    write_output(output, write_adventure(AdventureFile(dealt, {}))[0])
    print(f"Dealt {dealt.title}, with trail scenes for:")
    print(*(f"  {aimed_at(each, history)}" for each in parts[1:]), sep="\n")


def _campaign(id_or_name: str | None, posse: Path | None, data: Path | None) -> Campaign:
    if not id_or_name:
        return new_campaign(posse_from(posse)).campaign
    if posse:
        raise Refused("Name a campaign or give --posse, but not both.")
    with open_campaign(data, id_or_name) as (db, listing):
        return replace(campaigns.load(db, listing.id), prepared=adventures.whole(db, listing.id))
