"""Whether an adventure can always be played to an ending, by trying all that can happen in it.

A position is a scene, the keywords, the options used and the hour. Keywords and options are bits,
and each is forgotten as soon as nothing that can still be reached would read it.
"""

from collections import deque
from collections.abc import Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from texarkana.engine.model.paths import (
    ALONE,
    Choice,
    Option,
    PreparedTest,
    Temptation,
    Upshot,
    label_of,
    stays_open,
    upshots_of,
)
from texarkana.engine.model.story import Adventure, Scene

MAX_STEPS = 750_000
"""Each is one outcome, weighed in one position. Our own adventure takes under half."""
_STEPS_FOR_A_POSITION = 5
"""A new one costs that much more to keep."""


class TooManySteps(Exception):
    """It would take more than MAX_STEPS."""


class Step(NamedTuple):
    """Something that happened on the way to a position."""

    verb: str
    label: str = ""


class Position(NamedTuple):
    scene: int
    bits: int
    hour: int


class _Way(NamedTuple):
    """One outcome of one option."""

    step: Step
    option: Option
    needs: int
    unless: int
    own: int
    """The bit that says that the option has been used."""
    gain: int
    lose: int
    to: int | None
    upshot: Upshot


_ALONE, _DEADLINE = 1, 2
_LOST_HOUR, _COMPANY = Step("losing an hour"), Step("someone comes or goes")


