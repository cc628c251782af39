"""X1: adding, editing and removing PCs."""

from msgspec import to_builtins
from msgspec.structs import asdict, replace

from texarkana.engine.checks.sheets import checked_resources, checked_sheet
from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.limits import MAX_POSSE
from texarkana.engine.model.pc import PC
from texarkana.engine.model.sheet import Character, Resources, Sheet
from texarkana.engine.move import Move
from texarkana.engine.parsing import read
from texarkana.engine.rules.presence import require_untested
from texarkana.engine.rules.registry import ALWAYS, NO_TEST, rule
from texarkana.engine.rules.tools import as_reason
from texarkana.engine.text import find

# The parts of a sheet that no rule reads. A player may always change these.
_STORY_FIELDS = ("name", "moniker", "background", "equipment", "contact", "cues", "off_limits")


@rule(c.AddPc, by="dealer", at=ALWAYS)
def add_pc(move: Move, command: c.AddPc) -> None:
    player = move.state.player_of(move.state.pc_named(command.after).id) if command.after else ""
    if player and not move.state.posse[move.state.played_by(player)].dead:
        raise Refused("That player has a living PC.")
    _add(move, (command.character,), draft=command.draft, player=player)


@rule(c.AddPosse, by="dealer", at=NO_TEST)
def add_posse(move: Move, command: c.AddPosse) -> None:
    _add(move, command.characters, draft=False)


def _add(move: Move, characters: tuple[Character, ...], *, draft: bool, player: str = "") -> None:
    """All of them join, or none."""
    names = [pc.name for pc in move.state.posse.values()]
    if not characters:
        raise Refused("There is nobody to add.")
    if len(names) + len(characters) > MAX_POSSE:
        raise Refused(f"A campaign holds at most {MAX_POSSE} PCs.")
    joining = []
    for place, character in enumerate(characters, 1):
        sheet = checked_sheet(character.just_the_sheet(), names)
        resources = checked_resources(sheet.name, character.resources)
        joining.append(f.PcJoined(f"pc{move.number}-{place}", sheet, resources, draft, player))
        names.append(sheet.name)
    for fact in joining:
        move.record(fact)


@rule(c.RemovePc, by="dealer", at=ALWAYS)
def remove_pc(move: Move, command: c.RemovePc) -> None:
    pc = move.state.pc_named(command.who)
    if pc.has_played or any(other.player == pc.id for other in move.state.posse.values()):
        raise Refused(f"{pc.name} is in the Ledger, so stays in the campaign, absent or dead.")
    move.record(f.PcRemoved(pc.id, pc.name))


@rule(c.EditPc, by="anyone", at=ALWAYS)
def edit_pc(move: Move, command: c.EditPc) -> None:
    pc = move.own_or_dealers(command.who, "change that sheet")
    reason = as_reason(command.reason)
    if not command.changes and not command.renamed:  # as in every offer, so it should be quick
        move.record(f.SheetChanged(pc.id, pc.sheet, reason=reason))
        return
    sheet, resources = _edited(move, pc, command)
    if move.by_dealer and "off_limits" in command.changes:
        raise Refused(f"Only {pc.name}'s player says which Flaws are off limits.")
    if resources and pc.has_played:
        raise Refused(f"{pc.name} has begun play, so resources change only by the rules or tools.")
    before, after = pc.sheet.invokable, sheet.invokable
    renamed = _renames(before, after, command.renamed)
    # A rename moves marks, so it affects play even if it only swaps two names.
    if pc.has_played and (renamed or _affects_play(pc.sheet, sheet)):
        if not move.by_dealer:
            raise Refused("That change affects play, so ask the Dealer to make it.")
        require_untested(move.state, pc)

    if "off_limits" not in command.changes:
        guarded = [renamed.get(flaw, flaw) for flaw in pc.sheet.off_limits]
        sheet = replace(sheet, off_limits=tuple(flaw for flaw in sheet.flaws if flaw in guarded))
    move.record(
        f.SheetChanged(
            pc.id,
            sheet,
            resources,
            renamed,
            added=tuple(n for n in after if n not in before and n not in renamed.values()),
            removed=tuple(n for n in before if n not in after and n not in renamed),
            former_name=pc.name if sheet.name != pc.name else "",
            reason=reason,
            private=set(command.changes) == {"off_limits"},
        )
    )


def _edited(move: Move, pc: PC, command: c.EditPc) -> tuple[Sheet, Resources | None]:
    had = Resources(pc.will, pc.grit, pc.coin, pc.luck)
    fields = to_builtins(pc.sheet) | asdict(had)
    if command.was and read(fields | command.was, Character) != read(fields, Character):
        raise Refused("That sheet was changed on another device meanwhile; look it over again.")
    character: Character = read(fields | command.changes, Character)
    others = [other.name for other in move.state.posse.values() if other.id != pc.id]
    sheet = checked_sheet(character.just_the_sheet(), others)
    if character.resources == had:
        return sheet, None
    return sheet, checked_resources(sheet.name, character.resources)


def _affects_play(old: Sheet, new: Sheet) -> bool:
    return replace(new, **{field: getattr(old, field) for field in _STORY_FIELDS}) != old


def _renames(
    before: tuple[str, ...], after: tuple[str, ...], told: dict[str, str]
) -> dict[str, str]:
    """The renames that the command names, and those that only change letter case."""
    renames = {old: find(old, after) for old in before}
    for old, new in told.items():
        known = find(old, before)
        if known is None or find(new, after) is None:
            raise Refused(f"'{old}' cannot become '{new}': one of them is not on the sheet.")
        renames[known] = find(new, after)
    kept = [new for new in renames.values() if new]
    if len(set(kept)) < len(kept):
        raise Refused("Two things on the sheet cannot be renamed into one.")
    return {old: new for old, new in renames.items() if new and new != old}
