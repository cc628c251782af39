"""Making, importing, resuming, renaming and deleting campaigns."""

import logging

from texarkana.engine.errors import Refused
from texarkana.engine.game import new_campaign
from texarkana.engine.model.commands.posse import AddPc, Configure
from texarkana.engine.model.seats import DEALER
from texarkana.engine.model.settings import Settings
from texarkana.engine.model.sheet import blank_character
from texarkana.engine.text import tidy
from texarkana.files.adventures.adventure import our_adventure
from texarkana.files.text import decode
from texarkana.server.http.callers import Call, a_creator, anyone, the_host
from texarkana.server.http.host_messages import FrontDoor
from texarkana.server.http.routes.downloads import exported_file
from texarkana.server.http.routes.joining import seats_at
from texarkana.server.http.routing import Routes
from texarkana.server.tables import practice
from texarkana.server.tables.messages import ForSeat, Named, NewCampaign, Seated
from texarkana.server.tables.table import LiveTable
from texarkana.store import campaigns, transfer
from texarkana.store.database import StoreError

route = Routes()
_log = logging.getLogger("texarkana")


@route("GET", "/api/front-door", anyone)
async def front_door(call: Call) -> FrontDoor:
    may_create = call.is_host or call.server.settings.anyone_creates
    return FrontDoor(call.is_host, may_create, call.server.computer.reachable)


@route("POST", "/api/campaigns", a_creator, once=True)
async def create(call: Call) -> Seated:
    wanted = await call.body(NewCampaign)
    game = new_campaign([], Settings(wanted.resolution, wanted.cards, dealer=wanted.dealer))
    if wanted.own_pc:
        game.do("Dealer", AddPc(blank_character(wanted.own_pc), draft=True))
    for character in wanted.posse:
        game.do("Dealer", AddPc(character))
    if game.state.automatic and not game.state.posse:
        raise Refused("Choose a PC to play, or name a new one.")
    adventure = our_adventure() if wanted.our_adventure or game.state.automatic else None
    name = tidy(wanted.name) or (adventure.adventure.title if adventure else "")
    table = await call.server.create(name, game.entries, "campaign", adventure)
    return await _first_seat(call, table)


@route("POST", "/api/practice", anyone)
async def start_practice(call: Call) -> Seated:
    """It is a throwaway, and its only seat is a player's."""
    call.server.strangers_games.spend()
    game, file = practice.game(), practice.adventure()
    table = await call.server.create(file.adventure.title, game.entries, "practice", file)
    return await _first_seat(call, table)


async def _first_seat(call: Call, table: LiveTable) -> Seated:
    state = table.campaign.state
    playing = state.automatic and next((pc.id for pc in state.posse.values() if not pc.dead), "")
    return await call.sit(table, playing or DEALER)


@route("POST", "/api/import", a_creator)
async def import_campaign(call: Call) -> Seated:
    call.server.require_room()
    data = await call.raw_body(transfer.MAX_BYTES)
    exported = await call.server.slow.without_a_table(
        lambda: transfer.read_export(decode(data)), for_the_host=call.is_host
    )
    table = await call.server.table(await call.write(transfer.store, exported))
    return await _first_seat(call, table)


@route("GET", "/api/campaigns", the_host)
async def listings(call: Call) -> list[campaigns.Listing]:
    return campaigns.listings(call.db)


@route("POST", "/api/campaigns/{id}/dealer", the_host)
async def resume(call: Call) -> Seated:
    """A11: if the automatic Dealer has the seat, the host takes it, and the table is told."""
    table = await call.server.table(call.path["id"])
    if table.campaign.state.automatic:
        await table.submit(DEALER, Configure(dealer="human"))
    return await call.sit(table, DEALER)


@route("GET POST", "/api/campaigns/{id}/seats", the_host)
async def players_seats(call: Call) -> object:
    """Where the automatic Dealer deals, the host is a player. POST takes one of these."""
    table = await call.server.table(call.path["id"])
    seats = seats_at(table) if table.campaign.state.automatic else []
    if call.method != "POST":
        return seats
    wanted = (await call.body(ForSeat)).seat
    if not any(each.seat == wanted for each in seats):
        raise Refused("There is no such seat at this table.")
    return await call.sit(table, wanted)


@route("GET", "/api/campaigns/{id}/export", the_host)
async def export(call: Call) -> object:
    return await exported_file(call, await call.server.table(call.path["id"]))


@route("PATCH", "/api/campaigns/{id}", the_host)
async def rename(call: Call) -> None:
    table, name = await call.server.table(call.path["id"]), (await call.body(Named)).name
    await call.write(campaigns.rename, table.id, name)
    table.name = tidy(name)
    table.wake()


@route("DELETE", "/api/campaigns/{id}", the_host)
async def delete(call: Call) -> None:
    await call.server.delete(call.path["id"])
    try:
        await call.server.write.scrub()
    except StoreError as error:
        _log.error("The campaign is deleted, but scraps of it may be left in the file. %s", error)
