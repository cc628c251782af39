"""A campaign as of one entry: its state, and as much of its past as play still needs."""

from collections.abc import Iterable, Iterator

from msgspec import Struct, field
from msgspec.structs import replace

from texarkana.engine.apply import apply
from texarkana.engine.model import facts as f
from texarkana.engine.model.prepared import Prepared
from texarkana.engine.model.state import State
from texarkana.engine.model.story import Cover, Part, PartKind, Sign, public_title

RECENT_ENTRIES = 12
_NOTHING = Prepared()
_OPENINGS = (f.Opened, f.RoundOpened)


Trail = tuple[tuple[f.Entry, f.Fact], ...]
"""What one test changed, in order."""


class Checkpoint(Struct, frozen=True):
    """The table just before a test or a round was opened."""

    opened: f.Opened | f.RoundOpened
    state: State
    trails: dict[int, Trail]
    turns: tuple[int, ...] = ()
    """The ids of a round's tests."""

    @property
    def test(self) -> int:
        return self.opened.test


class Undone(Struct, frozen=True):
    """The numbers of the entries that no longer stand."""

    taken_back: frozenset[int] = frozenset()
    rewound: frozenset[int] = frozenset()
    retracted: frozenset[int] = frozenset()


class Campaign(Struct, frozen=True):
    state: State = field(default_factory=State)
    length: int = 0
    """How many entries there are."""
    prompt: int = 0
    """The latest entry that moved play on. A tap made before it answers an old question."""
    recent: tuple[f.Entry, ...] = ()
    trails: dict[int, Trail] = {}
    """By id, for each test that is still on show."""
    previous: "Campaign | None" = None
    """What taking back the latest entry would restore."""
    checkpoints: tuple[Checkpoint, ...] = ()
    writing: tuple[tuple[int, f.Fact], ...] = ()
    """Written since the first checkpoint, each with its entry's number."""
    deck_seen: int = 0
    """The latest entry that showed anyone a card from the deck."""
    undone: Undone = Undone()
    lines: tuple[int, ...] = ()
    """The entries that added a line to the story."""
    session_ends: tuple[int, ...] = ()
    rewritten: int = 0
    """The latest entry that changed the records, and added no line to the log."""
    prepared: Prepared = _NOTHING
    """Whoever keeps the documents keeps this up to date. No entry changes it."""

    @property
    def in_play(self) -> str:
        """The adventure that was played last, or else the first that has a title."""
        if self.state.adventure in self.prepared.of("adventure"):
            return self.state.adventure
        known = self.prepared.adventures
        if self.state.adventure in known:
            return self.state.adventure
        return next((id_ for id_, cover in known.items() if cover.title), next(iter(known)))

    @property
    def cover(self) -> Cover:
        return self.prepared.of("adventure").get(self.in_play) or Cover()

    def named(self, kind: PartKind, title: str) -> Part | None:
        return self.prepared.named(kind, title, self.in_play)

    def title_shown(self, part: Part | None) -> str:
        """Its present title. Empty if it has been deleted, or the players are not to have it."""
        written = self.prepared.of(part.kind).get(part.id) if part else None
        return public_title(written) if part and written and self.state.has_shown(part) else ""

    @property
    def scene(self) -> Part | None:
        return self.state.scene if self.title_shown(self.state.scene) else None

    @property
    def spotlight(self) -> Part | Sign | None:
        shown = self.state.spotlight
        return shown if isinstance(shown, Sign) or self.title_shown(shown) else None

    def standing(self, entries: Iterable[f.Entry]) -> Iterator[tuple[f.Entry, f.Fact]]:
        """The facts of these entries that have not been undone."""
        for entry in entries:
            rewound = entry.number in self.undone.rewound
            gone = entry.number in self.undone.taken_back or entry.number in self.undone.retracted
            for fact in () if gone else entry.facts:
                if not rewound or fact.nature.on_rewind == "kept":
                    yield entry, fact

    def after_all(self, entries: Iterable[f.Entry]) -> "Campaign":
        campaign = self
        for entry in entries:
            campaign = campaign.after(entry)
        return campaign

    def after(self, entry: f.Entry) -> "Campaign":
        """The campaign one entry later. This one is left as it was."""
        previous: Campaign | None = replace(self, previous=None, prepared=_NOTHING)
        match entry.facts:
            case (f.TakenBack(), *orders):
                later, previous = self._taken_back()._with(orders), None
                # Taking back what moved nothing on, such as a card face down, voids nobody's tap.
                if later.prompt != self.prompt:
                    later = replace(later, prompt=entry.number)
            case (f.Rewound() as rewound, *orders):
                later = replace(self._rewound(rewound)._with(orders), prompt=entry.number)
            case _:
                later = self._played(entry)
        recent = (*self.recent[1 - RECENT_ENTRIES :], entry)
        return replace(
            later, length=entry.number, recent=recent, previous=previous, prepared=self.prepared
        )

    def _played(self, entry: f.Entry) -> "Campaign":
        before, state = self.state, self.state.copy()
        checkpoints, writing, deck_seen = self.checkpoints, self.writing, self.deck_seen
        trails = dict(self.trails)
        for fact in entry.facts:
            if state.test and "result" in fact.nature.told_in:
                trails[state.test.id] = (*trails.get(state.test.id, ()), (entry, fact))
            apply(state, fact)
            if fact.nature.reveals == "deck_cards":
                deck_seen = entry.number
            elif isinstance(fact, _OPENINGS):
                checkpoints += (Checkpoint(fact, before, self.trails),)
            elif isinstance(fact, f.TurnCame):
                *earlier, point = checkpoints
                checkpoints = (*earlier, replace(point, turns=(*point.turns, fact.test)))
            elif fact.nature.on_rewind == "kept" and checkpoints:
                writing += ((entry.number, fact),)
        if not state.in_session:
            checkpoints, writing = (), ()

        test_moved = state.test != before.test or state.last_test is not before.last_test
        # An entry that leaves the test as it was is somebody else's business.
        on_show = [test.id for test in state.tests_on_show]
        trails = {id_: trails.get(id_, ()) for id_ in on_show} if test_moved else self.trails
        moved = test_moved or state.moment != before.moment
        moved |= state.automatic and state.scene != before.scene
        return replace(
            self._noting(entry),
            state=state,
            prompt=entry.number if moved else self.prompt,
            trails=trails,
            checkpoints=checkpoints,
            writing=writing,
            deck_seen=deck_seen,
        )

    def _noting(self, entry: f.Entry) -> "Campaign":
        """What is known by an entry's number, which the state does not have."""
        for fact in entry.facts:
            if isinstance(fact, f.Said):
                return replace(self, lines=(*self.lines, entry.number))
            if isinstance(fact, f.SessionEnded):
                return replace(self, session_ends=(*self.session_ends, entry.number))
            if isinstance(fact, f.LineRetracted):
                retracted = self.undone.retracted | {fact.entry}
                undone = replace(self.undone, retracted=retracted)
                return replace(self, undone=undone, rewritten=entry.number)
            if isinstance(fact, f.RecapWritten):
                return replace(self, rewritten=entry.number)
        return self

    def _with(self, facts: Iterable[f.Fact]) -> "Campaign":
        state = self.state.copy()
        for fact in facts:
            apply(state, fact)
        return replace(self, state=state)

    def _taken_back(self) -> "Campaign":
        assert self.previous
        undone = self.previous.undone
        undone = replace(undone, taken_back=undone.taken_back | {self.length})
        return replace(self.previous, undone=undone)

    def _rewound(self, fact: f.Rewound) -> "Campaign":
        index = [each.opened.test for each in self.checkpoints].index(fact.test)
        earlier, point = self.checkpoints[:index], self.checkpoints[index]
        kept = (written for number, written in self.writing if number > fact.test)
        state = replace(self, state=point.state)._with(kept).state
        if fact.deck is not None:
            state.deck = fact.deck
        rewound = self.undone.rewound.union(range(fact.test, self.length + 1))
        undone = replace(self.undone, rewound=rewound)
        return replace(self, state=state, trails=point.trails, checkpoints=earlier, undone=undone)
