"""Opening a text file, however it was saved."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import tomli
from msgspec import inspect

from texarkana.engine.errors import Malformed, TexarkanaError
from texarkana.engine.text import find

MAX_BYTES = 1_000_000
TOO_LARGE = "The file is larger than 1 MB."
# With every encoding to choose from, chardet garbles more short lists of names.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("mac-roman", "mac-turkish", "gb18030", "big5"),
    *(f"cp{page}" for page in (874, 932, 949, *range(1250, 1259))),
)
GUESSED = "The file is not UTF-8, so its accents were guessed. If any is wrong, save it as UTF-8."
_NOT_TEXT = "This cannot be read as text; save it as UTF-8."
_DEEPEST = 20
_TOO_DEEP = f"The file is nested more than {_DEEPEST} deep."
_FENCED = re.compile(r"(\s*+)(`{3,9}|~{3,9})[ \w]*+(\n.*\n)\2\s*+", re.DOTALL)
_WHOLE_NUMBER = re.compile(r"[-+]?\d{1,18}")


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
    import chardet  # large, and a table in play seldom needs it

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    try:
        text = data.decode(found["encoding"] or "utf-8")
    except UnicodeError:
        raise Malformed(_NOT_TEXT) from None
    if "\0" in text:
        raise Malformed(_NOT_TEXT)
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a").lstrip("\ufeff")


def is_guessed(data: bytes) -> bool:
    """A file that is not Unicode does not say which letters its bytes stand for."""
    return b"\0" not in data and data.decode(errors="ignore").encode() != data


def unfenced(text: str) -> str:
    """A chat puts a Markdown fence around a file. The lines keep their numbers."""
    fenced = _FENCED.fullmatch(text)
    return fenced[1] + fenced[3] if fenced else text


def read_toml(data: bytes, shape: type | None = None) -> dict[str, Any]:
    """Where `shape` has a number or one of a few words, "3" is 3 and "Firearm" is "firearm"."""
    try:
        document = tomli.loads(unfenced(decode(data)))
    except ValueError as error:
        raise Malformed(f"This is not valid TOML: {error}.") from None
    except RecursionError:
        raise Malformed(_TOO_DEEP) from None
    require_quotable(document)
    return dict(_as_meant(document, inspect.type_info(shape))) if shape else document


def _as_meant(value: Any, wanted: inspect.Type | None) -> Any:
    """What does not fit is left as it is, for `read` to refuse."""
    match wanted, value:
        case inspect.IntType(), str() if _WHOLE_NUMBER.fullmatch(value.strip()):
            return int(value)
        case inspect.LiteralType(values=words), str():
            return find(value, list(map(str, words))) or value
        case inspect.UnionType(types=(first, *_)), _:
            return _as_meant(value, first)
        case inspect.VarTupleType(item_type=item), list():
            return [_as_meant(each, item) for each in value]
        case inspect.DictType(value_type=item), dict():
            return {key: _as_meant(each, item) for key, each in value.items()}
        case inspect.StructType(fields=fields), dict():
            types = {field.name: field.type for field in fields}
            return {key: _as_meant(each, types.get(key)) for key, each in value.items()}
    return value


def require_quotable(value: object, depth: int = 0) -> None:
    """A refusal may quote a value, and Python cannot print one that is very deep or huge."""
    if isinstance(value, int) and value.bit_length() > 64:
        raise Malformed("A number in the file is too large.")
    if isinstance(value, dict | list):
        if depth == _DEEPEST:
            raise Malformed(_TOO_DEEP)
        for inner in value.values() if isinstance(value, dict) else value:
            require_quotable(inner, depth + 1)
