"""What an outcome changed, and what players picked."""

from texarkana.engine.model.bounded import Amount, Line, Modifier, Name, Story
from texarkana.engine.model.facts.base import BaseFact, Nature
from texarkana.engine.model.progress import Chosen, Pickable
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.story import Part


class Followed(BaseFact, frozen=True, tag="followed"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())
    adventure: Name
    keywords: tuple[Name, ...]
    """All that hold now."""
    option: Line = ""
    pc: Seat = ""
    bonus: Modifier = 0
    sat_out: tuple[Seat, ...] = ()


class Narrated(BaseFact, frozen=True, tag="narrated"):
    nature = Nature("story", "undone", secret_of="nobody", told_in=("chronicle",))
    text: Story
    sign: bool = False


class HourStruck(BaseFact, frozen=True, tag="hour_struck"):
    nature = Nature("story", "undone", secret_of="nobody", told_in=("chronicle",))
    hour: Amount
    words: Name


class SceneReached(BaseFact, frozen=True, tag="scene_reached"):
    """Unlike a scene that is set by hand, a rewind takes it back."""

    nature = Nature("story", "undone", secret_of="nobody", told_in=("chronicle",))
    scene: Part
    adventure: Name
    passages: tuple[Story, ...] = ()


class SceneSeen(BaseFact, frozen=True, tag="scene_seen"):
    """What an outcome showed stays shown."""

    nature = Nature("nothing", "kept", secret_of="nobody", told_in=())
    scene: Part


class FightBegun(BaseFact, frozen=True, tag="fight_begun"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())
    option: Line
    pc: Seat = ""


class Presented(BaseFact, frozen=True, tag="presented"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())
    picks: tuple[Pickable, ...]


class Picked(BaseFact, frozen=True, tag="picked"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=("chronicle",))
    chosen: Chosen


PathFact = (
    Followed | Narrated | HourStruck | SceneReached | SceneSeen | FightBegun | Presented | Picked
)
