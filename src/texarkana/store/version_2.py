"""Carrying over what format 2 stored, where no order or question was recorded."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from texarkana.engine.campaign import Campaign
from texarkana.engine.decide import followed_up
from texarkana.engine.model import facts as f
from texarkana.engine.model.npc import Npc
from texarkana.engine.model.prepared import Prepared
from texarkana.engine.model.waiting import Question
from texarkana.engine.rules.foes import is_spent
from texarkana.store import campaigns, documents
from texarkana.store.database import Database, StoreError
from texarkana.store.documents import Document
from texarkana.store.kinds import NPCS

_BEGINNINGS = {f.Opened, f.RoundOpened, f.SessionStarted, f.SessionEnded}


def followed_up_tail(entries: Sequence[f.Entry], npcs: list[Document[Npc]]) -> Iterator[f.Entry]:
    """The entries since the latest test began, with what they leave waiting."""
    begun = [n for n, each in enumerate(entries) if _BEGINNINGS.intersection(map(type, each.facts))]
    start = begun[-1] if begun else len(entries)
    prepared = Prepared({"npc": {each.id: each.body for each in npcs}})
    campaign = Campaign(prepared=prepared).after_all(entries[:start])
    for old in entries[start:]:
        entry = followed_up(campaign, old, campaign.after(old).state)
        if old is entries[-1]:  # a foe's harm may have reached their Grit at any time before
            state = campaign.after(entry).state
            asked = (
                Question("foe_down", id_)
                for id_, foe in state.foes.items()
                if not foe.down and is_spent(replace(campaign, state=state), foe)
            )
            entry = replace(
                entry,
                facts=(*entry.facts, *(f.Questioned(q) for q in asked if q not in state.questions)),
            )
        yield entry
        campaign = campaign.after(entry)


def upgrade_folder(db: Database) -> None:
    for campaign in (each.id for each in campaigns.listings(db)):
        # A damaged one is kept as it is, for `check` to report. The others must still open.
        with suppress(StoreError, *campaigns.MISFITS):
            npcs = documents.of_kind(db, campaign, NPCS)
            for entry in list(followed_up_tail(campaigns.entries(db, campaign), npcs)):
                sql = "UPDATE entries SET facts = ? WHERE campaign = ? AND number = ?"
                db.write(sql, msgspec.json.encode(entry.facts).decode(), campaign, entry.number)
