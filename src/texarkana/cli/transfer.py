"""`texarkana export` and `texarkana import`."""

from pathlib import Path
from typing import Annotated

import typer

from texarkana.cli.creating import create_campaign
from texarkana.cli.options import Data, Json, Output, open_campaign, write_output
from texarkana.files.text import blaming, decode, read_bytes
from texarkana.store import transfer


def export(
    campaign: Annotated[str, typer.Argument(metavar="ID", help="Or its name.")],
    output: Output,
    data: Data = None,
) -> None:
    """Write a whole campaign to one file, hands and private notes included."""
    with open_campaign(data, campaign) as (db, listing):
        write_output(output, transfer.export(db, listing.id, listing.name, players_notes=True))


def import_(
    file: Annotated[Path, typer.Argument(metavar="FILE")], data: Data = None, json: Json = False
) -> None:
    """Add an exported campaign, under a new id. With --json, also print new tokens."""
    with blaming(file):
        exported = transfer.read_export(decode(read_bytes(file, transfer.MAX_BYTES)))
    create_campaign(lambda db: transfer.store(db, exported), data, json)
