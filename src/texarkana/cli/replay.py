"""`texarkana replay`."""

from pathlib import Path
from typing import Annotated

import typer

from texarkana.cli.options import BAD_INPUT, Json, complain, print_json
from texarkana.engine.errors import TexarkanaError
from texarkana.engine.model.facts import confidant
from texarkana.engine.model.seats import DEALER
from texarkana.files.scenario import Replay, replay_file
from texarkana.files.text import blaming
from texarkana.server.tables.messages import Room, whole_frame
from texarkana.views.frame import frame_for
from texarkana.views.records.wording import words_for

UNMET = 1


def replay(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...")],
    json: Json = False,
    seat: Annotated[
        str | None, typer.Option(metavar="NAME", help="Print the frame that this seat would get.")
    ] = None,
) -> None:
    """Play scenario files on the real engine, and check what they expect."""
    raise typer.Exit(max([_replay_one(path, json, seat) for path in files]))


def _replay_one(path: Path, json: bool, seat: str | None) -> int:
    try:
        played = replay_file(path)
        with blaming(path):
            viewer = None if seat is None else played.game.state.seat_named(seat)
    except TexarkanaError as error:
        complain(error)
        return BAD_INPUT
    if viewer:
        print_json(whole_frame(frame_for(played.game.campaign, viewer), Room("Scenario")))
    elif json:
        print_json(played.result)
    else:
        _print_story(played, path)
    for sentence in played.unmet:
        complain(f"{path}: {sentence}")
    return UNMET if played.unmet else 0


def _print_story(played: Replay, path: Path) -> None:
    """A scenario has no secrets from its reader, so each fact is worded in full."""
    print(played.title or path.name)
    for number, step in enumerate(played.steps, 1):
        if isinstance(step, str):
            lines = [f"Refused: {step}"]
        else:
            lines = []
            for fact in step.facts:
                if words := words_for(fact, step, played.game.campaign, confidant(fact) or DEALER):
                    lines.append(words[0])
        print(f"{number:>3}. " + "\n     ".join(lines))
    print()
