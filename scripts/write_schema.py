"""Writes the JSON Schema of all that the server sends, from which the page's types are made."""

import json
from pathlib import Path

import msgspec

from texarkana.engine.checks.verdict import Verdict
from texarkana.engine.model.npc import Npc
from texarkana.engine.model.story import Cover, Force, Handout, Scene
from texarkana.evenings.loose_ends import LooseEnd
from texarkana.pdf.job import Job
from texarkana.server.http import host_messages
from texarkana.server.tables import messages
from texarkana.store.campaigns import Listing
from texarkana.store.kinds import Whisper
from texarkana.store.subjects import Subject
from texarkana.views.desk import Desk
from texarkana.views.records.ledger import Ledger
from texarkana.views.story import Contents, StageView
from texarkana.views.undoing import RewindPreview

TARGET = Path(__file__).parent.parent / "client" / "src" / "generated" / "schema.json"


def main() -> None:
    own = [
        each
        for module in (messages, host_messages)
        for each in vars(module).values()
        if isinstance(each, type) and each.__module__ == module.__name__
    ]
    _, definitions = msgspec.json.schema_components(
        [
            *own,
            Job,
            Ledger,
            Npc,
            RewindPreview,
            Whisper,
            Cover,
            Desk,
            Force,
            Handout,
            Scene,
            Contents,
            Listing,
            LooseEnd,
            Verdict,
            StageView,
            Subject,
        ]
    )
    TARGET.parent.mkdir(exist_ok=True)
    TARGET.write_text(json.dumps({"type": "object", "$defs": definitions}), encoding="utf-8")


if __name__ == "__main__":
    main()
