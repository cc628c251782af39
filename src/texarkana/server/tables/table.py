"""A campaign in play: it takes commands one at a time, and wakes those who watch it."""

import asyncio
import time
from collections import deque
from functools import partial
from typing import Any

from msgspec.structs import replace

from texarkana.automatic import Answer, AutomaticDealer
from texarkana.engine.campaign import Campaign
from texarkana.engine.chance import SYSTEM, Chance, Shuffler
from texarkana.engine.checks.verdict import require_complete
from texarkana.engine.decide import decide
from texarkana.engine.errors import Malformed, Refused, TexarkanaError
from texarkana.engine.model.commands import Command, Configure, Seal, Skip, read_command
from texarkana.engine.model.facts import Entry, SessionEnded
from texarkana.engine.model.prepared import Shelves
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.rules.undo import can_resume
from texarkana.server.tables import limits, practice
from texarkana.server.tables.computer import Computer
from texarkana.server.tables.knocks import Knocks
from texarkana.server.tables.messages import Frame, Room, Seated, whole_frame
from texarkana.server.tables.revisions import Revisions
from texarkana.server.tables.seating import Seating
from texarkana.server.tables.story import Story
from texarkana.server.tables.writer import Writer
from texarkana.store import adventures, campaigns, switches
from texarkana.store.campaigns import Listing
from texarkana.store.database import Database, StoreError
from texarkana.store.kinds import PARTS, DocumentKind
from texarkana.store.tokens import Holder
from texarkana.views.frame import Framer
from texarkana.views.offers import Reach

_FORMS_OPEN = 8


