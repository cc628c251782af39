"""`texarkana`, `texarkana serve` and `texarkana demo`."""

import os
import sys
import tempfile
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from texarkana.cli.options import Data, data_folder

if TYPE_CHECKING:
    from texarkana.server.host.listener import Listener
    from texarkana.server.tables.state import ServerState

Host = Annotated[str, typer.Option(help="The address to listen on.")]
Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help="[default: 8117, or the next that is free]"),
]
Lan = Annotated[bool, typer.Option("--lan", help="Let phones on the home network join.")]
PublicUrl = Annotated[
    str, typer.Option(metavar="URL", help="The address at which far-off friends reach you.")
]
Browser = Annotated[bool, typer.Option(help="Open the host's link in a browser.")]


def serve(
    host: Host = "127.0.0.1",
    port: Port = None,
    data: Data = None,
    lan: Lan = False,
    public_url: PublicUrl = "",
    browser: Browser = False,
) -> None:
    """Serve your campaigns until stopped."""
    _run(data_folder(data), "0.0.0.0" if lan else host, port, browser, public_url=public_url)


def as_last_time(port: int | None, data: Path | None, lan: bool) -> None:
    """Bare `texarkana`, which lets phones join if the host left it so."""
    _run(data_folder(data), "0.0.0.0" if lan else "127.0.0.1", port, browser=True, recall_lan=True)


def demo(port: Port = None, browser: Browser = True) -> None:
    """Try the practice game. Nothing in it is kept."""
    with tempfile.TemporaryDirectory(prefix="texarkana-demo-") as folder:
        note = "This is a throwaway game, and nothing in it is kept."
        _run(Path(folder), "127.0.0.1", port, browser, note=note, page="&practice")


def _run(
    folder: Path,
    host: str,
    port: int | None,
    browser: bool,
    *,
    public_url: str = "",
    recall_lan: bool = False,
    note: str = "",
    page: str = "",
) -> None:
    from texarkana.server.host import run

    def announce(server: "ServerState", listener: "Listener") -> None:
        link = f"{listener.own_address}#host={server.host_key}{page}"
        lines = [
            "Texarkana is running. Open this link, and keep it to yourself:",
            "",
            f"  {link}",
            "",
        ]
        addresses = [server.settings.public_url, *listener.lan_addresses()]
        lines += [f"Players can reach it at {address}" for address in addresses if address]
        lines.append(note or f"Campaigns are kept in {folder}")
        print(*lines, "Press Ctrl+C to stop.", sep="\n", flush=True)
        if browser and _has_a_screen():
            webbrowser.open(link)

    run.serve(folder, host, port, public_url, announce, recall_lan=recall_lan)


def _has_a_screen() -> bool:
    """Without one, `webbrowser` would start a text browser over the link."""
    desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    return desktop or sys.platform in ("win32", "darwin")
