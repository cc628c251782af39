"""Links to a seat, the table's invitation, and signing devices out."""

from texarkana.engine.errors import Refused
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.server.http.callers import Call, SeatCall, a_doorkeeper, any_seat, anyone
from texarkana.server.http.host_messages import Invitation, SharedLink
from texarkana.server.http.links import links_to
from texarkana.server.http.replies import Forbidden, NotSignedIn
from texarkana.server.http.routing import Routes
from texarkana.server.tables.messages import ForSeat, LinkedSeat, LinkRequest, Presented, Seated
from texarkana.server.tables.seating import never_held_cards
from texarkana.server.tables.table import LiveTable
from texarkana.store import switches, tokens

route = Routes()
_SPENT = "That link has been used or replaced; ask the Dealer for a new one."


@route("POST", "/api/links", any_seat)
async def make_link(call: SeatCall) -> list[SharedLink]:
    wanted = await call.body(LinkRequest)
    seat = _own_or_dealers(call, wanted.seat)
    link = await call.write(tokens.new_link, call.table.id, seat, keep_earlier=wanted.keep_earlier)
    return links_to(call, f"link={link}")


@route("POST", "/api/links/look", anyone)
async def look_at_link(call: Call) -> LinkedSeat:
    """Spends nothing, since chat programs and virus scanners open links too."""
    table, seat = await _where_it_leads(call, (await call.body(Presented)).secret)
    state = table.campaign.state
    if not state.has_seat(seat):
        raise NotSignedIn("That seat is no longer at the table.")
    signs_out = seat in state.posse and any(
        each.seat == seat and each.kind == "device" for each in table.seating.holders
    )
    return LinkedSeat(table.id, table.name, seat, state.name_of(state.played_by(seat)), signs_out)


@route("POST", "/api/links/use", anyone)
async def use_link(call: Call) -> Seated:
    link = (await call.body(Presented)).secret
    # Checked before the write as well, so that a stranger's guesses never queue for the disk.
    table, seat = await _where_it_leads(call, link)
    async with table.lock:
        quietly = never_held_cards(table.campaign.state, seat)
        token = await call.write(tokens.use_link, link, quietly=quietly)
    if not token:
        raise NotSignedIn(_SPENT)
    table.seats_changed()
    return table.seated(seat, token)


async def _where_it_leads(call: Call, link: str) -> tuple[LiveTable, Seat]:
    holder = tokens.holder_of(call.db, link, link=True)
    if not holder:
        raise NotSignedIn(_SPENT)
    return await call.server.table(holder.campaign), holder.seat


@route("POST", "/api/sign-out", any_seat)
async def sign_out(call: SeatCall) -> None:
    seat = _own_or_dealers(call, (await call.body(ForSeat)).seat)
    await call.write(tokens.sign_out, call.table.id, seat, sparing=call.holder)
    call.table.seats_changed()


@route("GET POST", "/api/invitation", a_doorkeeper)
async def invitation(call: SeatCall) -> Invitation:
    """POST replaces the invitation, and so shuts out whoever has the old one."""
    async with call.table.lock:
        secret = switches.invitation(call.db, call.table.id)
        if not secret or call.method == "POST":
            secret = tokens.new_secret()
            await call.write(switches.set_invitation, call.table.id, secret)
    return Invitation(links_to(call, f"join={secret}"), call.server.codes.code_for(secret))


def _own_or_dealers(call: SeatCall, wanted: Seat) -> Seat:
    """Returns the seat that its tokens are kept under."""
    state = call.campaign.state
    seat = state.player_of(wanted)
    if call.seat != DEALER and not (seat == call.holder.seat and seat in state.posse):
        raise Forbidden("Only the Dealer can do that for another seat.")
    if not state.has_seat(seat):
        raise Refused("There is no such seat at this table.")
    return seat
