"""Going down a table from its headings, to tell its entries from all else that people put there."""

import re

from texarkana.engine.model.limits import MAX_NAME
from texarkana.files.lists.as_written import Record, Records, Written
from texarkana.files.lists.grids import Cell, Row, excerpt, is_lone
from texarkana.files.lists.headings import Headings, headings_in
from texarkana.files.lists.layout import Layout, bare, label
from texarkana.files.lists.marks import is_nothing, is_tick, may_be_tick, unbulleted
from texarkana.files.lists.totals import is_called_total, is_number, sums_up

_RULE = "-:=_+|─━═–— "
_REMARK = re.compile(r"#+ |//|[-=—–]{2}|[—–].*[—–]$|.*:$")
_UNSPLIT = re.compile(r"[,;|]\S|(?:[,;|:=] ?|  )[-+−]?\d\b|(?i:\bname ?[:=])")
_ROWS_OF_TOTALS = 6


def read_table(headings: Headings, layout: Layout) -> Records:
    return _Table(headings, layout).read()


class _Table:
    def __init__(self, headings: Headings, layout: Layout) -> None:
        self._headings, self._layout, self._grid = headings, layout, headings.grid
        self._found = Records(notes=list(self._grid.notes))
        self._entries: list[Row] = []
        self._in_another_table = False
        self._last_rows = list(self._grid.rows)[-_ROWS_OF_TOTALS:]
        self._noted_columns: set[int] = set()

    def read(self) -> Records:
        top = self._headings.rows
        headings = set(self._headings.cells.values())
        for number, row in self._grid.rows.items():
            if number < top[0] and not is_lone(row) and headings.isdisjoint(row.values()):
                self._leave_out(number, "it comes before the headings")
            elif number > top[-1] and not self._is_filler(row):
                self._read_row(number, row)
        self._note_bare_names()
        return self._found

    def _read_row(self, number: int, row: Row) -> None:
        if self._takes_new_headings(number, row):
            return
        if number - 1 not in self._grid.rows:
            self._in_another_table = self._begins_another_table(number, row)
        if reason := self._why_no_entry(number, row):
            self._leave_out(number, reason)
            return
        name = self._name_in(row)
        # A name that is merged down over several rows makes them one entry.
        if not (name and self._entries and name == self._name_in(self._entries[-1])):
            self._found.records.append(Record(self._grid.row_name(number)))
            self._entries.append(row)
        record = self._found.records[-1]
        record.trouble = record.trouble or self._trouble_with(number, row)
        for column, cell in row.items():
            self._file(record, row, column, cell)

    def _name_in(self, row: Row) -> Cell | None:
        return row.get(self._headings.name_column or 0)

    def _values_in(self, row: Row) -> Row:
        """The cells under known headings, other than the name."""
        name, fields = self._name_in(row), self._headings.fields
        return {n: cell for n, cell in row.items() if n in fields and cell != name}

    def _is_filler(self, row: Row) -> bool:
        """A drawn line, a template's unused row, or the lower half of merged headings."""
        name = self._name_in(row)
        if name and name == self._name_in(self._headings.cells):
            return True
        return all(
            not cell.text.strip(_RULE) or is_tick(cell.text) or (cell.text == "0" and not name)
            for cell in row.values()
        )

    def _takes_new_headings(self, number: int, row: Row) -> bool:
        """The headings may come again further down, and in another order."""
        if any(is_number(cell.text) for cell in row.values()):
            return False
        new = headings_in(self._grid, range(number, number + 1), row, self._layout)
        name = new.cells.get(new.name_column or 0)
        if name is None or any(map(str.isdigit, name.text)):
            return False
        is_a_repeat = _spellings(row) == _spellings(self._headings.cells)
        # 'Cole, NPC, Beast' is an entry, though two of its cells could be headings.
        has_a_name = self._name_in(row) and self._headings.name_column not in new.fields
        if has_a_name and number - 1 in self._grid.rows:
            return False
        if is_a_repeat or (new.known > 1 and not new.lacks(self._layout)):
            self._headings, self._in_another_table = new, False
        elif new.name_column != self._headings.name_column:
            return False
        elif is_lone(row):
            self._leave_out(number, "it is a title")
        else:
            self._in_another_table = True
            self._leave_out(number, "it is part of another table")
        return True

    def _begins_another_table(self, number: int, row: Row) -> bool:
        """After a gap, a row of words where the list had numbers is some other table's headings."""
        if is_lone(row):
            number += 1
            row = self._grid.rows.get(number, {})
        if not self._entries or number + 1 not in self._grid.rows:
            return False
        before = self._entries[-1]
        return not any(is_number(cell.text) for cell in row.values()) and any(
            column in before and is_number(before[column].text) and len(bare(cell.text)) > 2
            for column, cell in self._values_in(row).items()
            if not is_nothing(cell.text) and not cell.text.startswith(("#", "="))
        )

    def _why_no_entry(self, number: int, row: Row) -> str:
        name, values = self._name_in(row), self._values_in(row)
        called = name.text if name else ""
        if number in self._grid.hidden_rows:
            return "it is hidden"
        if self._in_another_table:
            return "it is part of another table"
        if is_called_total(called or _first_text(row)) or (
            number in self._last_rows and sums_up(called, values, self._entries)
        ):
            return "it sums up the others"
        if not name and all(is_tick(cell.text) for cell in values.values()):
            return f"it has no {label(self._layout.name_field)}"
        if is_lone(row) and not self._is_a_bare_name(row):
            return "it is a title or a remark, or is not filled in"
        return ""

    def _is_a_bare_name(self, row: Row) -> bool:
        """A lone cell that has no name is kept too, to be refused with the reason."""
        name = self._name_in(row)
        if name is None or (self._entries and name == self._name_in(self._entries[-1])):
            return True
        is_merged_across = any(n in self._headings.fields for n in row if n != min(row))
        return not (
            self._layout.required[1:]
            or (is_merged_across and len({self._headings.fields.get(n) for n in row}) > 1)
            or len(name.text) > MAX_NAME
            or _REMARK.match(name.text)
        )

    def _trouble_with(self, number: int, row: Row) -> str:
        headings, name = self._headings, self._name_in(row)
        if name is None and len(self._values_in(row)) < max(2, len(self._layout.required) - 1):
            return (
                f"It has no {label(self._layout.name_field)}. Give it one, or if it carries on"
                " from the one before, put the two together."
            )
        if self._grid.widths and max(row) > max(self._grid.widths[n] for n in headings.rows):
            return "It has more cells than headings; put quotes round text that has commas."
        if name and len(headings.cells) == 1 and _UNSPLIT.search(name.text):
            return "It seems to hold more than a name; put a heading above each column."
        return ""

    def _file(self, record: Record, row: Row, column: int, cell: Cell) -> None:
        headed = self._heading_over(row, column)
        heading, field = self._headings.cells.get(headed), self._headings.fields.get(headed)
        if cell == self._grid.rows[self._headings.rows[-1]].get(column):
            return  # A title that is merged across the entries.
        if field is None and heading:
            self._found.unknown[heading.text] = None
        elif field is None:
            self._note_column(column, cell, "was left out: it has no heading")
        else:
            if heading is None:
                self._note_column(column, cell, f"has no heading, and was read as {label(field)}")
            elif column in self._grid.hidden_columns:
                self._note_column(column, heading, "is hidden, and was read like the rest")
            is_a_name = (
                field in self._layout.required and bare(cell.text) and not is_tick(cell.text)
            )
            text = unbulleted(cell.text) if is_a_name else cell.text
            written = Written(heading.text if heading else "", text, cell.address)
            record.cells.setdefault(field, []).append(written)

    def _heading_over(self, row: Row, column: int) -> int:
        """CSV cannot merge, so a heading that spanned a tick box and its word is over the box."""
        headings, left = self._headings, column - 1
        is_beside_a_box = left in row and left in headings.fields and may_be_tick(row[left].text)
        if column in headings.cells or not is_beside_a_box or is_number(row[left].text):
            return column
        return column if headings.fields[left] in self._layout.ticked else left

    def _leave_out(self, number: int, reason: str) -> None:
        row = self._grid.rows[number]
        name = self._name_in(row)
        called = excerpt(name.text if name else _first_text(row))
        self._found.notes.append(
            f"{self._grid.row_name(number)} ({called}) was left out: {reason}."
        )

    def _note_column(self, column: int, cell: Cell, what: str) -> None:
        if column not in self._noted_columns:
            self._noted_columns.add(column)
            name = self._grid.column_name(column)
            self._found.notes.append(f"{name} ({excerpt(cell.text)}) {what}.")

    def _note_bare_names(self) -> None:
        """Among fuller entries, a name alone may be a subtitle. Only the user can tell."""
        if all(map(is_lone, self._entries)):
            return
        for record, row in zip(self._found.records, self._entries, strict=True):
            if is_lone(row) and len(record.cells) == 1:
                self._found.notes.append(
                    f"{record.place} ({excerpt(_first_text(row))}) has only a name, and was read."
                    " If it is a title, delete it."
                )


def _first_text(row: Row) -> str:
    return next(iter(row.values())).text


def _spellings(row: Row) -> dict[int, str]:
    return {column: cell.text for column, cell in row.items()}
