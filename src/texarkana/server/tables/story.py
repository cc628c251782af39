"""What one table keeps in memory of its adventures: their outline, and what is being read."""

from typing import Any

from texarkana.engine.campaign import Campaign
from texarkana.engine.model.prepared import Prepared, outline
from texarkana.engine.model.sheet import CardWords
from texarkana.engine.model.story import Adventure, Cover, Kind, Part
from texarkana.files.lists.card_list import our_card_list
from texarkana.store import adventures, campaigns, documents
from texarkana.store.database import Database
from texarkana.store.kinds import CARD_LIST, PARTS, DocumentKind
from texarkana.views.prose import as_html
from texarkana.views.records.chronicle import Passage, chronicle
from texarkana.views.story import PublicSide, public_side


class Story:
    def __init__(self, db: Database, campaign: str) -> None:
        self._db, self._campaign = db, campaign
        self.prepared = Prepared()
        self._digests: dict[Kind, dict[str, str]] = {}
        """Of each part's public side, by id."""
        self._told: tuple[Campaign, list[Passage]] | None = None
        for kind in PARTS.values():
            self.reread(kind)

    def reread(self, kind: DocumentKind[Any]) -> None:
        name = next((name for name, each in PARTS.items() if each is kind), None)
        if not name and kind is not CARD_LIST:
            return
        self._public: dict[tuple[Kind, str], PublicSide] = {}
        self._html: dict[str, str] = {}
        self._adventures: dict[str, Adventure] = {}
        self._cards: list[CardWords] = []
        if name:
            parts = {e.id: e.body for e in documents.of_kind(self._db, self._campaign, kind)}
            digests = {k: documents.digest(repr(public_side(name, e))) for k, e in parts.items()}
            self._digests[name] = digests
            outlines = {id_: outline(part) for id_, part in parts.items()}
            self.prepared = Prepared(self.prepared.shelves | {name: outlines})

    def revision(self, campaign: Campaign) -> str:
        """It changes with what the players may read, and with nothing else."""
        covers = self._digests["adventure"]
        shown = [self._digests[part.kind].get(part.id, "") for part in campaign.state.shown]
        every = [covers.get(campaign.in_play, ""), *covers.values(), *filter(None, shown)]
        return documents.digest(" ".join(every))

    def part(self, kind: Kind, id_: str) -> Any:
        """None once it has been deleted."""
        found = documents.one(self._db, self._campaign, PARTS[kind], id_)
        return found and found.body

    def cover(self, id_: str) -> Cover:
        return self.part("adventure", id_) or Cover()

    def adventure(self, id_: str) -> Adventure:
        if id_ not in self._adventures:
            self._adventures = {id_: adventures.whole(self._db, self._campaign).as_a_file(id_)}
        return self._adventures[id_]

    def cards(self) -> list[CardWords]:
        """Ours, and then the table's own."""
        if not self._cards:
            own = documents.body_or((), self._db, self._campaign, CARD_LIST)
            self._cards = [*our_card_list(), *own]
        return self._cards

    def public(self, kind: Kind, id_: str) -> PublicSide:
        known = self._public
        if (kind, id_) not in known:
            known[kind, id_] = public_side(kind, self.part(kind, id_) or Cover())
        return known[kind, id_]

    def html(self, text: str) -> str:
        """Every seat asks for the same words, again and again."""
        known = self._html
        if text not in known:
            known[text] = as_html(text)
        return known[text]

    def all_shown(self, campaign: Campaign) -> dict[tuple[str, str], PublicSide]:
        return {(e.kind, e.id): self.public(e.kind, e.id) for e in shown_parts(campaign)}

    def has_shown(self, picture: str, campaign: Campaign) -> bool:
        prepared = campaign.prepared
        parts = [prepared.of(part.kind)[part.id] for part in shown_parts(campaign)]
        return any(each.picture == picture for each in (*prepared.adventures.values(), *parts))

    def chronicle(self, campaign: Campaign) -> list[Passage]:
        """Reads every entry, so call it off the event loop. Every seat gets the same one."""
        told = self._told
        if not told or told[0] is not campaign:
            entries = campaigns.entries(self._db, self._campaign, stop=campaign.length + 1)
            told = campaign, chronicle(entries, campaign, self.all_shown(campaign))
            self._told = told
        return told[1]


def shown_parts(campaign: Campaign) -> list[Part]:
    return [part for part in campaign.state.shown if part.id in campaign.prepared.of(part.kind)]
