"""Who holds each seat at one table, and who is there now."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Callable

from texarkana.engine.model.seats import DEALER, SPECTATOR, Seat
from texarkana.engine.model.state import State
from texarkana.server.tables import limits
from texarkana.server.tables.messages import Notice, SeatStatus
from texarkana.server.tables.watching import Watchers
from texarkana.store import tokens
from texarkana.store.database import Database
from texarkana.store.tokens import Holder, SignIn

_POLL_GAP = 10

_EVENTS = {
    "joined": "A device took {} seat.",
    "replaced": "A new device took {} seat, and the old one was signed out.",
    "signed_out": "Devices were signed out of {} seat.",
}


class Seating:
    def __init__(self, db: Database, campaign: str, changed: Callable[[], None]) -> None:
        self._db, self._campaign, self._changed = db, campaign, changed
        self.watchers = Watchers()
        self._polled: dict[Seat, asyncio.TimerHandle] = {}
        self._allowances: dict[Holder, limits.Allowance] = defaultdict(limits.for_a_device)
        self.reread()

    def reread(self) -> None:
        self.holders = set(tokens.holders(self._db, self._campaign))
        self.devices = Counter(holder.seat for holder in self.holders)
        self._sign_ins = tokens.latest_sign_ins(self._db, self._campaign)

    def count_request(self, holder: Holder) -> None:
        if holder.kind != "script":
            self._allowances[holder].spend()

    def polled_by(self, seat: Seat) -> None:
        """A browser with no socket is at the table all the same."""
        if earlier := self._polled.get(seat):
            earlier.cancel()
        self._polled[seat] = asyncio.get_running_loop().call_later(_POLL_GAP, self._gone, seat)
        if not earlier:
            self._changed()

    def _gone(self, seat: Seat) -> None:
        del self._polled[seat]
        self._changed()

    def statuses(self, state: State) -> list[SeatStatus]:
        online = {watcher.holder.seat for watcher in self.watchers.all} | set(self._polled)
        seats = (DEALER, *state.posse, SPECTATOR)
        players = zip(seats, map(state.player_of, seats), strict=True)
        return [SeatStatus(seat, self.devices[own], own in online) for seat, own in players]

    def notices(self, state: State) -> list[Notice]:
        return [_notice(each, state) for each in self._sign_ins if state.has_seat(each.seat)]


def never_held_cards(state: State, seat: Seat) -> bool:
    """A new device is announced so that nobody looks at a hand unseen, and this seat has had none.

    Ask under the table's lock, or a deal could come between the answer and the sign-in.
    """
    player = state.player_of(seat)
    return player in state.posse and not (state.posse[player].has_played or player != seat)


def _notice(sign_in: SignIn, state: State) -> Notice:
    seat = sign_in.seat
    whose = {DEALER: "the Dealer's", SPECTATOR: "a spectator's"}.get(seat)
    text = _EVENTS[sign_in.event].format(whose or f"{state.name_of(state.played_by(seat))}'s")
    return Notice(f"{seat}/{sign_in.serial}", seat, text, sign_in.at)
