"""The shape of a frame. The page's types and the API's documentation are generated from it."""

from typing import Literal

from msgspec import Struct

from texarkana.engine.model.cardplay import FlippedCard, Outcome, Terms
from texarkana.engine.model.cards import Card, Suit
from texarkana.engine.model.commands import Command
from texarkana.engine.model.fight import Harm
from texarkana.engine.model.pc import Demand, Epilogue, Mark, Standing
from texarkana.engine.model.progress import Chosen, Pickable, PickKind
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.settings import Settings
from texarkana.engine.model.sheet import Sheet
from texarkana.engine.model.story import PartKind
from texarkana.engine.model.wager import Wager
from texarkana.engine.model.waiting import Question, QuestionKind
from texarkana.engine.resolutions.common import Sum
from texarkana.engine.steps import Moment, Stage, Step

DescriptorKind = Literal["characteristic", "flaw", "invocation"]
Tone = Literal["plain", "heading", "test", "good", "bad", "woe", "story", "undo"]


class View(Struct, gc=False):
    """Every move makes many, and none is in a cycle, so the collector need not track them."""


class Line(View, omit_defaults=True):
    entry: int
    text: str
    tone: Tone
    undone: bool = False
    added: bool = False
    """Someone added it to the story, so the Dealer can withdraw it."""


class LogPage(View):
    lines: list[Line]
    before: int | None
    """Ask for the lines before this entry to read further back. None at the beginning."""


class Descriptor(Struct, frozen=True):
    """A Characteristic, Flaw or Invocation."""

    name: str
    kind: DescriptorKind
    mark: Mark


class PcView(View):
    id: Seat
    name: str
    worn_name: str
    standing: Standing
    present: bool
    dealt_in: bool
    has_played: bool
    dead: bool
    able: bool
    """Can be tested, or ask to be."""
    draft: bool
    """Still being made, so not yet to be dealt in."""
    descriptors: tuple[Descriptor, ...]
    asking: str | None
    demand: Demand | None
    epilogue: Epilogue | None
    driven: tuple[str, ...]
    """The moments in this session when their Motivation drove them."""
    sheet: Sheet | None
    """Only for that PC's player and the Dealer."""


class Stake(View):
    """What one wager would win and lose in this test."""

    name: str
    win: str
    lose: str


class CardChances(View):
    """Percentages, for each Difficulty from -3 to +3."""

    card: Card
    stand: list[int]
    flip: list[int] | None


class Secret(View):
    difficulty: int
    woe: int


class Result(View):
    outcome: Outcome
    how: Literal["called", "house", "bust"]
    score: Sum | None
    target: Sum | None
    changes: list[Line]
    summary: str


class CardplayView(View):
    id: int
    pc: Seat
    step: Step | None
    """None once the test is over."""
    terms: Terms
    trumps: tuple[Suit, ...]
    modifier: int
    pointed_out: tuple[str, ...]
    wager: Wager | None
    stake: Stake | None
    card: Card | None
    flips: tuple[FlippedCard, ...]
    secret: Secret | None
    """Only for the Dealer, until the reveal."""
    woe_possible: bool
    escalating: bool
    harm: Harm | None
    """What the weapons propose, at the `harm` step."""
    result: Result | None
    burns: bool
    """Does the action itself burn the card?"""
    offering: list[Seat]
    """Those who have offered to help."""
    asks_damage: bool
    """No weapon proposes any, so the Dealer must say."""
    topics: list[str]
    """The help that bears on this step."""


class RoundRow(View):
    pc: Seat
    standing: Literal["choosing", "face_down", "open", "settled", "left_out"]
    test: CardplayView | None


class RoundView(View):
    id: int
    rows: list[RoundRow]
    own_card: Card | None = None
    """Face down, so only for its player."""


class FoeSecret(View):
    damage: int
    injuries: int
    grit: int
    npc: str
    """The id of the NPC whose ratings and weapon they have, if any."""


class FoeView(View):
    name: str
    hurt: bool
    down: bool
    secret: FoeSecret | None = None
    """Only for the Dealer."""


