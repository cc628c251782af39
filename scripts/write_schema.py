"""Writes the JSON Schema of all that the server sends, from which the page's types are made."""

import json
from pathlib import Path

import msgspec

from texarkana.engine.frames.ledger import Ledger
from texarkana.engine.npc import Npc
from texarkana.paper.job import Job
from texarkana.server import messages
from texarkana.store.papers import Whisper

TARGET = Path(__file__).parent.parent / "client" / "src" / "generated" / "schema.json"


def main() -> None:
    own = [
        each
        for each in vars(messages).values()
        if isinstance(each, type) and each.__module__ == messages.__name__
    ]
    _, definitions = msgspec.json.schema_components([*own, Job, Ledger, Npc, Whisper])
    TARGET.parent.mkdir(exist_ok=True)
    TARGET.write_text(json.dumps({"type": "object", "$defs": definitions}), encoding="utf-8")


if __name__ == "__main__":
    main()
