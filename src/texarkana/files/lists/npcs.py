"""The Dealer's NPCs, from a file or from pasted rows."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from texarkana.engine.checks.adventure import checked_part
from texarkana.engine.errors import Refused
from texarkana.engine.model.cards import SKILLS
from texarkana.engine.model.limits import MAX_AMOUNT, MAX_DAMAGE, MAX_DIFFICULTY, MAX_NPCS
from texarkana.engine.model.npc import Npc
from texarkana.engine.model.sheet import WeaponKind
from texarkana.engine.text import fold
from texarkana.files.lists.cells import Cells, Listed, read_list
from texarkana.files.lists.grids import excerpt
from texarkana.files.lists.layout import Layout

_LAYOUT = Layout(
    "npcs",
    required=("name",),
    optional=(*SKILLS, "weapon", "weapon_damage", "beast", "grit", "text", "notes"),
    aliases={"npc": "name", "damage": "weapon_damage", "animal or supernatural": "beast"},
    loose_aliases={"character": "name", "character name": "name"},
    ticked=("beast",),
)
_WEAPONS: dict[str, WeaponKind] = {kind: kind for kind in get_args(WeaponKind)}


def read_npcs(data: bytes, beside: Sequence[Npc] = ()) -> Listed[Npc]:
    return read_list(data, _LAYOUT, partial(_npc, {fold(each.name) for each in beside}))


def _npc(taken: set[str], cells: Cells, _: Sequence[Npc]) -> Npc:
    rated = [suit for suit in SKILLS if cells.has(suit)]
    name = cells.text("name", required=True)
    npc = Npc(
        name=name or "?",
        ratings={suit: cells.number(suit, -MAX_DIFFICULTY, MAX_DIFFICULTY) for suit in rated},
        weapon=cells.choice("weapon", _WEAPONS, "fists"),
        weapon_damage=cells.number("weapon_damage", 0, MAX_DAMAGE, default=0),
        beast=cells.yes_or_no("beast"),
        grit=_grit(cells),
        text=cells.text("text"),
        notes=cells.text("notes"),
    )
    npc = checked_part(npc)
    if name and fold(npc.name) in taken:
        raise Refused(f"There is already an NPC called {npc.name}.")
    taken.add(fold(npc.name))
    if len(taken) == MAX_NPCS + 1:
        raise Refused(f"A campaign holds at most {MAX_NPCS} NPCs.")
    return npc


def _grit(cells: Cells) -> int:
    """It is optional, and some lists keep words there, which is no reason to refuse them."""
    value = cells.value("grit")
    if isinstance(value, str) and not value.strip().isdigit():
        cells.notes.append(f"Grit is not a number, and so is left out: '{excerpt(value)}'.")
        return 0
    return cells.number("grit", 0, MAX_AMOUNT, default=0)
