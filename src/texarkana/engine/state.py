"""Everything about a campaign at one instant, secrets included. Never send it to a seat.

Only `apply.py` changes a state. It assigns to the fields of the three records here and never
alters a collection in place, which is what lets `State.copy` be shallow and cheap.
"""

from msgspec import Struct
from msgspec.structs import replace

from texarkana.engine.cards import DECK, Card
from texarkana.engine.errors import Refused
from texarkana.engine.ledger import Page, Standing
from texarkana.engine.sheet import Sheet
from texarkana.engine.terms import (
    DEAD,
    DEALER,
    SPECTATOR,
    Demand,
    Epilogue,
    FlippedCard,
    Harm,
    Mark,
    Moment,
    Outcome,
    Reveal,
    Seat,
    Settings,
    Step,
    Terms,
    Wager,
)
from texarkana.engine.text import fold


class PC(Struct):
    id: Seat
    sheet: Sheet
    will: int
    """C3: the hand, plus a played card until it is replaced or burned."""
    grit: int
    coin: int
    luck: int
    injuries: int = 0
    hand: tuple[Card, ...] = ()
    used: tuple[str, ...] = ()
    overcome: tuple[str, ...] = ()
    statuses: tuple[str, ...] = ()
    present: bool = False
    dealt_in: bool = False
    """Has been present at some time in this session."""
    has_played: bool = False
    asking: str | None = None
    demand: Demand | None = None
    epilogue: Epilogue | None = None

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def dead(self) -> bool:
        return DEAD in self.statuses

    @property
    def standing(self) -> Standing:
        return Standing(self.will, self.luck, self.coin, self.grit, self.injuries, self.statuses)

    def mark_of(self, name: str) -> Mark:
        return mark_of(name, self.used, self.overcome)


def mark_of(name: str, used: tuple[str, ...], overcome: tuple[str, ...]) -> Mark:
    return "overcome" if name in overcome else "used" if name in used else "ready"


class Cardplay(Struct):
    """One test. Its id is the number of the entry that opened it."""

    id: int
    pc: Seat
    terms: Terms
    difficulty: int
    woe: int
    step: Step = "play"
    pointed_out: tuple[str, ...] = ()
    wager: Wager | None = None
    disallowed_after_card: bool = False
    card: Card | None = None
    flips: tuple[FlippedCard, ...] = ()
    reveal: Reveal | None = None
    burned: bool = False
    peeked: tuple[Card, ...] = ()

    @property
    def on_table(self) -> tuple[Card, ...]:
        if self.reveal or not self.card:
            return ()
        return (self.card, *(flip.card for flip in self.flips))

    @property
    def won(self) -> bool:
        return self.reveal is not None and self.reveal.outcome == "success"


class State(Struct):
    settings: Settings = Settings()
    posse: dict[Seat, PC] = {}
    session: int = 0
    in_session: bool = False
    ended: bool = False
    woe: int = 0
    """Includes hidden Woe until it is paid, so this is the pool as the players see it (W3)."""
    deck: tuple[Card, ...] = DECK
    discard: tuple[Card, ...] = ()
    test: Cardplay | None = None
    last_test: Cardplay | None = None
    """The latest finished test of this session."""
    latest_outcome: Outcome | None = None
    foes: dict[str, Harm] = {}
    """The harm done to each foe so far, by folded name."""
    ledger: tuple[Page, ...] = ()

    @property
    def moment(self) -> Moment:
        if self.test:
            return self.test.step
        return "between_tests" if self.in_session else "between_sessions"

    @property
    def spendable_woe(self) -> int:
        """W3: the pool less the Woe set aside. Only the Dealer may know it."""
        return self.woe - (self.test.woe if self.test and not self.test.reveal else 0)

    @property
    def present(self) -> list[PC]:
        return [pc for pc in self.posse.values() if pc.present]

    def has_seat(self, seat: Seat) -> bool:
        return seat in self.posse or seat in (DEALER, SPECTATOR)

    def name_of(self, seat: Seat) -> str:
        if seat in self.posse:
            return self.posse[seat].name
        return {DEALER: "Dealer", SPECTATOR: "Spectator"}.get(seat, "A former PC")

    def pc_named(self, name: str) -> PC:
        # Offers spell names exactly, and that is much quicker to match.
        for pc in self.posse.values():
            if pc.sheet.name == name:
                return pc
        for pc in self.posse.values():
            if fold(pc.name) == fold(name):
                return pc
        raise Refused(f"There is no PC called '{name}'.")

    def seat_named(self, name: str) -> Seat:
        return fold(name) if fold(name) in (DEALER, SPECTATOR) else self.pc_named(name).id

    def copy(self) -> "State":
        posse = {seat: replace(pc) for seat, pc in self.posse.items()}
        return replace(self, posse=posse, test=self.test and replace(self.test))
