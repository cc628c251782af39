"""Cloudflare's `cloudflared` program: finding it, running it, and asking how it is."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path

from texarkana.engine.errors import Refused

_HOW_TO_INSTALL = {
    "win32": "Open Terminal and run “winget install --id Cloudflare.cloudflared”",
    "darwin": "Open Terminal and run “brew install cloudflared”, or without Homebrew use the"
    " .pkg file at github.com/cloudflare/cloudflared/releases",
}
_HOW_ON_LINUX = "Install its package for your Linux from pkg.cloudflare.com"
_FORGOTTEN = b"Tunnel not found"
# A proxy set for the internet could not reach this computer's loopback.
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def find() -> str:
    """Looks where its installers put it too, since our PATH dates from before they ran."""
    if program := shutil.which("cloudflared") or shutil.which("cloudflared", path=_usual_places()):
        return program
    raise Refused(
        "This needs Cloudflare's free program cloudflared, which is not installed."
        f" {_HOW_TO_INSTALL.get(sys.platform, _HOW_ON_LINUX)}. Then press the button again."
    )


def _usual_places() -> str:
    if sys.platform == "win32":
        return os.path.expandvars(
            r"%ProgramFiles(x86)%\cloudflared;%ProgramFiles%\cloudflared;"
            r"%LOCALAPPDATA%\Microsoft\WinGet\Links"
        )
    return "/opt/homebrew/bin:/usr/local/bin" if sys.platform == "darwin" else ""


@dataclass
class Running:
    process: subprocess.Popen[bytes]
    status_port: int
    log: Path
    _logged_while_well: int = 0

    def address(self) -> str:
        """Empty unless it is connected to Cloudflare."""
        try:
            self._ask("ready")
        except (OSError, HTTPException):
            return ""
        self._logged_while_well = self.log.stat().st_size
        name = self.name()
        return f"https://{name}/" if name else ""

    def name(self) -> str:
        """Cloudflare gives it over ordinary HTTPS, before the tunnel itself connects."""
        try:
            return str(json.loads(self._ask("quicktunnel"))["hostname"])
        except (OSError, HTTPException, ValueError, KeyError):
            return ""

    def is_forgotten(self) -> bool:
        """The program retries for ever a tunnel that Cloudflare has ended. Only its log tells."""
        with self.log.open("rb") as log:
            log.seek(self._logged_while_well)
            return _FORGOTTEN in log.read()

    def last_words(self) -> str:
        said = self.log.read_text(encoding="utf-8", errors="replace")
        return said.strip().rpartition("\n")[2][:300]

    def _ask(self, path: str) -> bytes:
        with _DIRECT.open(f"http://127.0.0.1:{self.status_port}/{path}", timeout=2) as reply:
            return bytes(reply.read())


@contextmanager
def quick_tunnel(program: str, to: str) -> Iterator[Running]:
    with tempfile.TemporaryDirectory(prefix="texarkana-", ignore_cleanup_errors=True) as folder:
        # Without a file of our own, rules that the host wrote for another tunnel would apply.
        config, log = Path(folder, "config.yml"), Path(folder, "log")
        config.write_text("no-autoupdate: true\n")
        port = _free_port()
        options = ["--config", str(config), "--url", to, "--metrics", f"127.0.0.1:{port}"]
        # Its default needs UDP, which some networks block, and "auto" is slow to give up on that.
        options += ["--protocol", "http2"]
        with log.open("wb") as output:
            process = subprocess.Popen(
                [program, "tunnel", *options],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )
        try:
            yield Running(process, port, log)
        finally:
            # It has nothing to save, and if only asked it waits half a minute for open sockets.
            process.kill()
            process.wait()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as unused:
        return int(unused.getsockname()[1])
