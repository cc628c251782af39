"""Puts the subcommands together, and keeps tracebacks from users."""

import io
import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from texarkana.cli import (
    adventure,
    evening,
    new,
    odds,
    playbooks,
    replay,
    serve,
    simulate,
    transfer,
    upkeep,
)
from texarkana.cli.list import list_
from texarkana.cli.options import BAD_INPUT, Data, complain
from texarkana.cli.print import print_
from texarkana.cli.stopping import stop_cleanly_when_told
from texarkana.engine.errors import TexarkanaError

OUR_FAULT = 70

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
for subcommand in (
    serve.serve,
    serve.demo,
    new.new,
    new.posse,
    adventure.adventure,
    evening.evening,
    playbooks.playbooks,
    list_,
    print_,
    transfer.export,
    transfer.import_,
    replay.replay,
    odds.odds,
    simulate.simulate,
    upkeep.backup,
    upkeep.restore,
    upkeep.check,
):
    app.command(subcommand.__name__.rstrip("_"))(subcommand)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    port: serve.Port = None,
    data: Data = None,
    lan: serve.Lan = False,
    show_version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A table for Texarkana. With no command, serves it and opens it in your browser."""
    if show_version:
        print(version("texarkana"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.as_last_time(port, data, lan)
    elif port is not None or lan or data:
        raise TexarkanaError(f"Put the options after the word '{context.invoked_subcommand}'.")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    stop_cleanly_when_told()
    try:
        app(prog_name="texarkana")
    except TexarkanaError as error:
        complain(error)
        sys.exit(BAD_INPUT)
    except Exception as error:
        if os.environ.get("TEXARKANA_DEBUG"):
            raise
        complain(f"Texarkana hit a fault of its own ({error!r}); TEXARKANA_DEBUG=1 shows where.")
        sys.exit(OUR_FAULT)
