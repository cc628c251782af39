"""What a frame says of one table's documents, so that the page knows when to fetch them again."""

from typing import Any

from texarkana.engine.model.seats import DEALER, Seat
from texarkana.store import documents
from texarkana.store.database import Database
from texarkana.store.kinds import KINDS, WHISPERS, DocumentKind, includes


class Revisions:
    def __init__(self, db: Database, campaign: str) -> None:
        self._db, self._campaign = db, campaign
        self._digests: dict[tuple[str, Seat], str] = {}
        self._whispers: dict[Seat, int] = {}
        for kind, owner in documents.shelves(db, campaign):
            self.reread(kind, owner)

    def reread(self, kind: DocumentKind[Any], owner: Seat) -> None:
        each = documents.revisions(self._db, self._campaign, kind, owner)
        self._digests[kind.name, owner] = documents.digest(" ".join(each))
        if not each:
            del self._digests[kind.name, owner]
        elif kind is WHISPERS:
            self._whispers[owner] = len(each)

    def for_seat(self, seat: Seat) -> dict[str, str]:
        """By kind. Only what the seat may read goes in, so nothing else can be seen to change."""
        found: dict[str, str] = {}
        for (name, owner), digest in sorted(self._digests.items()):
            if includes(KINDS[name].readers, seat, owner):
                found[name] = documents.digest(found[name] + digest) if name in found else digest
        return found

    def whispers_for(self, seat: Seat) -> dict[Seat, int]:
        return {pc: count for pc, count in sorted(self._whispers.items()) if seat in (pc, DEALER)}
