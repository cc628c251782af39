"""The options and output that several subcommands share."""

import os
import sys
from pathlib import Path
from typing import Annotated

import msgspec
import platformdirs
import typer

BAD_INPUT = 2

Data = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        help="Where campaigns are kept. [default: your user data folder]",
    ),
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def data_folder(chosen: Path | None) -> Path:
    chosen = chosen or Path(os.environ.get("TEXARKANA_DATA") or _usual_folder())
    return chosen.expanduser()


def _usual_folder() -> Path:
    return platformdirs.user_data_path("texarkana", appauthor=False)


def print_json(value: object) -> None:
    print(msgspec.json.encode(value).decode())


def complain(sentence: object) -> None:
    print(sentence, file=sys.stderr)
