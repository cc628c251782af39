"""Files that the Dealer brings, and templates for them."""

from collections.abc import Callable
from importlib.resources import files
from typing import Any

from msgspec.structs import replace

from texarkana.engine.model.sheet import CardWords
from texarkana.files.house_rules import read_house_rules
from texarkana.files.lists.card_list import our_card_list, read_card_list
from texarkana.files.lists.cells import Listed
from texarkana.files.lists.npcs import read_npcs
from texarkana.files.lists.posse import read_posse
from texarkana.files.text import MAX_BYTES
from texarkana.server.http.callers import Call, SeatCall, anyone, the_dealer
from texarkana.server.http.replies import file_reply
from texarkana.server.http.routes.preparing import adventure_asked_for
from texarkana.server.http.routing import Routes
from texarkana.server.tables.state import NotFound
from texarkana.store import documents
from texarkana.store.documents import ONLY, Document, new_id
from texarkana.store.kinds import CARD_LIST, NPCS

route = Routes()


@route("GET", "/api/lists/{name}", anyone)
async def template(call: Call) -> object:
    name = _list_named(call)
    file = file_reply((files("texarkana.files") / "data" / f"{name}.csv").read_bytes(), "text/csv")
    file.headers["content-disposition"] = f'attachment; filename="texarkana-{name}.csv"'
    return file


@route("POST", "/api/lists/{name}", the_dealer)
async def preview(call: SeatCall) -> dict[str, Any]:
    """Reads a list, and stores nothing."""
    name, data = _list_named(call), await call.raw_body(MAX_BYTES)
    pcs = [pc.name for pc in call.campaign.state.posse.values()]
    home = adventure_asked_for(call)
    known = [each for each in call.campaign.prepared.npcs.values() if each.adventure == home]
    readers: dict[str, Callable[[], Listed[Any]]] = {
        "posse": lambda: read_posse(data, pcs),
        "npcs": lambda: read_npcs(data, known),
        "cards": lambda: read_card_list(data),
    }
    return (await call.slow(readers[name]))._asdict()


def _list_named(call: Call) -> str:
    name: str = call.path["name"]
    if name not in ("posse", "npcs", "cards"):
        raise NotFound("There is no such kind of list.")
    return name


@route("POST", "/api/npc-list", the_dealer, once=True)
async def add_npcs(call: SeatCall) -> None:
    npcs = (await call.slow(read_npcs, await call.raw_body(MAX_BYTES), [])).items
    home = adventure_asked_for(call)
    new = [Document(new_id(), replace(each, adventure=home)) for each in npcs]
    await call.edit(documents.put_all, NPCS, new)


@route("POST", "/api/house-rules", the_dealer)
async def house_rules(call: SeatCall) -> object:
    """Reads a file of them, and stores nothing."""
    return await call.slow(read_house_rules, await call.raw_body())


@route("PUT DELETE", "/api/card-list", the_dealer)
async def replace_card_list(call: SeatCall) -> dict[str, int]:
    """DELETE goes back to our list."""
    words: tuple[CardWords, ...] = ()
    if call.method == "PUT":
        words = tuple((await call.slow(read_card_list, await call.raw_body(MAX_BYTES))).items)
    await call.edit(documents.replace_all, CARD_LIST, [Document(ONLY, words)])
    return {"cards": len(words or our_card_list())}
