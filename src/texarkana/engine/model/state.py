"""Everything about a campaign at one instant, secrets included. Never send it to a seat.

Only `apply.py` changes a state. It assigns to the fields of a State, PC, Round or Cardplay
and never alters a collection in place, which lets `State.copy` be shallow and cheap.
"""

from msgspec import Struct
from msgspec.structs import replace

from texarkana.engine.errors import Refused
from texarkana.engine.model.cardplay import Cardplay, Outcome, Round
from texarkana.engine.model.cards import DECK, Card
from texarkana.engine.model.fight import Harm, Opponent
from texarkana.engine.model.ledger import Page
from texarkana.engine.model.npc import FIRST
from texarkana.engine.model.paths import ALONE
from texarkana.engine.model.pc import PC
from texarkana.engine.model.progress import NOT_BEGUN, Chosen, Pickable, Progress
from texarkana.engine.model.seats import DEALER, SPECTATOR, Seat
from texarkana.engine.model.settings import Settings
from texarkana.engine.model.story import Part, Sign
from texarkana.engine.model.waiting import Order, Question
from texarkana.engine.steps import STEPS, Moment, Stage
from texarkana.engine.text import fold

_NAMES = {DEALER: "Dealer", SPECTATOR: "Spectator"}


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
    round: Round | None = None
    """It stays on show once it is over, until the next test."""
    harm: dict[str, Harm] = {}
    """What tests have done to each foe so far, by id."""
    foes: dict[str, Opponent] = {}
    """Those on the table, by id."""
    foes_named: dict[str, Opponent] = {}
    """By each name that a fact has called one, so that views can give the name it has now."""
    acted: tuple[Seat, ...] = ()
    scene: Part | None = None
    spotlight: Part | Sign | None = None
    """What has the stage, in front of the scene."""
    stage: Stage = "scene"
    shown: tuple[Part, ...] = ()
    passages: tuple[str, ...] = ()
    """Those that followed the scene's own words when it was entered."""
    narration: tuple[str, ...] = ()
    """The words of the latest outcome."""
    adventure: str = ""
    """The id of the one whose scene, outcome or sign came last."""
    progress: dict[str, Progress] = {}
    """By adventure."""
    picks: tuple[Pickable, ...] = ()
    chosen: Chosen | None = None
    """A pick that the automatic Dealer has yet to answer."""
    ledger: tuple[Page, ...] = ()
    questions: tuple[Question, ...] = ()
    orders: tuple[Order, ...] = ()

    @property
    def moment(self) -> Moment:
        if self.test:
            return self.test.step
        if self.queue:
            return "round"
        return "between_tests" if self.in_session else "between_sessions"

    @property
    def queue(self) -> dict[Seat, Cardplay]:
        """K: the tests of a round whose turn has not come."""
        return self.round.queue if self.round else {}

    def test_of(self, pc: Seat) -> Cardplay | None:
        """The test that a PC is in, or is waiting for in a round."""
        return self.test if self.test and self.test.pc == pc else self.queue.get(pc)

    @property
    def tests_on_show(self) -> list[Cardplay]:
        """The latest comes first."""
        finished = self.round.settled[::-1] if self.round else ()
        return [test for test in (self.test, *(finished or [self.last_test])) if test]

    @property
    def mover(self) -> Seat:
        return self.test.pc if self.test and STEPS[self.test.step].mover == "player" else DEALER

    @property
    def awaited(self) -> str:
        """Such as "Ada to play a card"."""
        assert self.test
        mover = "the Dealer" if self.mover == DEALER else self.name_of(self.mover)
        return f"{mover} to {STEPS[self.test.step].awaited}"

    @property
    def spendable_woe(self) -> int:
        """W3: the pool less the Woe set aside. Only the Dealer may know it."""
        hidden = self.test.woe if self.test and not self.test.reveal else 0
        return self.woe - hidden - sum(test.woe for test in self.queue.values())

    @property
    def present(self) -> list[PC]:
        return [pc for pc in self.posse.values() if pc.present]

    @property
    def path(self) -> Progress:
        return self.progress.get(self.adventure or FIRST, NOT_BEGUN)

    def keywords_with(self, held: tuple[str, ...]) -> tuple[str, ...]:
        """Between sessions, it goes by those who would be dealt in."""
        playing = self.present or [pc for pc in self.posse.values() if not (pc.dead or pc.draft)]
        return (*held, ALONE) if len(playing) == 1 else held

    @property
    def automatic(self) -> bool:
        return self.settings.dealer == "automatic"

    def has_shown(self, part: Part) -> bool:
        return any(each.id == part.id and each.kind == part.kind for each in self.shown)

    def player_of(self, seat: Seat) -> Seat:
        """A player is known by the seat of their first PC."""
        return (self.posse[seat].player or seat) if seat in self.posse else seat

    def played_by(self, player: Seat) -> Seat:
        """The one who is present, or else their earliest who lives, or else their last."""
        if player not in self.posse or self.posse[player].present:
            return player
        own = [pc for pc in self.posse.values() if player in (pc.id, pc.player)]
        living = sorted((pc for pc in own if not pc.dead), key=lambda pc: not pc.present)
        return (living or own[-1:])[0].id

    def card_is_owed_to(self, pc: Seat) -> bool:
        """C3: their played card has left the hand, and still counts as Will."""
        test = self.test
        return bool(test and test.pc == pc and STEPS[test.step].owes_card and not test.burned)

    def asked(self, kind: str) -> list[Question]:
        return [each for each in self.questions if each.kind == kind]

    def has_seat(self, seat: Seat) -> bool:
        return seat in self.posse or seat in (DEALER, SPECTATOR)

    def name_of(self, seat: Seat) -> str:
        if seat in self.posse:
            return self.posse[seat].name
        return _NAMES.get(seat, "A former PC")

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
        return seat if (seat := fold(name)) in (DEALER, SPECTATOR) else self.pc_named(name).id

    def copy(self) -> "State":
        posse = {seat: replace(pc) for seat, pc in self.posse.items()}
        test, round_ = self.test and replace(self.test), self.round and self.round.copy()
        return replace(self, posse=posse, test=test, round=round_)
