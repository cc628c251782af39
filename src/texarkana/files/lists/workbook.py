"""A grid for each tab of an xlsx workbook.

openpyxl's own ways in will not do. Read-only, it tells nothing of hidden or merged cells, and
otherwise it makes an object for every place that a range covers. So we drive its parsers.
"""

import warnings
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from datetime import datetime, time
from typing import Any

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from texarkana.engine.errors import Malformed
from texarkana.files.lists.grids import MAX_CELLS, TOO_MANY_CELLS, Grid, excerpt
from texarkana.files.lists.workbook_archive import MAX_UNZIPPED, TOO_LARGE, UNREADABLE, unpacked

MAX_TABS = 200
_TRUE = ("1", "true")


@dataclass
class _Budget:
    """A file stores a repeated text or a merged cell once, so we count each use."""

    characters: int = MAX_UNZIPPED
    merged_places: int = MAX_CELLS

    def spend(self, characters: int, merged_places: int = 0) -> None:
        self.characters -= characters
        self.merged_places -= merged_places
        if self.characters < 0 or self.merged_places < 0:
            raise Malformed(TOO_LARGE if self.characters < 0 else TOO_MANY_CELLS)


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> Any:
        """A formula that was saved without its result would otherwise pass for an empty cell."""
        cell = super().parse_cell(element)
        formula = element.findtext(FORMULA_TAG)
        if cell["value"] is None and cell["data_type"] == "n" and formula is not None:
            cell["value"] = f"={formula or 'formula'}"
        return cell


def workbook_grids(data: bytes) -> tuple[list[Grid], list[str]]:
    """The visible tabs, with the open one first, and the names of the hidden ones."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _tabs(ExcelReader(unpacked(data), read_only=True, keep_links=False))
    except Malformed:
        raise
    except Exception:  # openpyxl raises whatever its parsers do
        raise Malformed(UNREADABLE) from None


def _tabs(reader: Any) -> tuple[list[Grid], list[str]]:
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    apply_stylesheet(reader.archive, reader.wb)
    tabs = list(reader.parser.find_sheets())
    if len(tabs) > MAX_TABS:
        raise Malformed(f"The workbook has more than {MAX_TABS} tabs.")
    if len({part.target for _, part in tabs}) < len(tabs):
        raise Malformed(UNREADABLE)
    opened = tabs[reader.wb._active_sheet_index :][:1]
    grids, hidden, budget = [], [], _Budget()
    for tab, part in sorted(tabs, key=lambda each: each not in opened):
        name = f"the tab '{excerpt(tab.name)}'"
        if tab.state != "visible":
            hidden.append(name)
        elif part.target in reader.valid_files:
            grids.append(_grid(reader, part.target, Grid(name if tabs[1:] else ""), budget))
    return [grid for grid in grids if grid.rows or grid.trouble], hidden


def _grid(reader: Any, path: str, grid: Grid, budget: _Budget) -> Grid:
    book = reader.wb
    with reader.archive.open(path) as source:
        parser = _Parser(source, reader.shared_strings, True, book.epoch, book._date_formats)
        for number, cells in parser.parse():
            texts = [(cell["column"], _text(cell["value"])) for cell in cells]
            budget.spend(sum(len(text) for _, text in texts))
            grid.add_row(number, texts)
            if grid.trouble:
                return grid
    grid.rows = dict(sorted(grid.rows.items()))
    _mark_hidden(grid, parser)
    _spread_merged(grid, parser.merged_cells.mergeCell if parser.merged_cells else [], budget)
    return grid


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    return "" if value is None else str(value)


def _mark_hidden(grid: Grid, parser: Any) -> None:
    rows, columns = parser.row_dimensions.items(), parser.column_dimensions.values()
    grid.hidden_rows = {int(number) for number, row in rows if row.get("hidden") in _TRUE}
    spans = sorted((int(c["min"]), int(c["max"])) for c in columns if c.get("hidden") in _TRUE)
    for column in grid.columns:
        begun = bisect_right(spans, column, key=lambda span: span[0])
        if begun and column <= spans[begun - 1][1]:
            grid.hidden_columns.add(column)


def _spread_merged(grid: Grid, ranges: list[Any], budget: _Budget) -> None:
    all_rows, all_columns = list(grid.rows), sorted(grid.columns)
    for area in ranges:
        if cell := grid.rows.get(area.min_row, {}).get(area.min_col):
            rows = _between(all_rows, area.min_row, area.max_row)
            columns = _between(all_columns, area.min_col, area.max_col)
            places = len(rows) * len(columns)
            budget.spend(places * len(cell.text), places)
            for number in rows:
                grid.rows[number] |= dict.fromkeys(columns, cell)
    grid.rows = {number: dict(sorted(row.items())) for number, row in grid.rows.items()}


def _between(numbers: list[int], low: int, high: int) -> list[int]:
    return numbers[bisect_left(numbers, low) : bisect_right(numbers, high)]
