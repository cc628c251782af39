"""Changing the posse, and how the table plays."""

from typing import Any

from texarkana.engine.model.commands.base import BaseCommand
from texarkana.engine.model.settings import CardSource, DealerKind, Resolution
from texarkana.engine.model.sheet import Character


class Configure(BaseCommand, tag="configure"):
    resolution: Resolution | None = None
    cards: CardSource | None = None
    house_rules: dict[str, Any] = {}
    """Any fields of HouseRules. The others stay as they are."""
    show_odds: bool | None = None
    dealer: DealerKind | None = None


class AddPc(BaseCommand, tag="add_pc"):
    character: Character
    draft: bool = False
    """Its player has yet to make it. Saving the sheet finishes it."""
    after: str = ""
    """The dead PC whose player will play this one."""


class AddPosse(BaseCommand, tag="add_posse"):
    characters: tuple[Character, ...]


class EditPc(BaseCommand, tag="edit_pc"):
    who: str
    changes: dict[str, Any]
    """Any fields of a Character. The others stay as they are."""
    renamed: dict[str, str] = {}
    """Old names to new, so that marks follow a renamed Characteristic, Flaw or Invocation."""
    reason: str = ""
    was: dict[str, Any] = {}
    """What the changed fields held when the edit began. It is refused if they no longer do."""


class RemovePc(BaseCommand, tag="remove_pc"):
    who: str


PosseCommand = Configure | AddPc | AddPosse | EditPc | RemovePc
