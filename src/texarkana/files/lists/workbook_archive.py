"""Unpacking a workbook, and refusing one that is small only until it is read."""

import io
import zipfile
from contextlib import suppress
from xml.parsers import expat

from texarkana.engine.errors import Malformed

MAX_UNZIPPED, MAX_ELEMENTS = 10_000_000, 500_000
TOO_LARGE = (
    f"The workbook unpacks to more than {MAX_UNZIPPED // 1_000_000} MB or {MAX_ELEMENTS:,} parts;"
    " save the list's own tab as CSV."
)
UNREADABLE = "This is not an xlsx workbook that can be read; save it as CSV."
_LONGEST_NAMESPACE, _LONGEST_TAG = 200, 500_000


def unpacked(data: bytes) -> io.BytesIO:
    """A copy with no compression, because an archive can lie about its sizes."""
    copy, elements = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as plain:
        if sum(each.file_size for each in archive.infolist()) > MAX_UNZIPPED:
            raise Malformed(TOO_LARGE)
        for each in archive.infolist():
            if each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Malformed(UNREADABLE)
            with archive.open(each) as member:
                content = member.read(each.file_size)
            elements += _elements_in(content, MAX_ELEMENTS - elements)
            plain.writestr(each.filename, content)
    return copy


def _elements_in(content: bytes, most: int) -> int:
    """Entities and long namespaces are refused: each use of one is a copy of it."""
    count = 0

    def refuse(*_: object) -> None:
        raise Malformed(UNREADABLE)

    def start(_: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        if count > most:
            raise Malformed(TOO_LARGE)
        for name, value in attributes.items():
            if len(value) > (_LONGEST_NAMESPACE if name.startswith("xmlns") else _LONGEST_TAG):
                refuse()

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.StartDoctypeDeclHandler = start, refuse
    with suppress(expat.ExpatError):  # A picture, say.
        parser.Parse(content, True)
    return count
