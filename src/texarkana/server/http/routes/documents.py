"""Reading and saving any kind of document, as `store/kinds.py` allows."""

from typing import Any

from texarkana.engine.errors import Refused
from texarkana.engine.model.npc import FIRST
from texarkana.engine.model.seats import Seat
from texarkana.engine.parsing import read
from texarkana.server.http.callers import SeatCall, any_seat
from texarkana.server.http.replies import Forbidden, reply
from texarkana.server.http.routing import Routes
from texarkana.server.tables.messages import Edited, Order
from texarkana.server.tables.state import NotFound
from texarkana.store import adventures, documents
from texarkana.store.documents import Document, Stale
from texarkana.store.kinds import COVER, KINDS, DocumentKind, includes

route = Routes()


@route("GET", "/api/documents/{kind}", any_seat)
async def read_all(call: SeatCall) -> list[Document[Any]]:
    return documents.of_kind(call.db, call.table.id, *_allowed(call, writing=False))


@route("GET", "/api/documents/{kind}/{id}", any_seat)
async def read_one(call: SeatCall) -> list[Document[Any]]:
    """A list of it alone, or an empty one."""
    kind, owner = _allowed(call, writing=False)
    found = documents.one(call.db, call.table.id, kind, call.path["id"], owner)
    return [found] if found else []


@route("PATCH", "/api/documents/{kind}", any_seat)
async def reorder(call: SeatCall) -> None:
    kind, _ = _allowed(call, writing=True)
    await call.edit(documents.reorder, kind, (await call.body(Order)).ids)


@route("PUT", "/api/documents/{kind}/{id}", any_seat)
async def save(call: SeatCall) -> object:
    """A stale save is refused with the current copy, for the page to merge with what was typed."""
    kind, owner = _allowed(call, writing=True)
    sent = await call.body(Edited)
    wanted = Document(call.path["id"], read(sent.body, kind.shape), owner, sent.revision)
    if getattr(wanted.body, "adventure", FIRST) not in (FIRST, *call.campaign.prepared.adventures):
        raise Refused("That adventure has been deleted.")
    try:
        return await call.edit(documents.save, kind, wanted)
    except Stale as stale:
        return reply({"error": str(stale), "current": stale.current}, 409)


@route("DELETE", "/api/documents/{kind}/{id}", any_seat)
async def delete(call: SeatCall) -> None:
    kind, owner = _allowed(call, writing=True)
    if kind is COVER:
        await call.write(adventures.delete, call.table.id, call.path["id"])
        call.table.adventure_changed()
    else:
        await call.edit(documents.delete, kind, call.path["id"], owner)


def _allowed(call: SeatCall, *, writing: bool) -> tuple[DocumentKind[Any], Seat]:
    """The kind in the address, and whose documents of it are meant."""
    kind = KINDS.get(call.path["kind"])
    if kind is None:
        raise NotFound("There is no such kind of document.")
    owner = kind.owner_for(call.holder.seat)
    if not includes(kind.writers if writing else kind.readers, call.holder.seat, owner):
        raise Forbidden(f"This seat cannot {'change' if writing else 'read'} the {kind.plural}.")
    if "id" in call.path and not documents.is_id(kind, call.path["id"]):
        raise NotFound("No document can have that id.")
    return kind, owner
