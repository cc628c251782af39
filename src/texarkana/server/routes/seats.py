"""Links to a seat, the table's invitation, and signing devices out."""

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.errors import Refused
from texarkana.engine.terms import DEALER
from texarkana.server.addresses import is_loopback
from texarkana.server.messages import ForSeat, Invitation, Presented, Way
from texarkana.server.web import (
    Caller,
    Forbidden,
    NotSignedIn,
    any_seat,
    body,
    hall_of,
    reply,
    seated,
    the_dealer,
)
from texarkana.store import papers, tokens


async def make_link(request: Request) -> Response:
    caller = await any_seat(request)
    seat = await _own_or_dealers_seat(request, caller)
    link = await caller.hall.write(tokens.new_link, caller.table.id, seat)
    return reply(_ways(request, f"link={link}"))


async def use_link(request: Request) -> Response:
    hall, link = hall_of(request), (await body(request, Presented)).secret
    # Checked before the write as well, so that a stranger's guesses never queue for the disk.
    known = tokens.holder_of(hall.db, link, link=True)
    used = await hall.write(tokens.use_link, link) if known else None
    if not used:
        raise NotSignedIn("That link has been used or replaced; ask the Dealer for a new one.")
    holder, token = used
    table = await hall.table(holder.campaign)
    table.room_changed()
    return reply(seated(table, holder.seat, token))


async def sign_out(request: Request) -> Response:
    caller = await any_seat(request)
    seat = await _own_or_dealers_seat(request, caller)
    await caller.hall.write(tokens.sign_out, caller.table.id, seat, sparing=caller.holder)
    caller.table.room_changed()
    return reply()


async def invitation(request: Request) -> Response:
    """POST replaces the invitation, and so shuts out whoever has the old one."""
    hall, table, _ = await the_dealer(request)
    async with table.lock:
        secret = papers.INVITATION.read(hall.db, table.id)
        if not secret or request.method == "POST":
            secret = tokens.new_secret()
            await hall.write(papers.INVITATION.write, table.id, secret)
    return reply(Invitation(_ways(request, f"join={secret}"), hall.codes.code_for(secret)))


async def _own_or_dealers_seat(request: Request, caller: Caller) -> str:
    seat = (await body(request, ForSeat)).seat
    is_players_own = seat == caller.seat and seat in caller.table.campaign.state.posse
    if caller.seat != DEALER and not is_players_own:
        raise Forbidden("Only the Dealer can do that for another seat.")
    if not caller.table.campaign.state.has_seat(seat):
        raise Refused("There is no such seat at this table.")
    return seat


def _ways(request: Request, fragment: str) -> list[Way]:
    """The secret rides in the fragment, which browsers send to no server and no log."""
    hall = hall_of(request)
    in_use = f"{request.url.scheme}://{request.url.netloc}/"
    if hall.settings.public_url:
        addresses = [hall.settings.public_url]
    elif is_loopback(request.url.hostname or ""):
        addresses = hall.listener.lan_addresses()
    else:
        addresses = [in_use]
    ways = [Way(each, f"{each}#{fragment}", _qr(f"{each}#{fragment}")) for each in addresses]
    return ways or [Way(in_use, f"{in_use}#{fragment}", qr=None)]


def _qr(link: str) -> str:
    return segno.make(link, error="m").svg_data_uri(light="#fff", omitsize=True)


ROUTES = [
    Route("/api/links", make_link, methods=["POST"]),
    Route("/api/links/use", use_link, methods=["POST"]),
    Route("/api/sign-out", sign_out, methods=["POST"]),
    Route("/api/invitation", invitation, methods=["GET", "POST"]),
]
