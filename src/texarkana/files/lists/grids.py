"""The filled cells of a tab, a CSV file or a Markdown table. Empty ones cost nothing."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from string import ascii_uppercase
from typing import NamedTuple

MAX_ROWS, MAX_CELLS, MAX_CELL_LENGTH = 1000, 100_000, 10_000
TOO_MANY_ROWS = f"The file has more than {MAX_ROWS} rows."
TOO_MANY_CELLS = f"The file has more than {MAX_CELLS:,} cells."


class Cell(NamedTuple):
    """A merged cell stands in every place that it covers."""

    text: str
    row: int
    column: int

    @property
    def address(self) -> str:
        return f"{_letters(self.column)}{self.row}"


Row = dict[int, Cell]


@dataclass
class Grid:
    name: str = ""
    """Such as "the tab 'Ada'", where the file has several."""
    rows: dict[int, Row] = field(default_factory=dict)
    columns: set[int] = field(default_factory=set)
    size: int = 0
    widths: dict[int, int] = field(default_factory=dict)
    """In CSV, how many cells each row has, counting the empty ones."""
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    notes: list[str] = field(default_factory=list)
    trouble: str = ""
    """Why it cannot be trusted. That matters only if this grid turns out to hold the list."""
    is_turned: bool = False

    def add_row(self, number: int, texts: Iterable[tuple[int, str]]) -> None:
        row = {
            column: Cell(text.strip(), number, column)
            for column, text in texts
            if not is_blank(text)
        }
        if not row:
            return
        self.columns.update(row)
        self.size += len(row)
        if len(self.rows) == MAX_ROWS:
            self.trouble = TOO_MANY_ROWS
        elif len(self.columns) > MAX_ROWS:
            self.trouble = f"The file has more than {MAX_ROWS} columns."
        elif self.size > MAX_CELLS:
            self.trouble = TOO_MANY_CELLS
        else:
            self.rows[number] = row

    def turned(self) -> "Grid":
        """Columns as rows, so that a list with an entry to each column reads like any other."""
        rows: dict[int, Row] = {}
        for number, row in self.rows.items():
            for column, cell in row.items():
                rows.setdefault(column, {})[number] = cell
        return replace(
            self,
            rows=dict(sorted(rows.items())),
            columns=set(self.rows),
            widths={},
            hidden_rows=self.hidden_columns,
            hidden_columns=self.hidden_rows,
            is_turned=True,
        )

    def row_name(self, number: int) -> str:
        """As the user sees it, whichever way the grid is turned."""
        return self._named(number, is_column=self.is_turned)

    def column_name(self, number: int) -> str:
        return self._named(number, is_column=not self.is_turned)

    def _named(self, number: int, *, is_column: bool) -> str:
        name = f"Column {_letters(number)}" if is_column else f"Row {number}"
        return f"{name} of {self.name}" if self.name else name


def is_blank(text: str) -> bool:
    return not text.strip().strip("\u200b\ufeff")


def is_lone(row: Row) -> bool:
    """One cell, merged or not: the shape of a title."""
    return len(set(row.values())) == 1


def excerpt(text: str) -> str:
    """Short and printable, to quote in a message."""
    return "".join(filter(str.isprintable, " ".join(text[:200].split())))[:60]


def _letters(column: int) -> str:
    rest, last = divmod(column - 1, len(ascii_uppercase))
    return (_letters(rest) if rest > 0 else "") + ascii_uppercase[last]
