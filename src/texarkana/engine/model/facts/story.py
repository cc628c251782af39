"""What is told at the table."""

from typing import Literal

from texarkana.engine.model.bounded import Name, Story
from texarkana.engine.model.facts.base import BaseFact, Nature
from texarkana.engine.model.npc import FIRST
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.story import Part


class Told(BaseFact, frozen=True, tag="told"):
    nature = Nature("nothing", "kept", secret_of="nobody", told_in=())

    test: int
    pc: Seat
    name: Name
    part: Literal["story", "consequence"]
    text: Story


class SceneSet(BaseFact, frozen=True, tag="scene_set"):
    nature = Nature("story", "kept", secret_of="nobody", told_in=("chronicle",))
    scene: Part | None
    adventure: Name = FIRST
    passages: tuple[Story, ...] = ()


class PartShown(BaseFact, frozen=True, tag="part_shown"):
    nature = Nature("story", "kept", secret_of="nobody", told_in=("chronicle",))
    part: Part | None
    """None when the stage was cleared."""


class PartRetracted(BaseFact, frozen=True, tag="part_retracted"):
    nature = Nature("nothing", "kept", secret_of="nobody", told_in=())
    part: Part


class LineRetracted(BaseFact, frozen=True, tag="line_retracted"):
    nature = Nature("nothing", "kept", secret_of="nobody", told_in=())
    entry: int


class Said(BaseFact, frozen=True, tag="said"):
    nature = Nature("story", "kept", secret_of="nobody", told_in=("chronicle",))
    pc: Seat
    """Or the Dealer."""
    text: Story


class RecapWritten(BaseFact, frozen=True, tag="recap_written"):
    nature = Nature("nothing", "kept", secret_of="nobody", told_in=("chronicle",))
    text: Story


class Driven(BaseFact, frozen=True, tag="driven"):
    nature = Nature("nothing", "kept", secret_of="nobody", told_in=("chronicle",))
    pc: Seat
    text: Story
    scene: Name = ""


StoryFact = (
    Told | SceneSet | PartShown | PartRetracted | LineRetracted | Said | RecapWritten | Driven
)
