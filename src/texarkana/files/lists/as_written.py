"""An entry of a list as the file has it, before its cells are understood."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Written(NamedTuple):
    heading: str
    value: object
    address: str = ""


@dataclass
class Record:
    place: str
    cells: dict[str, list[Written]] = field(default_factory=dict)
    """By field, with the empty ones left out."""
    trouble: str = ""


@dataclass
class Records:
    records: list[Record] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    unknown: dict[str, None] = field(default_factory=dict)
    """The headings that mean nothing to us, in order."""

    def extend(self, more: "Records") -> None:
        self.records += more.records
        self.notes += more.notes
        self.unknown |= more.unknown