class Spotlight(View):
    kind: PartKind | Literal["sign"]
    title: str
    """For a sign, all of its words."""


class Reply(View):
    label: str
    command: Command


class QuestionView(View):
    """Something for the Dealer to decide. Play does not wait for it."""

    text: str
    replies: list[Reply]
    kind: QuestionKind


class OrderView(View):
    """R: something to move by hand. It stays until the Dealer ticks it off."""

    id: int
    lines: list[str]


class Glance(View):
    """What helps the Dealer to share out the evening."""

    waited_longest: list[Seat]
    never_came_up: dict[Seat, list[str]]


class TriedView(View):
    option: str
    scene: str
    """Its id."""
    won: dict[str, bool]
    """By name."""
    fight: bool
    who: str


class PathView(View):
    """How far the adventure in play has come. Only the Dealer has it."""

    adventure: str
    keywords: tuple[str, ...]
    hour: int
    scenes: int
    """How many have been entered."""
    past_deadline: bool
    used: dict[str, Seat]
    """The options of this scene that have had an outcome, each with its PC."""
    tried: list[TriedView]
    bonus: int
    signs: tuple[str, ...]


class Memory(View):
    """A1: the automatic Dealer keeps nothing of its own, so its frame has all that it needs."""

    picks: tuple[Pickable, ...]
    chosen: Chosen | None
    requests: list[Question]
    tests: dict[Seat, int]
    """How many each PC has taken in this session."""
    last_tested: dict[Seat, int]
    wounds: dict[Seat, int]
    scenes_sat_out: dict[Seat, int]
    tempted: list[Seat]
    resisted_unasked: list[Seat]
    """A3: those who have resisted a Flaw that their test did not touch."""
    lost: dict[int, tuple[Seat, Wager]]
    """The wagers on show that were lost, by test."""


class PickView(View):
    label: str
    kind: PickKind
    hint: str


class ResolutionView(View):
    """What the page's buttons need of the table's resolution. Its points are fetched apart."""

    title: str
    automatic: bool
    flip_hint: str


class Turn(View):
    text: str
    yours: bool


class Telling(View):
    """P13, P14: something that is waiting to be told."""

    test: int
    part: Literal["story", "consequence"]
    text: str
    yours: bool
    question: str = ""
    """For a consequence, what to decline if it will not be written now."""


class PastTest(View):
    id: int
    text: str


class Blocked(View):
    command: Command
    reason: str


class GameFrame(View):
    seat: Seat
    name: str
    role: Literal["dealer", "player", "spectator"]
    prompt: str
    turn: Turn
    session: int
    moment: Moment
    ended: bool
    settings: Settings
    resolution: ResolutionView
    woe: int
    deck: int
    discard: tuple[Card, ...]
    hand: tuple[Card, ...]
    peeked: tuple[Card, ...]
    posse: list[PcView]
    test: CardplayView | None
    """The open test, or else the latest to finish."""
    stakes: list[Stake]
    chances: list[CardChances]
    tellings: list[Telling]
    hints: list[str]
    past_tests: list[PastTest]
    take_back_removes: list[Seat]
    """For the Dealer: the PCs that the latest move added."""
    offers: list[Command]
    """Commands that would be accepted as they stand. Those that take a form carry examples."""
    blocked: list[Blocked]
    log: LogPage
    scene: str = ""
    spotlight: Spotlight | None = None
    """What has been shown, in front of the scene."""
    stage: Stage = "scene"
    orders: list[OrderView] = []
    round: RoundView | None = None
    foes: list[FoeView] = []
    acted: tuple[Seat, ...] = ()
    questions: list[QuestionView] = []
    glance: Glance | None = None
    hour: str = ""
    passages: tuple[str, ...] = ()
    """The words that followed the scene's own."""
    narration: tuple[str, ...] = ()
    """The words of the latest outcome."""
    picks: list[PickView] = []
    path: PathView | None = None
    memory: Memory | None = None
