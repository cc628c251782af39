"""A campaign in play: it takes commands one at a time, and wakes those who watch it."""

import asyncio
import time
from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from texarkana.engine.campaign import Campaign
from texarkana.engine.chance import Chance, Shuffler
from texarkana.engine.decide import decide
from texarkana.engine.errors import Refused, TexarkanaError
from texarkana.engine.model.commands import Command, Seal
from texarkana.engine.model.facts import SessionEnded
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.state import State
from texarkana.engine.rules.undo import can_resume
from texarkana.server.tables.knocks import Knocks
from texarkana.server.tables.messages import Frame, Room, whole_frame
from texarkana.server.tables.revisions import Revisions
from texarkana.server.tables.seating import Seating
from texarkana.server.tables.story import Story
from texarkana.server.tables.writer import Writer
from texarkana.store import campaigns, switches
from texarkana.store.campaigns import Listing
from texarkana.store.database import Database, StoreError
from texarkana.store.kinds import COVER, PARTS, DocumentKind
from texarkana.store.tokens import Holder
from texarkana.views.frame import Framer
from texarkana.views.offers import Reach


class LiveTable:
    def __init__(
        self, db: Database, write: Writer, listing: Listing, back_up: Callable[[], None]
    ) -> None:
        """Reads the whole campaign, so call it off the event loop."""
        self.id, self.name, self.kind = listing.id, listing.name, listing.kind
        self.story = Story(db, self.id)
        self.campaign = replace(campaigns.load(db, self.id), prepared=self.story.prepared)
        self.seating = Seating(db, self.id, self.wake)
        self.knocks = Knocks()
        self.revisions = Revisions(db, self.id)
        self.paused = switches.is_paused(db, self.id)
        self.last_used = time.monotonic()
        self.lock = asyncio.Lock()
        self._db, self._write, self._back_up = db, write, back_up
        self._chance: Chance = Shuffler()
        self._framer = Framer()
        self._rooms: dict[Seat, Room] = {}
        """Few commands change them, so they are kept until something does."""

    async def submit(
        self,
        seat: Seat,
        command: Command,
        command_id: str | None = None,
        prompt: str | None = None,
        holder: Holder | None = None,
    ) -> bool:
        """Commit, and only then let anyone see it. False if this id had been carried out before."""
        fresh = True
        async with self.lock:
            if holder and not self.admits(holder):  # signed out while it waited its turn
                raise Refused("This device has been signed out.")
            try:
                if self.paused:
                    raise Refused("The table is paused.")
                if prompt is not None and prompt != str(self.campaign.prompt):
                    raise Refused("The table moved on before that arrived, so look again.")
                await self._commit(seat, command, command_id)
            except TexarkanaError:
                # A repeated id always ends up here: if the rules allow it, the database does not.
                if not command_id or not campaigns.has_command(self._db, self.id, seat, command_id):
                    raise
                fresh = False
            await self._after_a_command()
        self.seating.wake()
        return fresh

    async def at_rest(self) -> Campaign:
        """The campaign, once no hand that it has held can come back into play."""
        async with self.lock:
            if self.campaign.state.in_session:
                raise Refused(
                    "The file would hold everyone's hand, so it is offered between sessions."
                )
            if can_resume(self.campaign):
                await self._commit(DEALER, Seal(), None)
                self.wake()
            return self.campaign

    async def _after_a_command(self) -> None:
        """A table with a scripted Dealer answers here."""

    async def _commit(self, seat: Seat, command: Command, command_id: str | None) -> None:
        entry = decide(self.campaign, seat, command, self._chance)
        try:
            await self._write(campaigns.append, self.id, entry, command_id)
        except StoreError:
            # The disk is the truth: this write may have landed, or another writer's may have.
            unseen = campaigns.entries(self._db, self.id, start=entry.number)
            self.campaign = self.campaign.after_all(unseen)
            self.wake()
            raise
        before, self.campaign = self.campaign.state, self.campaign.after(entry)
        if _in_the_room(before) != _in_the_room(self.campaign.state):
            self._rooms.clear()
        if SessionEnded in map(type, entry.facts) and self.kind == "campaign":
            self._back_up()

    def admits(self, holder: Holder) -> bool:
        return holder in self.seating.holders and self.campaign.state.has_seat(holder.seat)

    def wake(self) -> None:
        self._rooms.clear()
        self.seating.wake()

    def seats_changed(self) -> None:
        self.seating.reread()
        self.wake()

    def documents_changed(self, kind: DocumentKind[Any], owner: Seat = "") -> None:
        self.revisions.reread(kind, owner)
        self.story.reread(kind)
        self.campaign = replace(self.campaign, prepared=self.story.prepared)
        self.wake()

    def adventure_changed(self) -> None:
        for kind in (COVER, *PARTS.values()):
            self.documents_changed(kind)

    def frame(self, seat: Seat, reach: Reach = "all") -> Frame:
        if seat not in self._rooms:
            self._rooms[seat] = self._room_for(seat)
        return whole_frame(self._framer.frame_for(self.campaign, seat, reach), self._rooms[seat])

    def _room_for(self, seat: Seat) -> Room:
        state = self.campaign.state
        return Room(
            name=self.name,
            kind=self.kind,
            paused=self.paused,
            seats=self.seating.statuses(state),
            notices=self.seating.notices(state),
            knocks=list(self.knocks.waiting.values()) if seat == DEALER else [],
            whispers=self.revisions.whispers_for(seat),
            revisions=self.revisions.for_seat(seat) | {"story": self.story.revision(state)},
        )


def _in_the_room(state: State) -> object:
    """All that a room takes from the game."""
    return state.shown, [(pc.id, pc.sheet.name) for pc in state.posse.values()]
