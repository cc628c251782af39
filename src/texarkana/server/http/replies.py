"""Replies, and the status that each kind of error gets."""

from typing import Any
from urllib.parse import quote

import msgspec
from starlette.responses import Response

from texarkana.engine.errors import Malformed, Refused, TexarkanaError
from texarkana.server.tables.limits import TooOften
from texarkana.server.tables.state import NotFound
from texarkana.store.documents import Stale


class NotSignedIn(TexarkanaError):
    pass


class Forbidden(TexarkanaError):
    pass


class TooLarge(TexarkanaError):
    pass


_STATUSES: dict[type[Exception], int] = {
    NotSignedIn: 401,
    Forbidden: 403,
    NotFound: 404,
    Refused: 409,
    Stale: 409,
    TooLarge: 413,
    Malformed: 422,
    TooOften: 429,
}


def status_of(error: TexarkanaError) -> int:
    return _STATUSES.get(type(error), 503)


def reply(value: Any = None, status: int = 200) -> Response:
    content = msgspec.json.encode({"ok": True} if value is None else value)
    return Response(content, status, {"cache-control": "no-store"}, "application/json")


def error_reply(status: int, sentence: str) -> Response:
    return reply({"error": sentence}, status)


def file_reply(content: bytes | str, kind: str, warning: str = "") -> Response:
    headers = {"cache-control": "no-store", "texarkana-warning": quote(warning)}
    return Response(content, headers=headers, media_type=kind)
