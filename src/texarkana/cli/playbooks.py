"""`texarkana playbooks`."""

from pathlib import Path
from typing import Annotated

import typer

from texarkana.cli.options import Json, print_json
from texarkana.engine.text import counted
from texarkana.files.adventures.adventure import with_every_key
from texarkana.files.playbooks import our_playbooks, read_playbooks_file


def playbooks(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]")] = None, json: Json = False
) -> None:
    """Check a playbooks file, and show what it holds. Without a file, our House playbooks."""
    found = read_playbooks_file(file) if file else our_playbooks()
    if json:
        print_json(with_every_key(found))
        return
    print(
        f"{found.title or 'Playbooks'}: {counted(found.characteristics, 'Characteristic')},"
        f" {counted(found.flaws, 'Flaw')} and a budget of {found.budget}"
    )
    for book in found.playbooks:
        counts = (
            counted(len(book.motivations), "Motivation"),
            counted(len(book.backgrounds), "Background"),
            counted(len(book.contacts), "Contact"),
            counted(len(book.equipment), "piece of gear", "pieces of gear"),
            counted(len(book.weapons), "weapon"),
            counted(len(book.traits), "Trait"),
            counted(len(book.invocations), "Invocation"),
        )
        print(f"  {book.moniker}: {', '.join(counts)}")
