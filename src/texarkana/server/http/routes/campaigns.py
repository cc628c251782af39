"""Making, importing, resuming, renaming and deleting campaigns."""

import logging

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.errors import Refused
from texarkana.engine.game import new_campaign
from texarkana.engine.model.commands import AddPc, Configure
from texarkana.engine.model.seats import DEALER
from texarkana.engine.model.settings import Settings
from texarkana.engine.model.sheet import blank_character
from texarkana.engine.text import tidy
from texarkana.files.adventures.adventure import our_adventure
from texarkana.files.text import decode
from texarkana.server.http.host_messages import FrontDoor
from texarkana.server.http.repeats import only_once
from texarkana.server.http.routes.downloads import exported_file
from texarkana.server.http.routes.joining import seats_at
from texarkana.server.http.web import (
    a_creator,
    body,
    is_host,
    raw_body,
    reply,
    server_of,
    sit,
    the_host,
    write_for,
)
from texarkana.server.tables.messages import ForSeat, Named, NewCampaign, Seated
from texarkana.server.tables.table import LiveTable
from texarkana.store import campaigns, transfer
from texarkana.store.database import Database, StoreError

_log = logging.getLogger("texarkana")


async def front_door(request: Request) -> Response:
    host, server = is_host(request), server_of(request)
    return reply(FrontDoor(host, host or server.settings.anyone_creates, server.computer.reachable))


@only_once
async def create(request: Request) -> Response:
    server = a_creator(request)
    wanted = await body(request, NewCampaign)
    game = new_campaign([], Settings(wanted.resolution, wanted.cards, dealer=wanted.dealer))
    if wanted.own_pc:
        game.do("Dealer", AddPc(blank_character(wanted.own_pc), draft=True))
    for character in wanted.posse:
        game.do("Dealer", AddPc(character))
    if game.state.automatic and not game.state.posse:
        raise Refused("Choose a PC to play, or name a new one.")
    adventure = our_adventure() if wanted.our_adventure or game.state.automatic else None
    name = tidy(wanted.name) or (adventure.adventure.title if adventure else "")
    table = await server.create(name, game.entries, "campaign", adventure)
    return reply(await _first_seat(request, table))


async def _first_seat(request: Request, table: LiveTable) -> Seated:
    state = table.campaign.state
    playing = state.automatic and next((pc.id for pc in state.posse.values() if not pc.dead), "")
    return await sit(request, table, playing or DEALER)


async def import_campaign(request: Request) -> Response:
    server = a_creator(request)
    server.require_room()
    data = await raw_body(request, transfer.MAX_BYTES)
    exported = await server.slow.without_a_table(
        lambda: transfer.read_export(decode(data)), for_the_host=is_host(request)
    )
    table = await server.table(await write_for(request, store_import, exported))
    return reply(await _first_seat(request, table))


def store_import(db: Database, exported: transfer.CampaignFile) -> str:
    campaign = transfer.store(db, exported)
    campaigns.mark_imported(db, campaign)
    return campaign


async def listings(request: Request) -> Response:
    return reply(campaigns.listings(the_host(request).db))


async def resume(request: Request) -> Response:
    """A11: if the automatic Dealer has the seat, the host takes it, and the table is told."""
    table = await the_host(request).table(request.path_params["id"])
    if table.campaign.state.automatic:
        await table.submit(DEALER, Configure(dealer="human"))
    return reply(await sit(request, table, DEALER))


async def players_seats(request: Request) -> Response:
    """Where the automatic Dealer deals, the host is a player. POST takes one of these."""
    table = await the_host(request).table(request.path_params["id"])
    seats = seats_at(table) if table.campaign.state.automatic else []
    if request.method == "GET":
        return reply(seats)
    wanted = (await body(request, ForSeat)).seat
    if not any(each.seat == wanted for each in seats):
        raise Refused("There is no such seat at this table.")
    return reply(await sit(request, table, wanted))


async def export(request: Request) -> Response:
    server = the_host(request)
    return await exported_file(request, server, await server.table(request.path_params["id"]))


async def rename(request: Request) -> Response:
    server = the_host(request)
    table, name = await server.table(request.path_params["id"]), (await body(request, Named)).name
    await write_for(request, campaigns.rename, table.id, name)
    table.name = tidy(name)
    table.wake()
    return reply()


async def delete(request: Request) -> Response:
    server = the_host(request)
    await server.delete(request.path_params["id"])
    try:
        await server.write.scrub()
    except StoreError as error:
        _log.error("The campaign is deleted, but scraps of it may be left in the file. %s", error)
    return reply()


ROUTES = [
    Route("/api/front-door", front_door),
    Route("/api/campaigns", create, methods=["POST"]),
    Route("/api/campaigns", listings),
    Route("/api/import", import_campaign, methods=["POST"]),
    Route("/api/campaigns/{id}/dealer", resume, methods=["POST"]),
    Route("/api/campaigns/{id}/seats", players_seats, methods=["GET", "POST"]),
    Route("/api/campaigns/{id}/export", export),
    Route("/api/campaigns/{id}", rename, methods=["PATCH"]),
    Route("/api/campaigns/{id}", delete, methods=["DELETE"]),
]
