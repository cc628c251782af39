"""Reading the cells of a record as text, numbers and lists, and gathering every error."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct

from texarkana.engine.errors import Malformed, TexarkanaError
from texarkana.engine.text import fold, listed, tidy
from texarkana.files.lists.as_written import Record, Records, Written
from texarkana.files.lists.grids import MAX_CELL_LENGTH, excerpt
from texarkana.files.lists.layout import Layout, label
from texarkana.files.lists.marks import (
    as_item,
    is_error,
    is_nothing,
    is_tick,
    may_be_tick,
    split_list,
    yes_or_no,
)
from texarkana.files.lists.preview import fields_shown
from texarkana.files.lists.records import read_records
from texarkana.files.text import MAX_BYTES

T = TypeVar("T")
Item = TypeVar("Item", bound=Struct)
_MOST_SHOWN, _MOST_ITEMS, _MOST_ACCENTS = 100, 100, 30
_YES_OR_NO = {"yes": True, "no": False, "y": True, "n": False, "x": True}
_YES_OR_NO |= {"true": True, "false": False, "1": True, "0": False, "1.0": True, "0.0": False}


class Listed(NamedTuple, Generic[T]):
    items: list[T]
    notes: list[str]
    """What was passed over, for the user to check."""
    shown: list[list[tuple[str, str]]]
    """For each item, the label and text of every field that was read, with the name first."""


class Cells:
    """A bad cell is noted and reading goes on, so that one pass finds all that is wrong."""

    def __init__(self, record: Record) -> None:
        # A merged cell comes once for each place that it covers.
        self._cells = {
            field: list({cell.address or cell.heading: cell for cell in cells}.values())
            for field, cells in record.cells.items()
        }
        self.errors = [record.trouble] if record.trouble else []
        self.notes: list[str] = []
        for field, cells in self._cells.items():
            for cell in cells:
                with self.noting(field):
                    _require_usable(cell)

    @contextmanager
    def noting(self, field: str = "") -> Iterator[None]:
        try:
            yield
        except (TexarkanaError, ValueError) as error:
            self.errors.append(f"{label(field)} {str(error).rstrip('.')}.".lstrip())

    def has(self, field: str) -> bool:
        return any(not is_nothing(str(cell.value)) for cell in self._cells.get(field, []))

    def value(self, field: str) -> object:
        return _only(self._cells.get(field, []))

    def text(self, field: str, *, required: bool = False) -> str:
        with self.noting(field):
            value = _only(self._without_ticks(field, is_tick))
            if value is None and required:
                ticked = field in self._cells
                raise Malformed("must be text, not a tick box" if ticked else "cannot be empty")
            return "" if value is None else _as_text(value)
        return ""

    def number(self, field: str, low: int, high: int, default: int | None = None) -> int:
        with self.noting(field):
            if default is not None and not self.has(field):
                return default
            value = self.value(field)
            typed = unicodedata.normalize("NFKC", str(value).strip()[:40]).strip(" \t'")
            whole = re.fullmatch(r"([+-]?\d{1,9})([.,]0{1,2})?", re.sub("[−–]", "-", typed))
            if whole and low <= int(whole[1]) <= high:
                return int(whole[1])
            found = "empty" if value is None else f"'{excerpt(typed)}'"
            raise Malformed(f"must be a whole number from {low} to {high}, not {found}")
        return low

    def choice(self, field: str, options: dict[str, T], default: T) -> T:
        return self._chosen(field, self.text(field), options, default)

    def yes_or_no(self, field: str) -> bool:
        """The layout must list the field as `ticked`."""
        with self.noting(field):
            value = self.value(field)
            typed = "" if value is None else yes_or_no(_as_text(value))
            return self._chosen(field, typed, _YES_OR_NO, False)
        return False

    def items(self, field: str) -> list[object]:
        """A real list is taken as it is, and so is a numbered column. Other text is split."""
        found: list[object] = []
        for cell in self._without_ticks(field, may_be_tick):
            # 'Flaws (3)' says how many, and 'Flaw (3)' beside others says which.
            is_numbered = re.search(r"\d" if self._cells[field][1:] else r"\d$", cell.heading)
            if isinstance(cell.value, list):
                found += cell.value
            elif isinstance(cell.value, str):
                found += [as_item(cell.value)] if is_numbered else split_list(cell.value)
            else:
                found.append(cell.value)
        found = [each for each in found if not is_nothing(str(each))]
        if len(found) > _MOST_ITEMS:
            self.errors.append(f"{label(field)} has {len(found)} items, which is far too many.")
            return []
        if error := next((each for each in found if is_error(str(each))), None):
            self.errors.append(f"{label(field)} holds {excerpt(str(error))}; put a value there.")
        return found

    def names(self, field: str) -> tuple[str, ...]:
        with self.noting(field):
            return tuple(tidy(_as_text(each)) for each in self.items(field))
        return ()

    def _chosen(self, field: str, text: str, options: dict[str, T], default: T) -> T:
        typed = fold(text).strip("'\"‘’“”")
        for spelling, meaning in options.items():
            if fold(spelling) == typed:
                return meaning
        if not is_nothing(typed):
            with self.noting(field):
                shown = {meaning: spelling for spelling, meaning in reversed(options.items())}
                wanted = listed(reversed(shown.values()), "or")
                raise Malformed(f"must be {wanted}, not '{excerpt(typed)}'")
        return default

    def _without_ticks(self, field: str, is_a_tick: Callable[[str], bool]) -> list[Written]:
        cells = self._cells.get(field, [])
        kept = [c for c in cells if not (isinstance(c.value, bool) or is_a_tick(str(c.value)))]
        if len(kept) < len(cells):
            self.notes.append(f"A tick under {label(field)} was left out.")
        return kept


def _only(cells: list[Written]) -> object:
    if len({str(cell.value).strip() for cell in cells}) > 1:
        headings = [f"'{excerpt(cell.heading)}'" for cell in cells[:5]]
        which = listed(headings if len(set(headings)) > 1 else [c.address for c in cells[:5]])
        raise Malformed(f"is given twice, and it is unclear which of {which} is meant")
    return cells[0].value if cells else None


def _require_usable(cell: Written) -> None:
    """This comes before any tidying, whose cost grows with the square of a run of accents."""
    where = f" in cell {cell.address}" if cell.address else ""
    for text in _texts_in(cell.value):
        if len(text) > MAX_CELL_LENGTH:
            raise Malformed(f"is more than {MAX_CELL_LENGTH:,} characters long{where}")
        kinds = "" if text.isascii() else "".join(map(unicodedata.category, text))
        if "Mn" * (_MOST_ACCENTS + 1) in kinds.replace("Mc", "Mn"):
            raise Malformed(f"has more than {_MOST_ACCENTS} accents on one letter{where}")
        if is_error(text) and (cell.address or text.startswith("#")):
            kind = "a formula with no result" if text[0] == "=" else "a spreadsheet's error"
            raise Malformed(f"holds {excerpt(text)}{where}, which is {kind}; put a value there")


def _texts_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for each in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _texts_in(each)


def _as_text(value: object) -> str:
    if isinstance(value, list | dict):
        raise Malformed("must be text")
    return unicodedata.normalize("NFC", str(value)).strip()


def read_list(
    data: bytes, layout: Layout, read_one: Callable[[Cells, Sequence[Item]], Item]
) -> Listed[Item]:
    """`read_one` gets a record's cells and the items before it. Any error refuses all."""
    found = read_records(data, layout)
    notes = _notes_on(found)
    if not found.records:
        raise Malformed(" ".join(["The list is empty.", *notes[:5]]))
    _require_small(found)
    items: list[Item] = []
    errors: list[str] = []
    for record in found.records:
        cells = Cells(record)
        if not cells.errors:
            with cells.noting():
                items.append(read_one(cells, items))
        names = [str(each.value) for each in record.cells.get(layout.name_field, [])]
        place = f"{record.place} ({excerpt(names[0])})" if names else record.place
        errors += [f"{place}: {error}" for error in cells.errors]
        notes += [f"{place}: {note}" for note in cells.notes]
    if errors:
        raise Malformed("\n".join(_at_most(errors, "errors")))
    shown = [
        fields_shown(item, record.cells, layout)
        for item, record in zip(items, found.records, strict=True)
    ]
    return Listed(items, _at_most(notes, "notes"), shown)


def _require_small(found: Records) -> None:
    """A workbook can repeat one text until it holds more than any other file could."""
    cells = (cell for each in found.records for field in each.cells.values() for cell in field)
    if sum(len(cell.value) for cell in cells if isinstance(cell.value, str)) > MAX_BYTES:
        raise Malformed("The list holds more than 1 MB of text.")


def _notes_on(found: Records) -> list[str]:
    unknown = [f"'{excerpt(heading)}'" for heading in list(found.unknown)[:_MOST_SHOWN]]
    if more := len(found.unknown) - len(unknown):
        unknown.append(f"{more} more")
    return [f"Not known, and so left out: {listed(unknown)}."] * bool(unknown) + found.notes


def _at_most(lines: list[str], what: str) -> list[str]:
    more = len(lines) - _MOST_SHOWN
    return [*lines[:_MOST_SHOWN], f"There are {more} more {what}."] if more > 0 else lines
