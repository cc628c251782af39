"""A Dealer's next evening: the loose ends, and dealing one from them."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.errors import Malformed
from texarkana.engine.model.story import Dealt
from texarkana.evenings.casting import History, cast, history_of, recast
from texarkana.evenings.loose_ends import loose_ends
from texarkana.evenings.stock import trail, troubles
from texarkana.evenings.weaving import aimed_at, require_known, weave
from texarkana.files.adventures.adventure import AdventureFile
from texarkana.server.http.repeats import only_once
from texarkana.server.http.web import body, reply, the_dealer, write_for
from texarkana.server.tables.messages import EveningPart, EveningRequest
from texarkana.store import adventures


async def ends(request: Request) -> Response:
    return reply(loose_ends((await the_dealer(request)).table.campaign))


async def deal(request: Request) -> Response:
    """Stores nothing."""
    server, table, _ = await the_dealer(request)
    wanted = await body(request, EveningRequest)
    return reply(await server.slow(table, _dealt, wanted, history_of(table.campaign)))


def _dealt(wanted: EveningRequest, history: History) -> list[EveningPart]:
    if wanted.again is None:
        parts = cast(history, wanted.seed, reckoning=wanted.reckoning)
    elif wanted.again in range(len(require_known(wanted.parts))):
        parts = recast(history, wanted.parts, wanted.again, wanted.seed)
    else:
        raise Malformed("The evening has no such part.")
    return [_described(each, history) for each in parts]


def _described(part: Dealt, history: History) -> EveningPart:
    keys = (trail()[part.part] if part.who else troubles()[part.part]).keys
    about = aimed_at(part, history) if part.who else keys["text"]
    return EveningPart(part, keys["title"], about, keys["content_note"])


@only_once
async def accept(request: Request) -> Response:
    server, table, _ = await the_dealer(request)
    parts = (await body(request, EveningRequest)).parts
    evening = await server.slow(table, weave, parts, history_of(table.campaign))
    await write_for(request, adventures.add, table.id, AdventureFile(evening, {}))
    table.adventure_changed()
    return reply()


ROUTES = [
    Route("/api/loose-ends", ends),
    Route("/api/evening", deal, methods=["POST"]),
    Route("/api/evening/accept", accept, methods=["POST"]),
]
