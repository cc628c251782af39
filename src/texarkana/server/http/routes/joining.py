"""Taking a seat with the table's invitation: choose, knock, and wait for the Dealer."""

from msgspec.structs import replace

from texarkana.engine.decide import objection
from texarkana.engine.errors import Refused
from texarkana.engine.model.commands.posse import AddPc
from texarkana.engine.model.limits import MAX_POSSE
from texarkana.engine.model.pc import PC
from texarkana.engine.model.seats import DEALER, SPECTATOR, Seat
from texarkana.engine.model.sheet import Sheet, blank_character
from texarkana.engine.text import find, tidy
from texarkana.files.lists.posse import ready_made_posse
from texarkana.server.http.callers import Call, SeatCall, a_doorkeeper, any_seat, anyone
from texarkana.server.http.routing import Routes
from texarkana.server.tables.messages import (
    Answer,
    Knocked,
    KnockRequest,
    KnockStatus,
    Lobby,
    Named,
    Presented,
    Profile,
    SeatChoice,
)
from texarkana.server.tables.seating import never_held_cards
from texarkana.server.tables.state import NotFound
from texarkana.server.tables.table import LiveTable
from texarkana.store import switches, tokens

route = Routes()
_LONGEST_CODE = 12


@route("POST", "/api/lobby", anyone)
async def lobby(call: Call) -> Lobby:
    secret = (await call.body(Presented)).secret
    if len(secret) <= _LONGEST_CODE:
        secret = call.server.codes.invitation_for(secret) or ""
    table = await _invited_table(call, secret)
    posse = table.campaign.state.posse.values()
    names = [pc.name for pc in posse]
    spare = [_profile(each) for each in ready_made_posse() if not find(each.name, names)]
    return Lobby(secret, table.id, table.name, seats_at(table), spare * (len(posse) < MAX_POSSE))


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


@route("POST", "/api/knock", anyone, once=True)
async def knock(call: Call) -> Knocked:
    wanted = await call.body(KnockRequest)
    table = await _invited_table(call, wanted.invitation)
    state = table.campaign.state
    if wanted.seat is None:
        return _ask_for_a_new_pc(table, wanted.name, ready_made=wanted.ready_made)
    if wanted.seat != SPECTATOR and wanted.seat not in state.posse:
        raise Refused("That seat cannot be asked for.")
    return table.knocks.add(wanted.seat, state.name_of(wanted.seat))


@route("POST", "/api/another-pc", any_seat, once=True)
async def another_pc(call: SeatCall) -> Knocked:
    """A dead PC's player needs no invitation, but the Dealer still lets the new PC in."""
    name = (await call.body(Named)).name
    pc = call.campaign.state.posse.get(call.seat)
    if not pc or not pc.dead:
        raise Refused("Only the player of a dead PC can ask for another.")
    return _ask_for_a_new_pc(call.table, name, after=pc.id)


def _ask_for_a_new_pc(
    table: LiveTable, name: str, *, ready_made: bool = False, after: Seat = ""
) -> Knocked:
    if reason := objection(table.campaign, DEALER, _adding(name, ready_made)):
        raise Refused(reason)
    return table.knocks.add(None, tidy(name), ready_made=ready_made, after=after)


def _adding(name: str, ready_made: bool) -> AddPc:
    if not ready_made:
        return AddPc(blank_character(name), draft=True)
    for character in ready_made_posse():
        if character.name == name:
            return AddPc(character)
    raise Refused("There is no ready-made PC of that name.")


@route("GET DELETE", "/api/knock", anyone)
async def knock_status(call: Call) -> KnockStatus:
    """DELETE gives up waiting."""
    server, token = call.server, call.token
    if holder := tokens.holder_of(server.db, token):
        table = await server.table(holder.campaign)
        return KnockStatus(table.seated(holder.seat, token), waiting=False)
    for table in server.tables.values():
        if token in table.knocks.waiting:
            if call.method == "DELETE":
                del table.knocks.waiting[token]
                table.wake()
            return KnockStatus(None, waiting=token in table.knocks.waiting)
    reasons = (table.knocks.refused.get(token) for table in server.tables.values())
    return KnockStatus(None, waiting=False, refusal=next(filter(None, reasons), ""))


@route("POST", "/api/knock/answer", a_doorkeeper)
async def answer(call: SeatCall) -> None:
    table, given = call.table, await call.body(Answer)
    token = table.knocks.token_of(given.number)
    try:
        if given.admit:
            await _admit(call, token)
        else:
            table.knocks.refuse(token, "You were not let in. Check with the table, and ask again.")
    finally:
        table.seats_changed()


async def _admit(call: SeatCall, token: str) -> None:
    table, waiting = call.table, call.table.knocks.waiting[token]
    seat = waiting.seat
    if seat is None:
        dead = waiting.after and table.campaign.state.name_of(waiting.after)
        adding = replace(_adding(waiting.name, waiting.ready_made), after=dead)
        await table.submit(DEALER, adding, holder=call.holder)
        seat = table.campaign.state.pc_named(waiting.name).id
    async with table.lock:
        state = table.campaign.state
        if not state.has_seat(seat):
            gone = f"{waiting.name} is no longer in the posse."
            table.knocks.refuse(token, gone)
            raise Refused(gone)
        if not waiting.after:  # whose device has its token already
            player, quietly = state.player_of(seat), never_held_cards(state, seat)
            await call.write(tokens.seat_device, table.id, player, token, quietly=quietly)
    table.knocks.waiting.pop(token, None)
    table.knocks.now_in_the_posse(waiting.name)


async def _invited_table(call: Call, secret: str) -> LiveTable:
    campaign = switches.invited_to(call.db, secret)
    if campaign is None:
        raise NotFound("That invitation is wrong or out of date; ask the Dealer to show it again.")
    return await call.server.table(campaign)
