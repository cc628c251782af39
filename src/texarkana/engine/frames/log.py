"""The log, as pages of lines for one seat."""

from collections.abc import Sequence

from texarkana.engine.facts import Entry
from texarkana.engine.frames.views import Line, LogPage
from texarkana.engine.frames.wording import words_for
from texarkana.engine.state import State
from texarkana.engine.terms import Seat


class Log:
    """One seat's log. It remembers its last page, since the next one mostly repeats it."""

    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._names: list[str] = []
        self._worded: dict[int, list[Line]] = {}

    def page(self, entries: Sequence[Entry], state: State) -> LogPage:
        names = [pc.sheet.name for pc in state.posse.values()]
        known = self._worded if names == self._names else {}
        self._names = names
        self._worded = {
            entry.number: known[entry.number] if entry.number in known else self._word(entry, state)
            for entry in entries
        }
        first = entries[0].number if entries else 1
        lines = [line for lines in self._worded.values() for line in lines]
        return LogPage(lines, before=first if first > 1 else None)

    def _word(self, entry: Entry, state: State) -> list[Line]:
        worded = (words_for(fact, entry, state, self._seat) for fact in entry.facts)
        return [Line(entry.number, *words) for words in worded if words]
