"""All that the automatic Dealer can see: its own frame, and the adventure. It sees no card."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from texarkana.engine.model import commands as c
from texarkana.engine.model.paths import Option, PreparedTest
from texarkana.engine.model.progress import Pickable
from texarkana.engine.model.sheet import CardWords
from texarkana.engine.model.story import Adventure, Cover, Scene, options_of
from texarkana.engine.text import find
from texarkana.views.outcomes import is_open
from texarkana.views.shapes import GameFrame, PcView

Names = tuple[str, ...]


class Script(NamedTuple):
    adventure: Adventure
    cards: Sequence[CardWords]
    evenings: Mapping[str, Cover] | None
    """Those that could follow, as `evening` and `reckoning`. None where nothing follows."""


class Sight:
    def __init__(self, frame: GameFrame, script: Script, chance: Random) -> None:
        assert frame.path
        assert frame.memory
        self.frame, self.path, self.memory = frame, frame.path, frame.memory
        self.script, self.adventure, self.chance = script, script.adventure, chance
        self.scene = script.adventure.scene_called(frame.scene) or Scene("")
        self.options = options_of(self.scene)
        self.posse = {pc.id: pc for pc in frame.posse}
        self.present = [pc for pc in frame.posse if pc.present]
        self.able = [pc for pc in self.present if pc.able]

    @property
    def open_options(self) -> dict[str, Option]:
        return {key: each for key, each in self.options.items() if is_open(key, each, self.path)}

    def presenting(self, picks: Sequence[Pickable]) -> c.Command | None:
        """Nothing, if they are on the table already: the move is then the players'."""
        unchanged = tuple(picks) == self.memory.picks and not self.memory.chosen
        return None if unchanged else c.Present(tuple(picks))

    def flaws_in(self, test: PreparedTest, pcs: Sequence[PcView]) -> tuple[Names, Names]:
        """A3: those that the test lists, and all that can be resisted: once a session, any."""
        own = [(pc.id, flaw) for pc in pcs for flaw in (pc.sheet.flaws if pc.sheet else ())]
        listed = tuple(flaw for _, flaw in own if find(flaw, test.flaws))
        spent = [flaw for pc, flaw in own if pc in self.memory.resisted_unasked]
        others = tuple(flaw for _, flaw in own if flaw not in spent)
        return listed, listed + others
