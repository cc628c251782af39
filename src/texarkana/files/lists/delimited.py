"""Grids from CSV, TSV and rows pasted from a spreadsheet."""

import csv
import io
import re

from texarkana.files.lists.grids import MAX_CELL_LENGTH, Grid


def delimited_grids(text: str, separators: str = "\t;,|") -> list[Grid]:
    """The text as each separator would split it. The headings tell which is right."""
    # With no tab in the text, splitting at tabs gives the reading that has one column.
    return [_grid(text, each) for each in separators if each == "\t" or each in text]


def _grid(text: str, separator: str) -> Grid:
    grid = Grid()
    lines = io.StringIO(_with_nicknames_quoted(text, separator))
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, row in enumerate(rows, 1):
            if any(row):
                grid.add_row(number, enumerate(row, 1))
                grid.widths[number] = len(row)
            if grid.trouble:
                break
    except csv.Error as error:
        too_long = f"a cell of more than {MAX_CELL_LENGTH:,} characters"
        cause = too_long if "limit" in str(error) else "a quotation mark that is never closed"
        grid.trouble = f"Row {number + 1} has {cause}."
    return grid


def _with_nicknames_quoted(text: str, separator: str) -> str:
    """A pasted cell such as `"Slim" Ada Pike` only looks quoted, and its quotes belong to it."""

    def mended(cell: re.Match[str]) -> str:
        quoted, rest = cell.groups()
        if not rest.strip():
            return quoted
        if "\n" in quoted:  # It has run on to another row's quote.
            return cell[0]
        return '"' + (quoted + rest).replace('"', '""') + '"'

    inside = rf"[^{separator}\n]"
    return re.sub(rf'(?<!{inside}) *("[^"]*(?:""[^"]*)*")({inside}*)', mended, text)
