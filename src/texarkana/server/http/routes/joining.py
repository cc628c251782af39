"""Taking a seat with the table's invitation: choose, knock, and wait for the Dealer."""

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.decide import objection
from texarkana.engine.errors import Refused
from texarkana.engine.model.commands import AddPc
from texarkana.engine.model.limits import MAX_POSSE
from texarkana.engine.model.pc import PC
from texarkana.engine.model.seats import DEALER, SPECTATOR, Seat
from texarkana.engine.model.sheet import Sheet, blank_character
from texarkana.engine.text import find, tidy
from texarkana.files.lists.posse import ready_made_posse
from texarkana.server.http.repeats import only_once
from texarkana.server.http.web import (
    a_doorkeeper,
    any_seat,
    bearer,
    body,
    reply,
    seated,
    server_of,
    write_for,
)
from texarkana.server.tables.messages import (
    Answer,
    KnockRequest,
    KnockStatus,
    Lobby,
    Named,
    Presented,
    Profile,
    SeatChoice,
)
from texarkana.server.tables.seating import never_held_cards
from texarkana.server.tables.state import NotFound, ServerState
from texarkana.server.tables.table import LiveTable
from texarkana.store import switches, tokens
from texarkana.store.tokens import Holder

_LONGEST_CODE = 12


async def lobby(request: Request) -> Response:
    server, secret = server_of(request), (await body(request, Presented)).secret
    if len(secret) <= _LONGEST_CODE:
        secret = server.codes.invitation_for(secret) or ""
    table = await _invited_table(server, secret)
    posse = table.campaign.state.posse.values()
    names = [pc.name for pc in posse]
    spare = [_profile(each) for each in ready_made_posse() if not find(each.name, names)]
    return reply(
        Lobby(secret, table.id, table.name, seats_at(table), spare * (len(posse) < MAX_POSSE))
    )


def seats_at(table: LiveTable) -> list[SeatChoice]:
    state, devices = table.campaign.state, table.seating.devices
    living = (pc for pc in state.posse.values() if not pc.dead)
    return [_choice(pc, devices[state.player_of(pc.id)] > 0) for pc in living]


def _choice(pc: PC, taken: bool) -> SeatChoice:
    """Whoever is in the lobby has not been let in, so a PC in play is only a name to them."""
    profile = None if taken or pc.has_played else _profile(pc.sheet)
    return SeatChoice(pc.id, pc.sheet.worn_name, taken, profile)


def _profile(sheet: Sheet) -> Profile:
    return Profile(
        sheet.name, sheet.worn_name, sheet.motivation, sheet.characteristics, sheet.flaws
    )


@only_once
async def knock(request: Request) -> Response:
    wanted = await body(request, KnockRequest)
    table = await _invited_table(server_of(request), wanted.invitation)
    state = table.campaign.state
    if wanted.seat is None:
        return _ask_for_a_new_pc(table, wanted.name, ready_made=wanted.ready_made)
    if wanted.seat != SPECTATOR and wanted.seat not in state.posse:
        raise Refused("That seat cannot be asked for.")
    return _wait(table, wanted.seat, state.name_of(wanted.seat))


@only_once
async def another_pc(request: Request) -> Response:
    """A dead PC's player needs no invitation, but the Dealer still lets the new PC in."""
    _, table, _ = caller = await any_seat(request)
    name = (await body(request, Named)).name
    pc = table.campaign.state.posse.get(caller.seat)
    if not pc or not pc.dead:
        raise Refused("Only the player of a dead PC can ask for another.")
    return _ask_for_a_new_pc(table, name, after=pc.id)


def _ask_for_a_new_pc(
    table: LiveTable, name: str, *, ready_made: bool = False, after: Seat = ""
) -> Response:
    if reason := objection(table.campaign, DEALER, _adding(name, ready_made)):
        raise Refused(reason)
    return _wait(table, None, tidy(name), ready_made=ready_made, after=after)


def _adding(name: str, ready_made: bool) -> AddPc:
    if not ready_made:
        return AddPc(blank_character(name), draft=True)
    for character in ready_made_posse():
        if character.name == name:
            return AddPc(character)
    raise Refused("There is no ready-made PC of that name.")


def _wait(
    table: LiveTable, seat: Seat | None, name: str, *, ready_made: bool = False, after: Seat = ""
) -> Response:
    knocked = table.knocks.add(seat, name, ready_made=ready_made, after=after)
    table.wake()
    return reply(knocked)


async def knock_status(request: Request) -> Response:
    """DELETE gives up waiting."""
    server, token = server_of(request), bearer(request)
    if holder := tokens.holder_of(server.db, token):
        table = await server.table(holder.campaign)
        return reply(KnockStatus(seated(table, holder.seat, token), waiting=False))
    for table in server.tables.values():
        if token in table.knocks.waiting:
            if request.method == "DELETE":
                del table.knocks.waiting[token]
                table.wake()
            return reply(KnockStatus(None, waiting=token in table.knocks.waiting))
    reasons = (table.knocks.refused.get(token) for table in server.tables.values())
    return reply(KnockStatus(None, waiting=False, refusal=next(filter(None, reasons), "")))


async def answer(request: Request) -> Response:
    _, table, holder = await a_doorkeeper(request)
    given = await body(request, Answer)
    token = table.knocks.token_of(given.number)
    try:
        if given.admit:
            await _admit(request, table, holder, token)
        else:
            table.knocks.refuse(token, "You were not let in. Check with the table, and ask again.")
    finally:
        table.seats_changed()
    return reply()


async def _admit(request: Request, table: LiveTable, holder: Holder, token: str) -> None:
    waiting = table.knocks.waiting[token]
    seat = waiting.seat
    if seat is None:
        dead = waiting.after and table.campaign.state.name_of(waiting.after)
        adding = replace(_adding(waiting.name, waiting.ready_made), after=dead)
        await table.submit(DEALER, adding, holder=holder)
        seat = table.campaign.state.pc_named(waiting.name).id
    async with table.lock:
        state = table.campaign.state
        if not state.has_seat(seat):
            gone = f"{waiting.name} is no longer in the posse."
            table.knocks.refuse(token, gone)
            raise Refused(gone)
        if not waiting.after:  # whose device has its token already
            player, quietly = state.player_of(seat), never_held_cards(state, seat)
            await write_for(request, tokens.seat_device, table.id, player, token, quietly=quietly)
    table.knocks.waiting.pop(token, None)
    table.knocks.now_in_the_posse(waiting.name)


async def _invited_table(server: ServerState, secret: str) -> LiveTable:
    campaign = switches.invited_to(server.db, secret)
    if campaign is None:
        raise NotFound("That invitation is wrong or out of date; ask the Dealer to show it again.")
    return await server.table(campaign)


ROUTES = [
    Route("/api/lobby", lobby, methods=["POST"]),
    Route("/api/knock", knock, methods=["POST"]),
    Route("/api/knock", knock_status, methods=["GET", "DELETE"]),
    Route("/api/another-pc", another_pc, methods=["POST"]),
    Route("/api/knock/answer", answer, methods=["POST"]),
]
