"""The posse, its counts and marks, and how the table plays."""

from typing import Annotated

from msgspec import Meta

from texarkana.engine.model.bounded import Change, Line, Name
from texarkana.engine.model.facts.base import BaseFact, Nature, Why
from texarkana.engine.model.pc import Count, Mark
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.settings import Settings
from texarkana.engine.model.sheet import Resources, Sheet


class SettingsChanged(BaseFact, frozen=True, tag="settings_changed"):
    nature = Nature("nothing", "kept", secret_of="nobody", told_in=())

    settings: Settings


class PcJoined(BaseFact, frozen=True, tag="pc_joined"):
    nature = Nature("nothing", "kept", secret_of="nobody", told_in=())

    pc: Annotated[Seat, Meta(pattern=r"^pc\d+-\d+$")]
    sheet: Sheet
    resources: Resources
    draft: bool = False
    player: Seat = ""


class SheetChanged(BaseFact, frozen=True, tag="sheet_changed"):
    nature = Nature("nothing", "kept", secret_of="nobody", told_in=())

    pc: Seat
    sheet: Sheet
    resources: Resources | None = None
    renamed: dict[str, str] = {}
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    former_name: Name = ""
    reason: Line = ""
    private: bool = False
    """Only the player's limits changed, which the table is not told."""


class SheetFinished(BaseFact, frozen=True, tag="sheet_finished"):
    """Only in format 2, where a half-made PC could be dealt in and get their resources later."""

    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())

    pc: Seat
    resources: Resources


class PcRemoved(BaseFact, frozen=True, tag="pc_removed"):
    nature = Nature("nothing", "kept", secret_of="nobody", told_in=())

    pc: Seat
    name: Name


class CountChanged(BaseFact, frozen=True, tag="count_changed"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=("result", "chronicle"))

    pc: Seat
    what: Count
    amount: Change
    why: Why
    reason: Line = ""


class WoeChanged(BaseFact, frozen=True, tag="woe_changed"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=("result", "chronicle"))

    amount: Change
    why: Why
    reason: Line = ""
    adventure: Name = ""
    """The one in play, for a sign."""


class Marked(BaseFact, frozen=True, tag="marked"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=("result",))

    pc: Seat
    name: Name
    mark: Mark
    why: Why
    reason: Line = ""


class StatusChanged(BaseFact, frozen=True, tag="status_changed"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=("chronicle",))

    pc: Seat
    status: Name
    on: bool
    reason: Line = ""


PosseFact = (
    SettingsChanged
    | PcJoined
    | SheetChanged
    | SheetFinished
    | PcRemoved
    | CountChanged
    | WoeChanged
    | Marked
    | StatusChanged
)
