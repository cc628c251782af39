"""Whispers and the safety card. Neither is a fact, so neither is ever rewound."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.model.seats import DEALER, SPECTATOR
from texarkana.server.http.repeats import only_once
from texarkana.server.http.web import Caller, Forbidden, any_seat, body, reply, write_for
from texarkana.server.tables.messages import WhisperTo
from texarkana.store import documents
from texarkana.store.database import now
from texarkana.store.documents import Document
from texarkana.store.kinds import WHISPERS, Whisper


async def whispers(request: Request) -> Response:
    server, table, holder = await _a_player_or_the_dealer(request)
    players = {pc: table.campaign.state.player_of(pc) for pc in table.campaign.state.posse}
    own = {pc: player for pc, player in players.items() if holder.seat in (player, DEALER)}
    said = {pc: documents.of_kind(server.db, table.id, WHISPERS, e) for pc, e in own.items()}
    return reply({pc: [each.body for each in own] for pc, own in said.items()})


@only_once
async def whisper(request: Request) -> Response:
    _, table, holder = await _a_player_or_the_dealer(request)
    sent = await body(request, WhisperTo)
    player = table.campaign.state.player_of(sent.pc)
    if holder.seat not in (player, DEALER) or sent.pc not in table.campaign.state.posse:
        raise Forbidden("Secret notes pass only between the Dealer and one player.")
    new = Document(documents.new_id(), Whisper(holder.seat == DEALER, sent.text, now()), player)
    await write_for(request, documents.save, table.id, WHISPERS, new)
    table.documents_changed(WHISPERS, player)
    return reply()


async def pause(request: Request) -> Response:
    """Anyone can raise the safety card, and nothing records who did."""
    server, table, holder = await any_seat(request)
    raising = request.method == "POST"
    if not raising and not table.keeps_the_door(holder.seat):
        raise Forbidden("The Dealer resumes play, once the table is ready.")
    await server.safety_cards.set(table, raising)
    return reply()


async def _a_player_or_the_dealer(request: Request) -> Caller:
    caller = await any_seat(request)
    if caller.seat == SPECTATOR:
        raise Forbidden("A spectator can only watch.")
    return caller


ROUTES = [
    Route("/api/whispers", whispers),
    Route("/api/whispers", whisper, methods=["POST"]),
    Route("/api/pause", pause, methods=["POST", "DELETE"]),
]
