"""The log, as pages of lines."""

from collections.abc import Sequence
from typing import NamedTuple

from texarkana.engine.campaign import Campaign
from texarkana.engine.model.facts import Entry, Said, confidant
from texarkana.engine.model.seats import SPECTATOR, Seat
from texarkana.views.records.wording import words_for
from texarkana.views.shapes import Line, LogPage


class _Worded(NamedTuple):
    """One entry's lines."""

    public: list[Line]
    in_full: list[tuple[int, Seat, Line]]
    """For each line that one seat is told more of: its place, that seat, and what it reads."""


class Log:
    """It remembers its last page, since the next one mostly repeats it."""

    def __init__(self) -> None:
        self._basis: object = None
        self._worded: dict[int, _Worded] = {}
        self._public = LogPage([], None)
        self._in_full: dict[Seat, list[tuple[int, Line]]] = {}

    def turn_to(self, entries: Sequence[Entry], campaign: Campaign) -> "Log":
        # A rename or an undo changes how older lines read.
        state = campaign.state
        names = [pc.sheet.name for pc in state.posse.values()]
        basis = names, campaign.undone, campaign.prepared, state.shown, state.foes
        known = self._worded if basis == self._basis else {}
        self._basis = basis
        self._worded = {e.number: known.get(e.number) or _worded(e, campaign) for e in entries}
        lines: list[Line] = []
        self._in_full = {}
        for public, in_full in self._worded.values():
            for place, seat, line in in_full:
                self._in_full.setdefault(seat, []).append((len(lines) + place, line))
            lines += public
        first = next(iter(self._worded), 1)
        self._public = LogPage(lines, before=first if first > 1 else None)
        return self

    def page_for(self, seat: Seat) -> LogPage:
        if seat not in self._in_full:
            return self._public
        lines = self._public.lines.copy()
        for place, line in self._in_full[seat]:
            lines[place] = line
        return LogPage(lines, self._public.before)


def _worded(entry: Entry, campaign: Campaign) -> _Worded:
    worded = _Worded([], [])
    standing = [fact for _, fact in campaign.standing([entry])]
    for fact in entry.facts:
        undone = fact not in standing
        if undone and fact.nature.reveals == "story":
            continue
        if words := words_for(fact, entry, campaign, SPECTATOR):
            if (seat := confidant(fact)) and (more := words_for(fact, entry, campaign, seat)):
                worded.in_full.append((len(worded.public), seat, Line(entry.number, *more, undone)))
            worded.public.append(Line(entry.number, *words, undone, isinstance(fact, Said)))
    return worded
