"""S2: the Posse Ledger, a page a session. All of it is public."""

from typing import Literal

from msgspec import Struct

from texarkana.engine.model.pc import Standing
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.wager import Wager

SCENES_RECALLED, LINES_RECALLED = 20, 8
"""How many of a session's scenes, and of the lines added to its story, the recap is given."""


class SettledWager(Struct, frozen=True):
    test: int
    pc: Seat
    wager: Wager
    won: bool
    scene: str = ""
    """The id of the scene that it came up in."""
    attempt: str = ""
    """Or the lure."""
    story: str = ""
    consequence: str = ""

    @property
    def has_consequence(self) -> bool:
        """P13: losing to a Flaw that the Dealer invoked costs something in the story too."""
        return self.wager.by_dealer and not self.won


class Page(Struct, frozen=True):
    session: int
    start: dict[Seat, Standing]
    """Everyone who played in this session, as they sat down."""
    end: dict[Seat, Standing] = {}
    wagers: tuple[SettledWager, ...] = ()
    rewards: dict[Seat, Literal["grit", "will"]] = {}
    story: tuple[tuple[Seat, str], ...] = ()
    """The latest lines that were added to the story, each with who added it."""
    scenes: tuple[str, ...] = ()