class Search:
    def __init__(self, adventure: Adventure) -> None:
        self._scenes, self._hours = adventure.scenes, len(adventure.clock)
        self._places = {scene.title: n for n, scene in enumerate(adventure.scenes)}
        self._deadline = self._places.get(adventure.deadline) if adventure.clock else None
        self._steps = 0
        self._bits: dict[object, int] = {ALONE: _ALONE, None: _DEADLINE}
        self._ways = self._ways_that_matter()
        self._mattering = {id(way.option) for ways in self._ways for way in ways}
        self._remembered = self._still_read()
        self.came_from: dict[Position, tuple[Position, Step] | None] = {}
        self.opened: set[int] = set()
        """The `id` of each option that was found open."""
        self._leading_to: dict[Position, list[Position]] = {}
        self._goes_on: set[Position] = set()
        start = self._places[adventure.first_scene]
        self._explore([self._entering(start, bits, 0) for bits in (0, _ALONE)])

    def matters(self, option: Option) -> bool:
        return id(option) in self._mattering

    def stuck(self) -> Position | None:
        """The nearest position from which no ending can be reached. A dead end comes first."""
        safe = {each for each in self.came_from if self._scenes[each.scene].ending}
        waiting = list(safe)
        while waiting:
            earlier = [e for e in self._leading_to.get(waiting.pop(), ()) if e not in safe]
            safe.update(earlier)
            waiting += earlier
        lost = [each for each in self.came_from if each not in safe]
        return min(lost, key=self._goes_on.__contains__, default=None)

    def route_to(self, position: Position) -> tuple[list[Step], bool]:
        """The steps that lead there, and whether the posse sets out as one PC."""
        steps = []
        while earlier := self.came_from[position]:
            position, step = earlier
            steps.append(step)
        return steps[::-1], bool(position.bits & _ALONE)

    def _explore(self, starts: list[Position]) -> None:
        self.came_from = dict.fromkeys(starts)
        waiting = deque(self.came_from)
        while waiting:
            here = waiting.popleft()
            for there, step, sure in self._moves(here):
                if sure and there != here:
                    self._leading_to.setdefault(there, []).append(here)
                    self._goes_on.add(here)
                if there not in self.came_from:
                    self.came_from[there] = here, step
                    waiting.append(there)
                    self._spend(_STEPS_FOR_A_POSITION)
            self._spend(len(self._ways[here.scene]) + 2)

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > MAX_STEPS:
            raise TooManySteps

    def _moves(self, here: Position) -> Iterator[tuple[Position, Step, bool]]:
        """Each with whether players can count on being able to make it."""
        scene, bits, hour = here
        if self._scenes[scene].ending:
            return
        ways = [w for w in self._ways[scene] if bits & w.needs == w.needs and not bits & w.unless]
        forced = next((w.option for w in ways if getattr(w.option, "forced", False)), None)
        for way in ways:
            tempting = isinstance(way.option, Temptation)
            if forced and way.option is not forced and not tempting:
                continue
            self.opened.add(id(way.option))
            upshot, first = way.upshot, not bits & way.own
            paid = first and isinstance(upshot, Choice) and bool(upshot.costs)
            after, sure = (bits | way.gain | way.own) & ~way.lose, not (paid or tempting)
            # The last PC who can act loses an hour in place of sitting out.
            sits, alone = first and upshot.sit_out, bool(bits & _ALONE)
            yield self._after(here, after, upshot.time + (sits and alone), way.to), way.step, sure
            if sits and not alone:
                yield self._after(here, after, upshot.time + 1, way.to), way.step, False
        if self._remembered[scene] & _ALONE:
            yield Position(scene, bits ^ _ALONE, hour), _COMPANY, False
        if not forced:
            yield self._after(here, bits, 1, None), _LOST_HOUR, False

    def _after(self, here: Position, bits: int, hours: int, to: int | None) -> Position:
        scene, hour = here.scene if to is None else to, here.hour + hours
        late = hours and hour >= self._hours and not self._scenes[scene].ending
        if late and self._deadline is not None and not bits & _DEADLINE:
            scene = self._deadline
        return self._entering(scene, bits, hour)

    def _entering(self, scene: int, bits: int, hour: int) -> Position:
        bits |= _DEADLINE * (scene == self._deadline)
        counting = self._deadline is not None and not bits & _DEADLINE
        if self._scenes[scene].ending:
            return Position(scene, 0, 0)
        return Position(
            scene, bits & self._remembered[scene], min(hour, self._hours - 1) * counting
        )

    def _bit(self, *things: object) -> int:
        return sum({self._bits.setdefault(each, 1 << len(self._bits)) for each in things})

    def _ways_that_matter(self) -> list[list[_Way]]:
        """An option matters if it leads on, takes time, or changes what one that matters reads."""
        ways = [[*self._ways_in(n, scene)] for n, scene in enumerate(self._scenes)]
        read, kept = 0, set[int]()
        while more := [
            way
            for own in ways
            for way in own
            if way.own not in kept and (_moves_on(way.upshot) or (way.gain | way.lose) & read)
        ]:
            self._spend(sum(map(len, ways)))
            for way in more:
                kept.add(way.own)
                read |= way.needs | way.unless
        return [[way for way in own if way.own in kept] for own in ways]

    def _ways_in(self, place: int, scene: Scene) -> Iterator[_Way]:
        options: tuple[Option, ...] = (*scene.choices, *scene.tests, *scene.temptations)
        for number, option in enumerate(() if scene.ending else options):
            own, needs, unless = self._bit((place, number)), option.needs, option.unless
            closed_by = self._bit(*unless) | (0 if stays_open(option) else own)
            for upshot, verb in zip(upshots_of(option), _verbs(option), strict=True):
                step, to = Step(verb, label_of(option)), self._places.get(upshot.to)
                gain, lose = self._bit(*upshot.gain), self._bit(*upshot.lose)
                yield _Way(step, option, self._bit(*needs), closed_by, own, gain, lose, to, upshot)

    def _still_read(self) -> list[int]:
        """For each scene, all that it or any that it leads to can read."""
        read = [reduce(or_, map(_read_by, ways), _DEADLINE) for ways in self._ways]
        onward = [{way.to for way in ways} | {self._deadline} for ways in self._ways]
        while True:
            self._spend(sum(map(len, onward)))
            wider = [
                reduce(or_, (read[each] for each in later if each is not None), own)
                for own, later in zip(read, onward, strict=True)
            ]
            if wider == read:
                return read
            read = wider


def _read_by(way: _Way) -> int:
    first_time_counts = bool(way.upshot.costs or way.upshot.sit_out)
    return way.needs | way.unless | way.own * first_time_counts | _ALONE * way.upshot.sit_out


def _moves_on(upshot: Upshot) -> bool:
    return bool(upshot.to or upshot.time or upshot.sit_out)


def _verbs(option: Option) -> tuple[str, ...]:
    if isinstance(option, PreparedTest):
        return "succeeding at", "failing"
    return ("choosing",) if isinstance(option, Choice) else ("resisting", "giving in to")
