"""`texarkana backup`, `restore` and `check`."""

from pathlib import Path
from typing import Annotated

import typer

from texarkana.cli.options import Data, complain, data_folder, existing_database
from texarkana.engine.errors import Refused
from texarkana.engine.text import counted
from texarkana.store import backups, campaigns
from texarkana.store.opening import open_folder

DAMAGED = 1


def backup(
    data: Data = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="[default: in the data folder's backups]")
    ] = None,
) -> None:
    """Copy every campaign to one file. This works while serving."""
    if output and output.exists():
        raise Refused(f"{output} is already there; choose a new name.")
    with existing_database(data) as db:
        if output:
            db.copy_to(output)
        print(f"Backed up to {output or backups.back_up(db, 'manual')}")


def restore(file: Annotated[Path, typer.Argument(metavar="FILE")], data: Data = None) -> None:
    """Replace every campaign with those in a backup. Stop the server first."""
    aside = backups.restore(file, data_folder(data), open_folder)
    print(f"Restored {file}." + (f" What was there before is in {aside}" if aside else ""))


def check(data: Data = None) -> None:
    """Rebuild every campaign, and report any damage. This works while serving."""
    with existing_database(data) as db:
        problems, count = backups.problems(db), len(campaigns.listings(db))
    for sentence in problems:
        complain(sentence)
    if problems:
        raise typer.Exit(DAMAGED)
    print(f"All is well with {counted(count, 'campaign')}.")
