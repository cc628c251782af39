"""`texarkana adventure`."""

from pathlib import Path
from typing import Annotated

import typer

from texarkana.cli.options import Json, print_json
from texarkana.engine.checks.verdict import Verdict, verdict_on
from texarkana.engine.model.story import title_of
from texarkana.engine.text import counted
from texarkana.files.adventures.adventure import our_adventure, read_adventure_file, with_every_key
from texarkana.files.adventures.notes import read_notes_file


def adventure(
    file: Annotated[Path | None, typer.Argument(metavar="[FILE]")] = None,
    complete: Annotated[
        bool, typer.Option("--complete", help="Check that play can always reach an ending.")
    ] = False,
    json: Json = False,
) -> None:
    """Check an adventure file, and show what it holds. Without a file, the one that we ship."""
    if file and file.suffix.lower() in (".md", ".markdown"):
        found = read_notes_file(file)
    else:
        found = (read_adventure_file(file) if file else our_adventure()).adventure
    if complete:
        verdict = verdict_on(found)
        print_json(verdict) if json else _tell(found.title, verdict)
        raise typer.Exit(1 if verdict.faults else 0)
    if json:
        print_json(with_every_key(found))
        return
    print(found.title)
    for label, parts in (
        ("Scenes", found.scenes),
        ("NPCs", found.npcs),
        ("Handouts", found.handouts),
    ):
        print(f"  {label}: {'; '.join(map(title_of, parts)) or 'none'}")
    if found.force:
        print(f"  The Force: {found.force.name}, with {counted(len(found.force.signs), 'sign')}")


def _tell(title: str, verdict: Verdict) -> None:
    print(f"{title} is {'not ' * bool(verdict.faults)}complete.", *verdict.faults, sep="\n")
    if verdict.route:
        print("The way there:", *(f"  {step}" for step in verdict.route), sep="\n")
    for remark in verdict.remarks:
        print(remark)
