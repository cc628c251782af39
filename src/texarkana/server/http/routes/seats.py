"""Links to a seat, the table's invitation, and signing devices out."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.errors import Refused
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.server.http.host_messages import Invitation
from texarkana.server.http.links import links_to
from texarkana.server.http.web import (
    Caller,
    Forbidden,
    NotSignedIn,
    a_doorkeeper,
    any_seat,
    body,
    reply,
    seated,
    server_of,
    write_for,
)
from texarkana.server.tables.messages import ForSeat, LinkedSeat, LinkRequest, Presented
from texarkana.server.tables.seating import never_held_cards
from texarkana.store import switches, tokens

_SPENT = "That link has been used or replaced; ask the Dealer for a new one."


async def make_link(request: Request) -> Response:
    caller = await any_seat(request)
    wanted = await body(request, LinkRequest)
    seat = _own_or_dealers(caller, wanted.seat)
    link = await write_for(
        request, tokens.new_link, caller.table.id, seat, keep_earlier=wanted.keep_earlier
    )
    return reply(links_to(request, f"link={link}"))


async def look_at_link(request: Request) -> Response:
    """Spends nothing, since chat programs and virus scanners open links too."""
    server, link = server_of(request), (await body(request, Presented)).secret
    holder = tokens.holder_of(server.db, link, link=True)
    if not holder:
        raise NotSignedIn(_SPENT)
    table, seat = await server.table(holder.campaign), holder.seat
    state = table.campaign.state
    if not state.has_seat(seat):
        raise NotSignedIn("That seat is no longer at the table.")
    signs_out = seat in state.posse and any(
        each.seat == seat and each.kind == "device" for each in table.seating.holders
    )
    name = state.name_of(state.played_by(seat))
    return reply(LinkedSeat(table.id, table.name, seat, name, signs_out))


async def use_link(request: Request) -> Response:
    server, link = server_of(request), (await body(request, Presented)).secret
    # Checked before the write as well, so that a stranger's guesses never queue for the disk.
    known = tokens.holder_of(server.db, link, link=True)
    if not known:
        raise NotSignedIn(_SPENT)
    table = await server.table(known.campaign)
    async with table.lock:
        quietly = never_held_cards(table.campaign.state, known.seat)
        used = await server.write(tokens.use_link, link, quietly=quietly)
    if not used:
        raise NotSignedIn(_SPENT)
    holder, token = used
    table.seats_changed()
    return reply(seated(table, holder.seat, token))


async def sign_out(request: Request) -> Response:
    caller = await any_seat(request)
    seat = _own_or_dealers(caller, (await body(request, ForSeat)).seat)
    await write_for(request, tokens.sign_out, caller.table.id, seat, sparing=caller.holder)
    caller.table.seats_changed()
    return reply()


async def invitation(request: Request) -> Response:
    """POST replaces the invitation, and so shuts out whoever has the old one."""
    server, table, _ = await a_doorkeeper(request)
    async with table.lock:
        secret = switches.invitation(server.db, table.id)
        if not secret or request.method == "POST":
            secret = tokens.new_secret()
            await write_for(request, switches.set_invitation, table.id, secret)
    return reply(Invitation(links_to(request, f"join={secret}"), server.codes.code_for(secret)))


def _own_or_dealers(caller: Caller, wanted: Seat) -> Seat:
    """Returns the seat that its tokens are kept under."""
    seat = caller.table.campaign.state.player_of(wanted)
    is_players_own = seat == caller.holder.seat and seat in caller.table.campaign.state.posse
    if caller.seat != DEALER and not is_players_own:
        raise Forbidden("Only the Dealer can do that for another seat.")
    if not caller.table.campaign.state.has_seat(seat):
        raise Refused("There is no such seat at this table.")
    return seat


ROUTES = [
    Route("/api/links", make_link, methods=["POST"]),
    Route("/api/links/look", look_at_link, methods=["POST"]),
    Route("/api/links/use", use_link, methods=["POST"]),
    Route("/api/sign-out", sign_out, methods=["POST"]),
    Route("/api/invitation", invitation, methods=["GET", "POST"]),
]
