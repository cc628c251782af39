"""Files that the Dealer brings, and templates for them."""

from collections.abc import Callable
from importlib.resources import files
from typing import Any

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.model.sheet import CardWords
from texarkana.files.house_rules import read_house_rules
from texarkana.files.lists.card_list import our_card_list, read_card_list
from texarkana.files.lists.cells import Listed
from texarkana.files.lists.npcs import read_npcs
from texarkana.files.lists.posse import read_posse
from texarkana.files.text import MAX_BYTES
from texarkana.server.http.repeats import only_once
from texarkana.server.http.routes.preparing import adventure_asked_for
from texarkana.server.http.web import raw_body, reply, the_dealer, write_for
from texarkana.server.tables.state import NotFound
from texarkana.store import documents
from texarkana.store.documents import ONLY, Document, new_id
from texarkana.store.kinds import CARD_LIST, NPCS


async def template(request: Request) -> Response:
    name = _list_named(request)
    headers = {"content-disposition": f'attachment; filename="texarkana-{name}.csv"'}
    content = (files("texarkana.files") / "data" / f"{name}.csv").read_bytes()
    return Response(content, headers=headers, media_type="text/csv")


async def preview(request: Request) -> Response:
    """Reads a list, and stores nothing."""
    server, table, _ = await the_dealer(request)
    name, data = _list_named(request), await raw_body(request, MAX_BYTES)
    pcs = [pc.name for pc in table.campaign.state.posse.values()]
    home = adventure_asked_for(request, table)
    known = [each for each in table.campaign.prepared.npcs.values() if each.adventure == home]
    readers: dict[str, Callable[[], Listed[Any]]] = {
        "posse": lambda: read_posse(data, pcs),
        "npcs": lambda: read_npcs(data, known),
        "cards": lambda: read_card_list(data),
    }
    return reply((await server.slow(table, readers[name]))._asdict())


@only_once
async def add_npcs(request: Request) -> Response:
    server, table, _ = await the_dealer(request)
    npcs = (await server.slow(table, read_npcs, await raw_body(request, MAX_BYTES), [])).items
    home = adventure_asked_for(request, table)
    new = [Document(new_id(), replace(each, adventure=home)) for each in npcs]
    await write_for(request, documents.add_all, table.id, NPCS, new)
    table.documents_changed(NPCS)
    return reply()


async def house_rules(request: Request) -> Response:
    """Reads a file of them, and stores nothing."""
    server, table, _ = await the_dealer(request)
    return reply(await server.slow(table, read_house_rules, await raw_body(request)))


def _list_named(request: Request) -> str:
    name: str = request.path_params["name"]
    if name not in ("posse", "npcs", "cards"):
        raise NotFound("There is no such kind of list.")
    return name


async def replace_card_list(request: Request) -> Response:
    """DELETE goes back to our list."""
    server, table, _ = await the_dealer(request)
    words: tuple[CardWords, ...] = ()
    if request.method == "PUT":
        data = await raw_body(request, MAX_BYTES)
        words = tuple((await server.slow(table, read_card_list, data)).items)
    await write_for(request, documents.replace_all, table.id, CARD_LIST, [Document(ONLY, words)])
    table.documents_changed(CARD_LIST)
    return reply({"cards": len(words or our_card_list())})


ROUTES = [
    Route("/api/lists/{name}", template),
    Route("/api/lists/{name}", preview, methods=["POST"]),
    Route("/api/npc-list", add_npcs, methods=["POST"]),
    Route("/api/card-list", replace_card_list, methods=["PUT", "DELETE"]),
    Route("/api/house-rules", house_rules, methods=["POST"]),
]
