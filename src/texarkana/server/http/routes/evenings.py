"""A Dealer's next evening: the loose ends, and dealing one from them."""

from texarkana.engine.errors import Malformed
from texarkana.engine.model.story import Dealt
from texarkana.evenings.casting import History, cast, history_of, recast
from texarkana.evenings.loose_ends import loose_ends
from texarkana.evenings.stock import trail, troubles
from texarkana.evenings.weaving import aimed_at, require_known, weave
from texarkana.files.adventures.adventure import AdventureFile
from texarkana.server.http.callers import SeatCall, the_dealer
from texarkana.server.http.routing import Routes
from texarkana.server.tables.messages import EveningPart, EveningRequest
from texarkana.store import adventures

route = Routes()


@route("GET", "/api/loose-ends", the_dealer)
async def ends(call: SeatCall) -> object:
    return loose_ends(call.campaign)


@route("POST", "/api/evening", the_dealer)
async def deal(call: SeatCall) -> list[EveningPart]:
    """Stores nothing."""
    return await call.slow(_dealt, await call.body(EveningRequest), history_of(call.campaign))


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


@route("POST", "/api/evening/accept", the_dealer, once=True)
async def accept(call: SeatCall) -> None:
    parts = (await call.body(EveningRequest)).parts
    evening = await call.slow(weave, parts, history_of(call.campaign))
    await call.write(adventures.add, call.table.id, AdventureFile(evening, {}))
    call.table.adventure_changed()
