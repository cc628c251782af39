"""Opening a text file, however it was saved."""

import codecs
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from texarkana.engine.errors import Malformed, TexarkanaError

MAX_BYTES = 1_000_000
TOO_LARGE = "The file is larger than 1 MB."


@contextmanager
def blaming(source: object) -> Iterator[None]:
    """Name the file in any error raised while it is read."""
    try:
        yield
    except TexarkanaError as error:
        raise Malformed(
            "\n".join(f"{source}: {line}" for line in str(error).splitlines())
        ) from None


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Malformed(f"The file cannot be opened ({error.strerror}).") from None
    if len(data) > limit:
        raise Malformed(f"The file is larger than {limit // 1_000_000} MB.")
    return data


def decode(data: bytes) -> str:
    """UTF-8 or UTF-16, or failing those Windows-1252, with any line ends."""
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if "\0" not in text:
            # Old Windows tools end a file with Ctrl-Z.
            return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a").lstrip("\ufeff")
    raise Malformed("This is not a text file.")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data[:2]:
        return ("utf-16-be",) if data[0] == 0 else ("utf-16-le",)
    return ("utf-8-sig", "cp1252")


def read_toml(data: bytes) -> dict[str, Any]:
    try:
        return tomllib.loads(decode(data))
    except ValueError as error:
        raise Malformed(f"This is not valid TOML: {error}.") from None
    except RecursionError:
        raise Malformed("This is not valid TOML: it is nested too deeply.") from None
