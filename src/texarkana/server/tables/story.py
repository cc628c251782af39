"""What one table keeps in memory of its adventure. The writing itself stays on disk."""

from typing import Any

from msgspec.structs import replace

from texarkana.engine.campaign import Campaign
from texarkana.engine.model.state import State
from texarkana.engine.model.story import Cover, Part, PartKind, Prepared
from texarkana.store import campaigns, documents
from texarkana.store.database import Database
from texarkana.store.kinds import COVER, NPCS, PARTS, DocumentKind
from texarkana.views.records.chronicle import Passage, chronicle
from texarkana.views.story import PublicSide, public_side


class Story:
    def __init__(self, db: Database, campaign: str) -> None:
        self._db, self._campaign = db, campaign
        self.prepared = Prepared()
        self._digests: dict[str, dict[str, str]] = {}
        """Of each part's public side, by kind and id."""
        self._pictures: dict[str, dict[str, str]] = {}
        self._told: tuple[Campaign, list[Passage]] | None = None
        for kind in (COVER, *PARTS.values()):
            self.reread(kind)

    def reread(self, kind: DocumentKind[Any]) -> None:
        name = next((name for name, each in PARTS.items() if each is kind), None)
        if not name and kind is not COVER:
            return
        parts = {each.id: each.body for each in documents.of_kind(self._db, self._campaign, kind)}
        public = {id_: public_side(name or "adventure", part) for id_, part in parts.items()}
        self._pictures[name or "adventure"] = {id_: each.picture for id_, each in public.items()}
        self._digests[name or "adventure"] = {
            id_: documents.digest(repr(each)) for id_, each in public.items()
        }
        if name:
            titles = {id_: each.title for id_, each in public.items()}
            self.prepared = replace(self.prepared, titles=self.prepared.titles | {name: titles})
        if kind is NPCS:
            npcs = {id_: replace(npc, text="", notes="") for id_, npc in parts.items()}
            self.prepared = replace(self.prepared, npcs=npcs)

    def revision(self, state: State) -> str:
        """It changes with what the players may read, and with nothing else."""
        shown = [self._digests[part.kind].get(part.id, "") for part in state.shown]
        return documents.digest(" ".join([*self._digests["adventure"].values(), *shown]))

    def cover(self) -> Cover:
        return documents.body_or(Cover(), self._db, self._campaign, COVER)

    def part(self, kind: PartKind, id_: str) -> Any:
        """None once it has been deleted."""
        found = documents.one(self._db, self._campaign, PARTS[kind], id_)
        return found and found.body

    def public(self, part: Part) -> PublicSide:
        """One that has been deleted keeps the title that it was shown under."""
        written = self.part(part.kind, part.id)
        return (
            public_side(part.kind, written)
            if written
            else PublicSide(part.kind, part.title, "", "")
        )

    def all_shown(self, state: State) -> dict[tuple[str, str], PublicSide]:
        return {(part.kind, part.id): self.public(part) for part in state.shown}

    def has_shown(self, picture: str, state: State) -> bool:
        shown = (self._pictures[part.kind].get(part.id) for part in state.shown)
        return picture in self._pictures["adventure"].values() or picture in shown

    def chronicle(self, campaign: Campaign) -> list[Passage]:
        """Reads every entry, so call it off the event loop. Every seat gets the same one."""
        told = self._told
        if not told or told[0] is not campaign:
            entries = campaigns.entries(self._db, self._campaign, stop=campaign.length + 1)
            told = campaign, chronicle(entries, campaign, self.all_shown(campaign.state))
            self._told = told
        return told[1]
