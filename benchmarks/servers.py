"""Starting our server or the peer on one core, and putting it under load from the other."""

import json
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from subprocess import Popen
from typing import Any, Literal

from texarkana.engine.game import Game, new_campaign
from texarkana.engine.model.seats import DEALER
from texarkana.files.adventures.adventure import our_adventure
from texarkana.files.lists.posse import ready_made_posse
from texarkana.store import adventures, tokens
from texarkana.store.database import Database

LOAD = Path(__file__).parent / "load"
Contender = Literal["ours", "peer in memory", "peer on file"]


def scratch() -> tempfile.TemporaryDirectory[str]:
    """Inside the checkout, because the system's temporary folder may be held in memory."""
    return tempfile.TemporaryDirectory(dir=LOAD, prefix=".data-")


def five_seats() -> Game:
    return new_campaign(ready_made_posse()[:4])


def store(folder: str, games: list[Game]) -> list[dict[str, list[str]]]:
    tables = []
    with closing(Database(Path(folder))) as db, db.transaction():
        for game in games:
            campaign = adventures.create(db, "Benchmark", game.entries, our_adventure())
            seats = (DEALER, *game.state.posse)
            issued = [tokens.issue(db, campaign, seat, "script") for seat in seats]
            tables.append({"tokens": issued, "names": list(map(game.state.name_of, seats))})
    return tables


@contextmanager
def running(contender: Contender, folder: str) -> Iterator[tuple[int, Popen[bytes]]]:
    """Yields the port and the process, once the server says that it is ready."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = {
        "ours": [sys.executable, "-m", "texarkana", "serve", "--port", str(port), "--data", folder],
        "peer in memory": ["node", str(LOAD / "peer.cjs"), str(port)],
        "peer on file": ["node", str(LOAD / "peer.cjs"), str(port), folder],
    }[contender]
    pinned = ["env", "NODE_ENV=production", "taskset", "-c", "0", *command]
    with Popen(pinned, stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            process.stdout.readline()
            yield port, process
        finally:
            process.kill()


def under_load(contender: Contender, tables: int, seconds: int, *, paced: bool) -> dict[str, Any]:
    with scratch() as folder:
        ours = contender == "ours"
        details = store(folder, [five_seats()] * tables) if ours else list(map(str, range(tables)))
        with running(contender, folder) as (port, process):
            job = {
                "kind": "ours" if ours else "peer",
                "port": port,
                "pid": process.pid,
                "tables": details,
            }
            done = subprocess.run(
                ["taskset", "-c", "1", "node", LOAD / "load.cjs"],
                input=json.dumps(job | {"seconds": seconds, "paced": paced}).encode(),
                stdout=subprocess.PIPE,
                check=True,
                timeout=seconds + 180,
            )
    result: dict[str, Any] = json.loads(done.stdout)
    return result
