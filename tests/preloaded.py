"""What every forked server would otherwise do for itself, as it starts or is first asked."""

import anyio
import typer.main
import uvicorn.protocols.websockets.websockets_sansio_impl  # noqa: F401

import texarkana.server.host.run  # noqa: F401
from texarkana.cli.app import app
from texarkana.files.adventures.adventure import our_adventure
from texarkana.files.lists.posse import ready_made_posse

anyio.run(anyio.sleep, 0)
typer.main.get_command(app).make_context("texarkana", ["--port", "1"])
our_adventure()
ready_made_posse()
