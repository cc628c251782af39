"""Secret notes, the safety card, and lines and veils. Nothing records who did the last two."""

from texarkana.engine.model.seats import DEALER, Seat
from texarkana.server.http.callers import SeatCall, a_doorkeeper, any_seat, no_spectator
from texarkana.server.http.replies import Forbidden
from texarkana.server.http.routing import Routes
from texarkana.server.tables.messages import WhisperTo
from texarkana.store import documents
from texarkana.store.database import now
from texarkana.store.documents import Document
from texarkana.store.kinds import SUBJECTS, WHISPERS, Whisper
from texarkana.store.subjects import Subject

route = Routes()


@route("GET", "/api/whispers", no_spectator)
async def whispers(call: SeatCall) -> dict[Seat, list[Whisper]]:
    players = {pc: call.campaign.state.player_of(pc) for pc in call.campaign.state.posse}
    own = {pc: player for pc, player in players.items() if call.holder.seat in (player, DEALER)}
    said = {pc: documents.of_kind(call.db, call.table.id, WHISPERS, e) for pc, e in own.items()}
    return {pc: [each.body for each in own] for pc, own in said.items()}


@route("POST", "/api/whispers", no_spectator, once=True)
async def whisper(call: SeatCall) -> None:
    sent = await call.body(WhisperTo)
    player = call.campaign.state.player_of(sent.pc)
    if call.holder.seat not in (player, DEALER) or sent.pc not in call.campaign.state.posse:
        raise Forbidden("Secret notes pass only between the Dealer and one player.")
    new = Document(documents.new_id(), Whisper(call.seat == DEALER, sent.text, now()), player)
    await call.write(documents.save, call.table.id, WHISPERS, new)
    call.table.documents_changed(WHISPERS, player)


@route("POST DELETE", "/api/pause", any_seat)
async def pause(call: SeatCall) -> None:
    raising = call.method == "POST"
    if not raising and not call.table.keeps_the_door(call.seat):
        raise Forbidden("The Dealer resumes play, once the table is ready.")
    await call.server.safety_cards.set(call.table, raising)


@route("POST", "/api/lines-and-veils", any_seat)
async def add_subject(call: SeatCall) -> None:
    new = await call.body(Subject)
    await call.edit(documents.change, SUBJECTS, (), lambda had: (*had, new))


@route("POST", "/api/lines-and-veils/remove", a_doorkeeper)
async def remove_subject(call: SeatCall) -> None:
    gone = await call.body(Subject)
    await call.edit(documents.change, SUBJECTS, (), lambda had: tuple(e for e in had if e != gone))
