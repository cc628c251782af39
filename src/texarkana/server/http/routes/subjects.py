"""Changing the lines and veils. Like the safety card, nothing records who did."""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.server.http.web import a_doorkeeper, any_seat, body, reply, write_for
from texarkana.server.tables.table import LiveTable
from texarkana.store import documents
from texarkana.store.database import Database
from texarkana.store.documents import ONLY, Document
from texarkana.store.kinds import SUBJECTS
from texarkana.store.subjects import Subject, Subjects


async def add(request: Request) -> Response:
    _, table, _ = await any_seat(request)
    new = await body(request, Subject)
    return await _change(request, table, lambda had: (*had, new))


async def remove(request: Request) -> Response:
    _, table, _ = await a_doorkeeper(request)
    gone = await body(request, Subject)
    return await _change(request, table, lambda had: tuple(each for each in had if each != gone))


async def _change(
    request: Request, table: LiveTable, changed: Callable[[Subjects], Subjects]
) -> Response:
    """The list is read inside the write, so two people who add at once are both kept."""

    def write(db: Database) -> None:
        wanted = changed(documents.body_or((), db, table.id, SUBJECTS))
        documents.save(db, table.id, SUBJECTS, Document(ONLY, wanted), overwrite=True)

    await write_for(request, write)
    table.documents_changed(SUBJECTS)
    return reply()


ROUTES = [
    Route("/api/lines-and-veils", add, methods=["POST"]),
    Route("/api/lines-and-veils/remove", remove, methods=["POST"]),
]
