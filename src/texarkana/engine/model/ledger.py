"""S2: the Posse Ledger, a page a session. All of it is public."""

from typing import Literal

from msgspec import Struct

from texarkana.engine.model.pc import Standing
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.wager import Wager


class SettledWager(Struct, frozen=True):
    test: int
    pc: Seat
    wager: Wager
    won: bool
    scene: str = ""
    """The id of the scene that it came up in."""
    attempt: str = ""
    """Or the lure."""
    option: str = ""
    touched: bool = False
    """A3: was it among the Flaws that the test pointed out?"""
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
    stakes_lost: tuple[tuple[Seat, str], ...] = ()
