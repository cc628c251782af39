"""Getting a grid of cells out of a workbook, a CSV file or pasted rows."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterator

from texarkana.engine.errors import Malformed

MAX_ROWS, MAX_COLUMNS, MAX_SHEETS = 1000, 100, 20
MAX_UNZIPPED = 10_000_000
_END = "end"
Grid = list[list[object]]


def text_grids(text: str) -> Iterator[Grid]:
    """The text as each separator would split it. The caller knows the right one by its header."""
    unclosed = 0
    for separator in "\t;,|":
        # An unclosed quote swallows all that follows it, and so would swallow this last line.
        lines = io.StringIO(f"{text}\n{_END}")
        try:
            *rows, last = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        except csv.Error:
            continue
        if last == [_END]:
            yield [list(row) for row in rows]
        else:
            unclosed = len(rows) + 1
    if unclosed:
        raise Malformed(f"Row {unclosed} has a quotation mark that is never closed.")


def workbook_grids(data: bytes) -> list[Grid]:
    """Each visible sheet, with the one that was open first."""
    import openpyxl  # slow to import

    try:
        if (
            sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist())
            > MAX_UNZIPPED
        ):
            raise Malformed(f"The workbook unpacks to more than {MAX_UNZIPPED // 1_000_000} MB.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            # One row more than is allowed, so that a longer list is refused and not cut short.
            return [
                [list(row) for row in sheet.iter_rows(1, MAX_ROWS + 1, 1, MAX_COLUMNS, True)]
                for sheet in sorted(
                    visible[:MAX_SHEETS], key=lambda sheet: sheet is not book.active
                )
            ]
    except Malformed:
        raise
    except Exception:  # openpyxl raises whatever its parsers do
        raise Malformed("This is not an xlsx workbook that can be read; save it as CSV.") from None
