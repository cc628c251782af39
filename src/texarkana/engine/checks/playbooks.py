"""What makes playbooks valid: each choice must fit a sheet. A refusal names the place."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar, get_args

from msgspec.structs import replace

from texarkana.engine.checks.sheets import checked_trait, checked_weapon
from texarkana.engine.errors import Refused
from texarkana.engine.model.limits import MAX_NAME, MAX_OF_A_KIND, MAX_STARTING
from texarkana.engine.model.playbooks import Invocation, Playbook, Playbooks
from texarkana.engine.model.sheet import Moniker, Resources
from texarkana.engine.text import as_line, as_name, as_story, few, listed, repeated, within

T = TypeVar("T")
MONIKERS: tuple[str, ...] = tuple(each for each in get_args(Moniker) if each)
NO_SUCH_MONIKER = f"'moniker' must be {listed(MONIKERS, 'or')}."
_RESOURCES = len(Resources.__struct_fields__)


def checked_playbooks(found: Playbooks) -> Playbooks:
    within(found.characteristics, 1, MAX_OF_A_KIND, "'characteristics'")
    within(found.flaws, 1, MAX_OF_A_KIND, "'flaws'")
    within(found.budget, _RESOURCES, _RESOURCES * MAX_STARTING, "'budget'")
    if not found.playbooks:
        raise Refused("There are no playbooks here; begin each with a [[playbooks]] line.")
    _require_distinct((each.moniker for each in found.playbooks), "Two 'playbooks' are for")
    return replace(
        found,
        title=as_line(found.title, "'title'", limit=MAX_NAME),
        playbooks=tuple(map(_checked_playbook, found.playbooks)),
    )


def _checked_playbook(book: Playbook) -> Playbook:
    if not book.moniker:
        raise Refused(f"A playbook's {NO_SUCH_MONIKER}")
    owner = f"The playbook {book.moniker}"
    line, story = (partial(check, what="It", required=True) for check in (as_line, as_story))
    book = replace(
        book,
        text=as_line(book.text, f"{owner}: 'text'"),
        motivations=_each(book.motivations, line, f"{owner}: 'motivations'"),
        backgrounds=_each(book.backgrounds, story, f"{owner}: 'backgrounds'"),
        contacts=_each(book.contacts, line, f"{owner}: 'contacts'"),
        equipment=_each(book.equipment, line, f"{owner}: 'equipment'"),
        weapons=_each(book.weapons, checked_weapon, f"{owner}: 'weapons'"),
        traits=_each(book.traits, checked_trait, f"{owner}: 'traits'"),
        invocations=_each(book.invocations, _checked_invocation, f"{owner}: 'invocations'"),
    )
    _require_distinct((each.name for each in book.weapons), f"{owner}: two 'weapons' are called")
    powers = [each.name for each in book.traits] + [each.name for each in book.invocations]
    _require_distinct(powers, f"{owner}: two 'traits' or 'invocations' are called")
    return book


def _checked_invocation(invocation: Invocation) -> Invocation:
    name = as_name(invocation.name, "An Invocation's name")
    return Invocation(name, as_line(invocation.text, f"The text of {name}"))


def _each(things: tuple[T, ...], checked: Callable[[T], T], place: str) -> tuple[T, ...]:
    """One that is given twice over is kept once."""
    tidied = []
    for number, thing in enumerate(few(things, place), 1):
        try:
            tidied.append(checked(thing))
        except Refused as refusal:
            raise Refused(f"{place} #{number}: {refusal}") from None
    return tuple(dict.fromkeys(tidied))


def _require_distinct(names: Iterable[str], complaint: str) -> None:
    if name := repeated(names):
        raise Refused(f"{complaint} {name}.")
