"""The fields of a kind of list, and the headings that people give them."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

K = TypeVar("K")

_LONGEST_HEADING = 100
_ASIDES = re.compile(
    r"\([^()]*\)|\[[^\[\]]*\]|\b(starting|full|n?pc(['’]s)?|rating|difficulty|score|points)\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Layout:
    key: str
    """What the list is called in TOML and JSON."""
    required: tuple[str, ...]
    """The first of these names an entry."""
    optional: tuple[str, ...]
    aliases: dict[str, str] = field(default_factory=dict)
    loose_aliases: dict[str, str] = field(default_factory=dict)
    """These count only where no other heading gives the field."""
    ticked: tuple[str, ...] = ()
    """The fields whose value can be a tick box."""

    @property
    def name_field(self) -> str:
        return self.required[0]

    def fields_in(self, headings: Mapping[K, str]) -> dict[K, str]:
        """'Will (current)' stands for Will, unless a plain 'Will' is there too."""
        exact, loose = {}, {}
        for place, heading in headings.items():
            if len(heading) > _LONGEST_HEADING or heading.isdigit():
                continue
            # A line of TOML is no heading.
            if "=" not in heading and (found := self._exact.get(bare(heading))):
                exact[place] = found
            elif "=" not in (short := _ASIDES.sub("", heading)) and bare(short) in self._loose:
                loose[place] = self._loose[bare(short)]
        taken = set(exact.values())
        return exact | {place: found for place, found in loose.items() if found not in taken}

    @cached_property
    def _exact(self) -> dict[str, str]:
        spellings = {each: each for each in self.required + self.optional} | self.aliases
        return {bare(spelling): meaning for spelling, meaning in spellings.items()}

    @cached_property
    def _loose(self) -> dict[str, str]:
        return self._exact | {bare(alias): each for alias, each in self.loose_aliases.items()}


def bare(heading: str) -> str:
    """Without case, spacing, punctuation, a column's number or a plural."""
    letters = unicodedata.normalize("NFKC", heading[:_LONGEST_HEADING]).casefold()
    return "".join(filter(str.isalpha, letters)).removesuffix("s")


def label(field: str) -> str:
    return field.replace("_", " ").title()