class LiveTable:
    def __init__(self, db: Database, write: Writer, listing: Listing, computer: Computer) -> None:
        """Reads the whole campaign, so call it off the event loop."""
        self.id, self.name, self.kind = listing.id, listing.name, listing.kind
        self.story = Story(db, self.id)
        self.campaign = replace(campaigns.load(db, self.id), prepared=self.story.prepared)
        self.seating = Seating(db, self.id, self.wake)
        self.knocks = Knocks(self.wake)
        self.pictures_in_forms: deque[str] = deque(maxlen=_FORMS_OPEN)
        """The latest that were sent, which a form may not have saved yet."""
        self.revisions = Revisions(db, self.id)
        self.paused = switches.is_paused(db, self.id)
        self.last_used = time.monotonic()
        self.lock = asyncio.Lock()
        self._db, self._write, self._computer = db, write, computer
        practising = self.kind == "practice"
        self._chance: Chance = practice.deck() if practising else Shuffler()
        self._dealer = AutomaticDealer(
            self.story.adventure, self.story.cards, SYSTEM, goes_on=not practising
        )
        self._framer = Framer()
        self._rooms: dict[Seat, Room] = {}
        """Few commands change them, so they are kept until something does."""

    async def obey(self, holder: Holder, fields: dict[str, Any]) -> bool:
        """Carries out a command as it was sent, with its `id` and `prompt`. False for a repeat."""
        command_id, prompt = fields.pop("id", None), fields.pop("prompt", None)
        if not isinstance(command_id, str) or not 0 < len(command_id) <= limits.COMMAND_ID:
            raise Malformed(
                f"A command needs an 'id': unique text, up to {limits.COMMAND_ID} characters."
            )
        if not isinstance(prompt, str | None):
            raise Malformed("'prompt' must be text, copied from a frame.")
        command = read_command(fields)
        return await self.submit(self.seat_of(holder), command, command_id, prompt, holder)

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
                if self.paused and command not in (Skip(), Configure(dealer="human")):  # A11
                    raise Refused("The table is paused.")
                if prompt is not None and prompt != str(self.campaign.prompt):
                    raise Refused("The table moved on before that arrived, so look again.")
                if isinstance(command, Configure) and command.dealer == "automatic":  # A1
                    adventure = self.story.adventure(self.campaign.in_play)
                    await self._computer.aside(partial(require_complete, adventure))
                await self._commit([decide(self.campaign, seat, command, self._chance)], command_id)
            except TexarkanaError:
                # A repeated id always ends up here: if the rules allow it, the database does not.
                if not command_id or not campaigns.has_command(self._db, self.id, seat, command_id):
                    raise
                fresh = False
        self.seating.watchers.wake()
        return fresh

    async def at_rest(self) -> Campaign:
        """The campaign, once no hand that it has held can come back into play."""
        async with self.lock:
            if self.campaign.state.in_session:
                raise Refused(
                    "The file would hold everyone's hand, so it is offered between sessions."
                )
            if can_resume(self.campaign):
                await self._commit([decide(self.campaign, DEALER, Seal(), self._chance)])
                self.wake()
            return self.campaign

    async def let_the_dealer_move(self) -> None:
        """For when no command prompts it: at a new table, and after a pause."""
        async with self.lock:
            await self._commit([])
        self.seating.watchers.wake()

    async def _commit(self, entries: list[Entry], command_id: str | None = None) -> None:
        """The automatic Dealer's whole answer is stored with what it answers, or neither is."""
        before, answer = self.campaign, Answer(self.campaign.after_all(entries), [], {})
        if answer.campaign.state.automatic and not self.paused:
            answer = self._dealer.answer(answer.campaign, self._chance)
        if not (entries := entries + answer.entries):
            return
        try:
            await self._write(_store, self.id, entries, command_id, answer.added)
        except StoreError:
            # The disk is the truth: this write may have landed, or another writer's may have.
            unseen = campaigns.entries(self._db, self.id, start=entries[0].number)
            self.campaign = self.campaign.after_all(unseen)
            self.adventure_changed() if answer.added else self.wake()
            raise
        # A document may have been saved during the write.
        self.campaign = replace(answer.campaign, prepared=self.story.prepared)
        if answer.added:
            self.adventure_changed()
        if _in_the_room(before) != _in_the_room(self.campaign):
            self._rooms.clear()
        ended = any(SessionEnded in map(type, entry.facts) for entry in entries)
        if ended and self.kind == "campaign":
            self._computer.back_up()

    def admits(self, holder: Holder) -> bool:
        """While the automatic Dealer has its seat, no device does."""
        state = self.campaign.state
        displaced = holder.seat == DEALER and state.automatic
        return holder in self.seating.holders and state.has_seat(holder.seat) and not displaced

    def seat_of(self, holder: Holder) -> Seat:
        """A token is a player's, and goes with them from one PC to the next."""
        return self.campaign.state.played_by(holder.seat)

    def seated(self, seat: Seat, token: str) -> Seated:
        state = self.campaign.state
        return Seated(token, self.id, self.name, seat, state.name_of(state.played_by(seat)))

    def keeps_the_door(self, seat: Seat) -> bool:
        """With no person dealing, any player can invite people, and lift the safety card."""
        state = self.campaign.state
        return seat == DEALER or (state.automatic and seat in state.posse)

    def wake(self) -> None:
        self._rooms.clear()
        self.seating.watchers.wake()

    def seats_changed(self) -> None:
        self.seating.reread()
        self.wake()

    def documents_changed(self, kind: DocumentKind[Any], owner: Seat = "") -> None:
        self.revisions.reread(kind, owner)
        self.story.reread(kind)
        self.campaign = replace(self.campaign, prepared=self.story.prepared)
        self.wake()

    def adventure_changed(self) -> None:
        for kind in PARTS.values():
            self.documents_changed(kind)

    def entries_since(self, first: int) -> list[Entry]:
        return campaigns.entries(self._db, self.id, first, self.campaign.length + 1)

    def frame(self, seat: Seat, reach: Reach = "all") -> Frame:
        if seat not in self._rooms:
            self._rooms[seat] = self._room_for(seat)
        return whole_frame(self._framer.frame_for(self.campaign, seat, reach), self._rooms[seat])

    def _room_for(self, seat: Seat) -> Room:
        state = self.campaign.state
        player, story = state.player_of(seat), self.story.revision(self.campaign)
        written = str(self.campaign.rewritten)
        return Room(
            name=self.name,
            kind=self.kind,
            paused=self.paused,
            reachable=self._computer.reachable,
            seats=self.seating.statuses(state),
            notices=self.seating.notices(state),
            knocks=list(self.knocks.waiting.values()) if self.keeps_the_door(seat) else [],
            whispers=self.revisions.whispers_for(player),
            revisions=self.revisions.for_seat(player) | {"story": story, "written": written},
        )


def _store(
    db: Database, campaign: str, entries: list[Entry], command_id: str | None, added: Shelves
) -> None:
    adventures.shelve(db, campaign, added)
    for entry in entries:
        campaigns.append(db, campaign, entry, command_id if entry is entries[0] else None)


def _in_the_room(campaign: Campaign) -> object:
    """All that a room takes from the game."""
    state = campaign.state
    names = [(pc.id, pc.sheet.name) for pc in state.posse.values()]
    return campaign.rewritten, state.shown, state.adventure, state.settings, names
