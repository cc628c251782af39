"""Private notes, whispers and the safety card. None is a fact, so none is ever rewound."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.model.seats import DEALER, SPECTATOR
from texarkana.server.http.repeats import only_once
from texarkana.server.http.web import Caller, Forbidden, any_seat, body, reply, write_for
from texarkana.server.tables.messages import Text, WhisperTo
from texarkana.store import documents
from texarkana.store.database import now
from texarkana.store.documents import ONLY, Document
from texarkana.store.kinds import NOTES, WHISPERS, Whisper


async def notes(request: Request) -> Response:
    server, table, holder = await _a_player_or_the_dealer(request)
    if request.method == "PUT":
        written = Document(ONLY, (await body(request, Text)).text, holder.seat)
        await write_for(request, documents.save, table.id, NOTES, written, overwrite=True)
        table.documents_changed(NOTES, holder.seat)
    return reply(Text(documents.body_or("", server.db, table.id, NOTES, holder.seat)))


async def whispers(request: Request) -> Response:
    server, table, holder = await _a_player_or_the_dealer(request)
    pcs = [pc for pc in table.campaign.state.posse if holder.seat in (pc, DEALER)]
    said = {pc: documents.of_kind(server.db, table.id, WHISPERS, pc) for pc in pcs}
    return reply({pc: [each.body for each in own] for pc, own in said.items()})


@only_once
async def whisper(request: Request) -> Response:
    _, table, holder = await _a_player_or_the_dealer(request)
    sent = await body(request, WhisperTo)
    if holder.seat not in (sent.pc, DEALER) or sent.pc not in table.campaign.state.posse:
        raise Forbidden("Secret notes pass only between the Dealer and one player.")
    new = Document(documents.new_id(), Whisper(holder.seat == DEALER, sent.text, now()), sent.pc)
    await write_for(request, documents.save, table.id, WHISPERS, new)
    table.documents_changed(WHISPERS, sent.pc)
    return reply()


async def pause(request: Request) -> Response:
    """Anyone can raise the safety card, and nothing records who did."""
    server, table, holder = await any_seat(request)
    raising = request.method == "POST"
    if not raising and holder.seat != DEALER and table.kind != "practice":
        raise Forbidden("The Dealer resumes play, once the table is ready.")
    await server.safety_cards.set(table, raising)
    return reply()


async def _a_player_or_the_dealer(request: Request) -> Caller:
    caller = await any_seat(request)
    if caller.seat == SPECTATOR:
        raise Forbidden("A spectator can only watch.")
    return caller


ROUTES = [
    Route("/api/notes", notes, methods=["GET", "PUT"]),
    Route("/api/whispers", whispers),
    Route("/api/whispers", whisper, methods=["POST"]),
    Route("/api/pause", pause, methods=["POST", "DELETE"]),
]
