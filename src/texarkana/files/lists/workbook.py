"""A grid for each tab of an xlsx workbook.

openpyxl's own ways in will not do. Read-only, it tells nothing of hidden or merged cells, and
otherwise it makes an object for every place that a range covers. So we walk each tab's XML.
"""

import warnings
from bisect import bisect_left, bisect_right
from contextlib import suppress
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element, fromstring

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils.cell import coordinate_to_tuple
from openpyxl.utils.datetime import from_excel
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import ARC_STYLE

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
    styles = reader.archive.read(ARC_STYLE) if ARC_STYLE in reader.valid_files else "<styleSheet/>"
    dates = Stylesheet.from_tree(fromstring(styles)).date_formats  # type: ignore[arg-type, attr-defined]
    tabs = list(reader.parser.find_sheets())
    if len(tabs) > MAX_TABS:
        raise Malformed(f"The workbook has more than {MAX_TABS} tabs.")
    if len({part.target for _, part in tabs}) < len(tabs):
        raise Malformed(UNREADABLE)
    opened = tabs[reader.wb.views[0].activeTab or 0 :][:1] if reader.wb.views else []
    grids, hidden, budget = [], [], _Budget()
    for tab, part in sorted(tabs, key=lambda each: each not in opened):
        name = f"the tab '{excerpt(tab.name)}'"
        if tab.state != "visible":
            hidden.append(name)
        elif part.target in reader.valid_files:
            sheet = fromstring(reader.archive.read(part.target))
            grids.append(_grid(sheet, reader, dates, Grid(name if tabs[1:] else ""), budget))
    return [grid for grid in grids if grid.rows or grid.trouble], hidden


def _grid(sheet: Element, reader: Any, dates: set[int], grid: Grid, budget: _Budget) -> Grid:
    number = 0
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        number, column, texts = int(float(row.get("r", number + 1))), 0, []
        for cell in row.iterfind("{*}c"):
            column = coordinate_to_tuple(place)[1] if (place := cell.get("r")) else column + 1
            texts.append((column, _text(cell, reader, dates)))
        budget.spend(sum(len(text) for _, text in texts))
        grid.add_row(number, texts)
        if row.get("hidden") in _TRUE:
            grid.hidden_rows.add(number)
        if grid.trouble:
            return grid
    grid.rows = dict(sorted(grid.rows.items()))
    _mark_hidden(grid, [each.attrib for each in sheet.iterfind("{*}cols/{*}col")])
    _spread_merged(grid, sheet.findall("{*}mergeCells/{*}mergeCell"), budget)
    return grid


def _text(cell: Element, reader: Any, dates: set[int]) -> str:
    value, formula = cell.findtext("{*}v", ""), cell.findtext("{*}f")
    match cell.get("t", "n"):
        case "inlineStr":
            runs = cell.findall("{*}is/{*}t") + cell.findall("{*}is/{*}r/{*}t")
            return "".join(run.text or "" for run in runs)
        case "s" if value:
            return str(reader.shared_strings[int(value)])
        case "b" if value:
            return "TRUE" if value in _TRUE else "FALSE"
        case "n" if value and int(cell.get("s") or 0) in dates:
            with suppress(OverflowError):
                return str(from_excel(float(value), reader.wb.epoch)).removesuffix(" 00:00:00")
            return "#VALUE!"
        case "n" if value:
            return f"{float(value):.15g}"  # as many digits as a spreadsheet shows
        case "n" if formula is not None:  # It was saved without its result.
            return f"={formula or 'formula'}"
    return value


def _mark_hidden(grid: Grid, columns: list[dict[str, str]]) -> None:
    spans = sorted((int(c["min"]), int(c["max"])) for c in columns if c.get("hidden") in _TRUE)
    for column in grid.columns:
        begun = bisect_right(spans, column, key=lambda span: span[0])
        if begun and column <= spans[begun - 1][1]:
            grid.hidden_columns.add(column)


def _spread_merged(grid: Grid, merges: list[Element], budget: _Budget) -> None:
    all_rows, all_columns = list(grid.rows), sorted(grid.columns)
    for area in (CellRange(each.attrib["ref"]) for each in merges):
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
