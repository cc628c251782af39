"""Reading and saving any kind of document, as `store/kinds.py` allows."""

from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.errors import Refused
from texarkana.engine.model.npc import FIRST
from texarkana.engine.model.seats import Seat
from texarkana.engine.parsing import read
from texarkana.server.http.web import Caller, Forbidden, any_seat, body, reply, write_for
from texarkana.server.tables.messages import Edited, Order
from texarkana.server.tables.state import NotFound
from texarkana.store import adventures, documents
from texarkana.store.documents import Document, Stale
from texarkana.store.kinds import COVER, KINDS, DocumentKind, includes


async def read_all(request: Request) -> Response:
    (server, table, _), kind, owner = await _allowed(request, writing=False)
    return reply(documents.of_kind(server.db, table.id, kind, owner))


async def read_one(request: Request) -> Response:
    """A list of it alone, or an empty one."""
    (server, table, _), kind, owner = await _allowed(request, writing=False)
    found = documents.one(server.db, table.id, kind, _id_in(request, kind), owner)
    return reply([found] if found else [])


async def reorder(request: Request) -> Response:
    (_, table, _), kind, owner = await _allowed(request, writing=True)
    await write_for(request, documents.reorder, table.id, kind, (await body(request, Order)).ids)
    table.documents_changed(kind, owner)
    return reply()


async def save(request: Request) -> Response:
    """A stale save is refused with the current copy, for the page to merge with what was typed."""
    (_, table, _), kind, owner = await _allowed(request, writing=True)
    sent = await body(request, Edited)
    wanted = Document(_id_in(request, kind), read(sent.body, kind.shape), owner, sent.revision)
    if getattr(wanted.body, "adventure", FIRST) not in (FIRST, *table.campaign.prepared.adventures):
        raise Refused("That adventure has been deleted.")
    try:
        saved = await write_for(request, documents.save, table.id, kind, wanted)
    except Stale as stale:
        return reply({"error": str(stale), "current": stale.current}, 409)
    table.documents_changed(kind, owner)
    return reply(saved)


async def delete(request: Request) -> Response:
    (_, table, _), kind, owner = await _allowed(request, writing=True)
    if kind is COVER:
        await write_for(request, adventures.delete, table.id, _id_in(request, kind))
        table.adventure_changed()
        return reply()
    await write_for(request, documents.delete, table.id, kind, _id_in(request, kind), owner)
    table.documents_changed(kind, owner)
    return reply()


async def _allowed(request: Request, *, writing: bool) -> tuple[Caller, DocumentKind[Any], Seat]:
    caller, kind = await any_seat(request), KINDS.get(request.path_params["kind"])
    if kind is None:
        raise NotFound("There is no such kind of document.")
    owner = caller.holder.seat if kind.owned else ""
    if not includes(kind.writers if writing else kind.readers, caller.holder.seat, owner):
        raise Forbidden(f"This seat cannot {'change' if writing else 'read'} the {kind.plural}.")
    return caller, kind, owner


def _id_in(request: Request, kind: DocumentKind[Any]) -> str:
    id_: str = request.path_params["id"]
    if not documents.is_id(kind, id_):
        raise NotFound("No document can have that id.")
    return id_


ROUTES = [
    Route("/api/documents/{kind}", read_all),
    Route("/api/documents/{kind}", reorder, methods=["PATCH"]),
    Route("/api/documents/{kind}/{id}", read_one),
    Route("/api/documents/{kind}/{id}", save, methods=["PUT"]),
    Route("/api/documents/{kind}/{id}", delete, methods=["DELETE"]),
]
