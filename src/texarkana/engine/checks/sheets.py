"""X1, C6 and C7: what makes a character sheet valid."""

from collections.abc import Collection, Sized

from msgspec.structs import astuple, replace

from texarkana.engine.errors import Refused
from texarkana.engine.model.cards import DECK, SKULLS
from texarkana.engine.model.limits import MAX_DAMAGE, MAX_MODIFIER, MAX_OF_A_KIND, MAX_STARTING
from texarkana.engine.model.sheet import CardWords, Resources, Sheet, Trait, Weapon
from texarkana.engine.text import as_line, as_name, as_story, find, repeated, within

RESERVED_NAMES = ("Dealer", "Spectator")


def checked_resources(name: str, resources: Resources) -> Resources:
    for what in Resources.__struct_fields__:
        within(getattr(resources, what), 1, MAX_STARTING, f"{name}'s starting {what.title()}")
    return resources


def checked_sheet(sheet: Sheet, other_names: Collection[str]) -> Sheet:
    """The sheet with its text tidied, or a refusal that names what is wrong with it."""
    name = as_name(sheet.name, "A PC's name")
    if find(name, RESERVED_NAMES):
        raise Refused(f"A PC cannot be called {name}.")
    if taken := find(name, other_names):
        raise Refused(f"There is already a PC called {taken}.")
    sheet = replace(
        sheet,
        name=name,
        motivation=as_line(sheet.motivation, f"{name}'s Motivation"),
        background=as_story(sheet.background, f"{name}'s Background"),
        equipment=as_story(sheet.equipment, f"{name}'s equipment"),
        contact=as_line(sheet.contact, f"{name}'s Contact"),
        characteristics=_names(sheet.characteristics, name, "Characteristic"),
        flaws=_names(sheet.flaws, name, "Flaw"),
        invocations=_names(sheet.invocations, name, "Invocation"),
        traits=tuple(map(checked_trait, sheet.traits)),
        weapons=tuple(map(checked_weapon, sheet.weapons)),
    )
    _require_few(sheet.traits, name, "Trait")
    _require_few(sheet.weapons, name, "weapon")
    powers = [*sheet.invocations, *(trait.name for trait in sheet.traits)]
    for names in (sheet.invokable, powers, [weapon.name for weapon in sheet.weapons]):
        if twice := repeated(names):
            raise Refused(f"{name} has two things called {twice}; each needs its own name.")
    cues = {find(key, sheet.invokable): as_line(cue, "A cue") for key, cue in sheet.cues.items()}
    return replace(
        sheet,
        cues={key: cue for key, cue in cues.items() if key and cue},
        off_limits=tuple(flaw for flaw in sheet.flaws if find(flaw, sheet.off_limits)),
    )


def _names(names: tuple[str, ...], owner: str, kind: str) -> tuple[str, ...]:
    _require_few(names, owner, kind)
    return tuple(as_name(name, f"The name of {owner}'s {kind}") for name in names)


def checked_trait(trait: Trait) -> Trait:
    name = as_name(trait.name, "A Trait's name")
    if trait.trump == SKULLS:
        raise Refused(f"Skulls are never trumps, even with {name}.")
    within(trait.modifier, -MAX_MODIFIER, MAX_MODIFIER, f"The modifier of {name}")
    return replace(trait, name=name, text=as_line(trait.text, f"The text of {name}"))


def checked_weapon(weapon: Weapon) -> Weapon:
    name = as_name(weapon.name, "A weapon's name")
    within(weapon.damage, 0, MAX_DAMAGE, f"The Damage of {name}")
    return replace(weapon, name=name)


def _require_few(things: Sized, owner: str, kind: str) -> None:
    if len(things) > MAX_OF_A_KIND:
        raise Refused(f"{owner} has {len(things)} {kind}s; the most is {MAX_OF_A_KIND}.")


def checked_card_list(words: tuple[CardWords, ...]) -> tuple[CardWords, ...]:
    """X5: real cards, each at most once, with words that fit a sheet."""
    cards = [each.card for each in words]
    if len(set(cards)) < len(cards) or not set(cards) <= set(DECK):
        raise Refused("A card list names each of the 117 cards at most once, and no others.")
    for each in words:
        for name in (each.characteristic, each.flaw):
            as_name(name, f"A word on {each.card}")
        for line in astuple(each)[3:]:
            as_line(line, f"A line on {each.card}")
    return words
