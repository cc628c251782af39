"""The one reader for lists that users keep: TOML, JSON, CSV, xlsx, Markdown or pasted rows.

It tells the form, and picks the tabs or tables that hold the list. What a cell means is up to the
kind of list: see `posse.py`, `npcs.py` and `card_list.py`.
"""

import re
from contextlib import suppress

from texarkana.engine.errors import Malformed
from texarkana.engine.parsing import read_json
from texarkana.engine.text import listed
from texarkana.files.lists.as_written import Records
from texarkana.files.lists.delimited import delimited_grids
from texarkana.files.lists.grids import Grid
from texarkana.files.lists.headings import Headings, find_headings
from texarkana.files.lists.layout import Layout, bare
from texarkana.files.lists.table_rows import read_table
from texarkana.files.lists.toml_and_json import read_document
from texarkana.files.text import (
    GUESSED,
    MAX_BYTES,
    TOO_LARGE,
    decode,
    is_guessed,
    read_toml,
    unfenced,
)

_LOOKS_LIKE_JSON = re.compile(r"\s*(\{|\[\s*[{\]])")
# These never look past the end of a line, or empty rows would be searched again and again.
_TOML_LIST = re.compile(r"^[ \t]*(\[\[?[ \t]*[\"']?[A-Za-z]|\w+[ \t]*=[ \t]*\[)", re.MULTILINE)
_TOML_VALUE = re.compile(r"^[ \t]*[\w\"'.-]+[ \t]*=", re.MULTILINE)


def read_records(data: bytes, layout: Layout) -> Records:
    """The form is told from the content, because a file's name often misleads."""
    if len(data) > MAX_BYTES:
        raise Malformed(TOO_LARGE)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Malformed("This is an old or password-protected workbook; save it as xlsx or CSV.")
    if data.startswith(b"PK\x03\x04"):
        return _from_workbook(data, layout)
    found = _from_any_text(unfenced(decode(data)), layout)
    found.notes += [GUESSED] if is_guessed(data) else []
    return found


def _from_any_text(text: str, layout: Layout) -> Records:
    if not text.strip():
        raise Malformed("There is nothing to read.")
    if _LOOKS_LIKE_JSON.match(text):
        return read_document(read_json(text), layout)
    if not (_TOML_LIST.search(text) and _TOML_VALUE.search(text)):
        return _from_text(text, layout)
    try:
        document = read_toml(text.encode())
    except Malformed:
        # A title or a cell can look like TOML.
        with suppress(Malformed):
            found = _from_text(text, layout)
            if any(len(record.cells) > 1 for record in found.records):
                return found
        raise
    return read_document(document, layout)


def _from_text(text: str, layout: Layout) -> Records:
    from texarkana.files.lists.markdown_tables import markdown_grids  # slow to import

    tables = markdown_grids(text)
    if not tables:
        return _read([find_headings(delimited_grids(text), layout)], [], layout)
    # The table may stand in one cell of a CSV file.
    with suppress(Malformed):
        outer = find_headings(delimited_grids(text, "\t;,"), layout)
        cells = (cell for row in outer.grid.rows.values() for cell in row.values())
        if outer.known > 1 and any("\n|" in cell.text for cell in cells):
            return _read([outer], [], layout)
    lists = _lists_among(tables, layout)
    best = _spelling(max(lists, key=lambda each: each.known))
    return _read([each for each in lists if _spelling(each) == best], tables, layout)


def _from_workbook(data: bytes, layout: Layout) -> Records:
    from texarkana.files.lists.workbook import workbook_grids  # slow to import

    tabs, hidden = workbook_grids(data)
    notes = [f"{_capital(name)} was left out: it is hidden." for name in hidden]
    try:
        lists = _lists_among(tabs, layout)
    except Malformed as error:
        raise Malformed(" ".join([str(error), *notes])) from None
    # Any tab can have a Name, so one with more to show for itself comes first.
    lists = [each for each in lists if each.known > 1 and not each.is_guessed] or lists
    found = _read(lists if _is_a_tab_each(lists, layout) else lists[:1], tabs, layout)
    found.notes += notes
    return found


def _lists_among(grids: list[Grid], layout: Layout) -> list[Headings]:
    lists = []
    for grid in grids:
        with suppress(Malformed):
            lists.append(find_headings([grid], layout))
    # Tried together, they give the refusal of whichever came nearest.
    return lists or [find_headings(grids, layout)]


def _is_a_tab_each(lists: list[Headings], layout: Layout) -> bool:
    """Whether every entry has a tab to itself. Copies of one entry do not count."""
    names: set[str] = set()
    for headings in lists:
        records = read_table(headings, layout).records
        if len(records) > 1 or headings.grid.trouble:
            return False
        name = [each.value for one in records for each in one.cells.get(layout.name_field, [])]
        if name and str(name[0]) in names:
            return False
        names.update(map(str, name))
    return True


def _read(lists: list[Headings], among: list[Grid], layout: Layout) -> Records:
    found = Records()
    for headings in lists:
        if trouble := headings.grid.trouble:
            name = headings.grid.name
            raise Malformed(f"{_capital(name)}: {trouble}" if name else trouble)
        found.extend(read_table(headings, layout))
    read = dict.fromkeys(each.grid.name for each in lists)
    if len(read) > 1:
        found.notes.append(f"{_capital(listed(read))} were read as one list.")
    found.notes += [
        f"{_capital(each.name)} was left out." for each in among if each.name not in read
    ]
    return found


def _spelling(headings: Headings) -> set[str]:
    return {bare(cell.text) for cell in headings.cells.values()}


def _capital(words: str) -> str:
    return words[:1].upper() + words[1:]
