"""Writing users' text into Markdown and CSV so that it stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from texarkana.views.prose import markdown

_OTHER_MARKS = re.compile(r"(\\.)|[`\[\]<>#|~&$@=]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")


def with_only_emphasis_and_lists(text: str) -> str:
    """The Dealer's Markdown, with all that our own page would not obey made plain."""
    return _OTHER_MARKS.sub(lambda mark: mark[1] or f"\\{mark[0]}", text)


def quotation(text: str) -> str:
    return "\n>\n".join(f"> {markdown(line)}" for line in text.splitlines() if line.strip())


def markdown_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [" | ".join(map(markdown, row)) for row in (headings, *rows)]
    lines.insert(1, " | ".join("---" for _ in headings))
    return "\n".join(f"| {line} |" for line in lines)


def spreadsheet(rows: Iterable[Sequence[object]]) -> bytes:
    """CSV with a byte-order mark, without which Excel garbles accents."""
    output = io.StringIO()
    # Quoted, so that a program that splits on semicolons cannot start a cell in mid-text.
    writer = csv.writer(output, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_inert(cell) for cell in row] for row in rows)
    return output.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    is_formula = isinstance(cell, str) and cell.lstrip().startswith(_STARTS_A_FORMULA)
    return f"'{cell}" if is_formula else cell
