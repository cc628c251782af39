"""Reading the cells of a record as text, numbers and lists, and gathering every error."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Generic, NamedTuple, TypeVar

from texarkana.engine.errors import Malformed, TexarkanaError
from texarkana.engine.text import fold, listed, tidy
from texarkana.files.records import Layout, Record, read_records

T = TypeVar("T")
_ERRORS_SHOWN = 100
_NOTHING = ("-", "–", "—", "n/a", "none")


class Listed(NamedTuple, Generic[T]):
    items: list[T]
    notes: list[str]
    """What was passed over, for the user to check."""


class Cells:
    """A bad cell is noted and reading goes on, so that one pass finds all that is wrong."""

    def __init__(self, record: Record) -> None:
        self._cells = record.cells
        self.errors = [record.trouble] if record.trouble else []

    @contextmanager
    def noting(self, field: str = "") -> Iterator[None]:
        try:
            yield
        except (TexarkanaError, ValueError) as error:
            label = f"{field.replace('_', ' ').title()} " if field else ""
            self.errors.append(f"{label}{str(error).rstrip('.')}.")

    def values(self, field: str) -> list[object]:
        return [cell.value for cell in self._cells.get(field, [])]

    def value(self, field: str) -> object:
        cells = self._cells.get(field, [])
        if len({str(cell.value).strip() for cell in cells}) > 1:
            headings = listed(f"'{cell.heading}'" for cell in cells)
            raise Malformed(f"is given twice, and it is unclear which of {headings} is meant")
        return cells[0].value if cells else None

    def text(self, field: str, *, required: bool = False) -> str:
        with self.noting(field):
            value = self.value(field)
            if value is None and required:
                raise Malformed("cannot be empty")
            return "" if value is None else _as_text(value)
        return ""

    def number(self, field: str, low: int, high: int, default: int | None = None) -> int:
        with self.noting(field):
            value = self.value(field)
            if value is None and default is not None:
                return default
            typed = unicodedata.normalize("NFKC", str(value)).replace("−", "-").strip(" \t'")
            whole = re.fullmatch(r"([+-]?\d{1,9})([.,]0{1,2})?", typed)
            if whole and low <= int(whole[1]) <= high:
                return int(whole[1])
            found = "empty" if value is None else f"'{typed[:40]}'"
            raise Malformed(f"must be a whole number from {low} to {high}, not {found}")
        return low

    def choice(self, field: str, options: dict[str, T], default: T) -> T:
        typed = fold(self.text(field)).strip("'\"‘’“”")
        for spelling, meaning in options.items():
            if fold(spelling) == typed:
                return meaning
        if typed and typed not in _NOTHING:
            with self.noting(field):
                shown = {meaning: spelling for spelling, meaning in reversed(options.items())}
                raise Malformed(f"must be {listed(reversed(shown.values()), 'or')}, not '{typed}'")
        return default

    def items(self, field: str) -> list[object]:
        """A real list is taken as it is, and so is a numbered column. Other text is split."""
        found: list[object] = []
        for cell in self._cells.get(field, []):
            if isinstance(cell.value, list):
                found += cell.value
            elif isinstance(cell.value, str) and not cell.numbered:
                found += re.split("[,;\n]", cell.value)
            else:
                found.append(cell.value)
        return [each for each in found if fold(str(each)) not in ("", *_NOTHING)]

    def names(self, field: str) -> tuple[str, ...]:
        with self.noting(field):
            return tuple(tidy(_as_text(each)) for each in self.items(field))
        return ()


def _as_text(value: object) -> str:
    if isinstance(value, list | dict):
        raise Malformed("must be text")
    return unicodedata.normalize("NFC", str(value)).strip()


def read_list(
    data: bytes, layout: Layout, read_one: Callable[[Cells, Sequence[T]], T]
) -> Listed[T]:
    """`read_one` gets a record's cells and the items before it. Any error refuses all."""
    records, ignored = read_records(data, layout)
    items: list[T] = []
    errors = []
    for record in records:
        cells = Cells(record)
        if not record.trouble:
            with cells.noting():
                items.append(read_one(cells, items))
        title = next(iter(cells.values(layout.required[0])), "")
        title = "".join(filter(str.isprintable, tidy(str(title))))[:60]
        place = f"{record.place} ({title})" if title else record.place
        errors += [f"{place}: {error}" for error in cells.errors]
    if len(errors) > _ERRORS_SHOWN:
        errors[_ERRORS_SHOWN:] = [f"There are {len(errors) - _ERRORS_SHOWN} more errors."]
    if errors:
        raise Malformed("\n".join(errors))
    unknown = listed(f"'{heading[:60]}'" for heading in ignored[:20])
    return Listed(items, [f"Not known, and so left out: {unknown}."] if ignored else [])
