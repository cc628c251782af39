"""Running the story, and the foes in it."""

from typing import Literal

from texarkana.engine.model.commands.base import BaseCommand
from texarkana.engine.model.story import PartKind


class SetScene(BaseCommand, tag="set_scene"):
    title: str | None = None
    adventure: str = ""
    """Its adventure's title, if that is not the one in play."""


class Show(BaseCommand, tag="show"):
    name: str = ""
    """Without one, whatever has the stage is put away."""
    kind: Literal["npc", "handout", "force"] | None = None
    """For an NPC and a handout that have the same name."""
    adventure: str = ""


class Retract(BaseCommand, tag="retract"):
    """Takes a part, or an added line, away from the players again."""

    name: str = ""
    kind: PartKind | None = None
    adventure: str = ""
    line: int | None = None
    """The number of its entry in the log."""


class Say(BaseCommand, tag="say"):
    text: str


class WriteRecap(BaseCommand, tag="recap"):
    text: str


class MarkDriven(BaseCommand, tag="driven"):
    text: str = ""


class AddFoes(BaseCommand, tag="add_foes"):
    name: str
    count: int = 1
    called: str = ""
    """What the players are to know them as."""


class SetFoe(BaseCommand, tag="set_foe"):
    name: str
    down: bool | None = None
    damage: int | None = None
    injuries: int | None = None
    called: str | None = None


class RemoveFoes(BaseCommand, tag="remove_foes"):
    name: str = ""
    """Without one, all of them."""


class ClearActed(BaseCommand, tag="clear_acted"):
    pass


StoryCommand = SetScene | Show | Retract | Say | WriteRecap | MarkDriven
FoeCommand = AddFoes | SetFoe | RemoveFoes | ClearActed
