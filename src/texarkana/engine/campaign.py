"""A campaign as of one entry: its state, and as much of its past as play still needs."""

from collections.abc import Iterable, Iterator

from msgspec import Struct, field
from msgspec.structs import replace

from texarkana.engine.apply import apply
from texarkana.engine.model import facts as f
from texarkana.engine.model.state import State
from texarkana.engine.model.story import Prepared

RECENT_ENTRIES = 12
_NOTHING = Prepared()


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
    prepared: Prepared = _NOTHING
    """Whoever keeps the documents keeps this up to date. No entry changes it."""

    def standing(self, entries: Iterable[f.Entry]) -> Iterator[tuple[f.Entry, f.Fact]]:
        """The facts of these entries that have not been undone."""
        for entry in entries:
            rewound = entry.number in self.undone.rewound
            for fact in () if entry.number in self.undone.taken_back else entry.facts:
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
            elif isinstance(fact, f.Opened | f.RoundOpened):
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
        return replace(
            self,
            state=state,
            prompt=entry.number if test_moved or state.moment != before.moment else self.prompt,
            trails=trails,
            checkpoints=checkpoints,
            writing=writing,
            deck_seen=deck_seen,
        )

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
