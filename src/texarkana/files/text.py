"""Opening a text file, however it was saved."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import chardet
import tomli

from texarkana.engine.errors import Malformed, TexarkanaError

MAX_BYTES = 1_000_000
TOO_LARGE = "The file is larger than 1 MB."
# With every encoding to choose from, chardet garbles more short lists of names.
_ENCODINGS = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC
_NOT_TEXT = "This cannot be read as text; save it as UTF-8."
_DEEPEST = 20
_TOO_DEEP = f"The file is nested more than {_DEEPEST} deep."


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
    """With any line ends."""
    found = chardet.detect(data, encoding_era=_ENCODINGS, max_bytes=len(data) + 1)
    try:
        text = data.decode(found["encoding"] or "utf-8")
    except UnicodeError:
        raise Malformed(_NOT_TEXT) from None
    if "\0" in text:
        raise Malformed(_NOT_TEXT)
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a").lstrip("\ufeff")


def read_toml(data: bytes) -> dict[str, Any]:
    try:
        document = tomli.loads(decode(data))
    except ValueError as error:
        raise Malformed(f"This is not valid TOML: {error}.") from None
    except RecursionError:
        raise Malformed(_TOO_DEEP) from None
    require_quotable(document)
    return document


def require_quotable(value: object, depth: int = 0) -> None:
    """A refusal may quote a value, and Python cannot print one that is very deep or huge."""
    if isinstance(value, int) and value.bit_length() > 64:
        raise Malformed("A number in the file is too large.")
    if isinstance(value, dict | list):
        if depth == _DEEPEST:
            raise Malformed(_TOO_DEEP)
        for inner in value.values() if isinstance(value, dict) else value:
            require_quotable(inner, depth + 1)
