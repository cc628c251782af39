"""The front page: making campaigns, and what only the host can do."""

import asyncio

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.errors import Refused
from texarkana.engine.game import new_campaign
from texarkana.engine.terms import DEALER, Seat, Settings
from texarkana.engine.text import tidy
from texarkana.files.text import decode
from texarkana.server import demo, practice
from texarkana.server.gate import as_public_url
from texarkana.server.hall import Hall
from texarkana.server.messages import FrontDoor, HostView, Named, NewCampaign, Seated, Switch
from texarkana.server.table import LiveTable
from texarkana.server.web import any_seat, body, hall_of, is_host, raw_body, reply, seated, the_host
from texarkana.store import campaigns, papers, tokens, transfer
from texarkana.store.papers import HostSettings


async def front_door(request: Request) -> Response:
    host = is_host(request)
    return reply(FrontDoor(host, may_create=host or hall_of(request).settings.anyone_creates))


async def create(request: Request) -> Response:
    hall = _a_creator(request)
    wanted = await body(request, NewCampaign)
    game = new_campaign(wanted.posse, Settings(wanted.resolution, wanted.cards))
    table = await hall.create(wanted.name, game.entries, "campaign")
    return reply(await _sit(hall, table, DEALER))


async def import_campaign(request: Request) -> Response:
    hall = _a_creator(request)
    hall.require_room()
    data = await raw_body(request, transfer.MAX_BYTES)
    carried = await asyncio.to_thread(lambda: transfer.read_export(decode(data)))
    table = await hall.table(await hall.write(transfer.store, carried))
    return reply(await _sit(hall, table, DEALER))


async def start_demo(request: Request) -> Response:
    hall, game = _a_creator(request), demo.game()
    table = await hall.create(demo.NAME, game.entries, "demo")
    seats = (DEALER, game.state.seat_named(demo.PLAYER))
    return reply([await _sit(hall, table, seat) for seat in seats])


async def start_practice(request: Request) -> Response:
    """Open to anyone: it is a throwaway, and its only seat is a player's."""
    hall = hall_of(request)
    hall.strangers_games.spend()
    game = practice.game()
    table = await hall.create(practice.NAME, game.entries, "practice")
    return reply(await _sit(hall, table, game.state.present[0].id))


async def continue_practice(request: Request) -> Response:
    _, table, _ = await any_seat(request)
    if table.kind != "practice":
        raise Refused("This table has a Dealer of its own.")
    await table.submit(DEALER, practice.next_test(table.campaign.state))
    return reply()


async def host_view(request: Request) -> Response:
    hall = the_host(request)
    return reply(HostView(campaigns.listings(hall.db), hall.settings, hall.listener.on_lan))


async def change_settings(request: Request) -> Response:
    hall = the_host(request)
    wanted = await body(request, HostSettings)
    settings = replace(wanted, public_url=as_public_url(wanted.public_url))
    await hall.write(papers.write_settings, settings)
    hall.settings = settings
    return reply()


async def let_phones_join(request: Request) -> Response:
    hall = the_host(request)
    await hall.listener.open_to_lan((await body(request, Switch)).on)
    return reply()


async def resume(request: Request) -> Response:
    hall = the_host(request)
    return reply(await _sit(hall, await hall.table(request.path_params["id"]), DEALER))


async def rename(request: Request) -> Response:
    hall = the_host(request)
    table, name = await hall.table(request.path_params["id"]), (await body(request, Named)).name
    await hall.write(campaigns.rename, table.id, name)
    table.name = tidy(name)
    table.wake()
    return reply()


async def delete(request: Request) -> Response:
    await the_host(request).delete(request.path_params["id"])
    return reply()


def _a_creator(request: Request) -> Hall:
    hall = hall_of(request)
    if is_host(request) or not hall.settings.anyone_creates:
        return the_host(request)
    hall.strangers_games.spend()
    return hall


async def _sit(hall: Hall, table: LiveTable, seat: Seat) -> Seated:
    token = await hall.write(tokens.seat_device, table.id, seat)
    table.room_changed()
    return seated(table, seat, token)


ROUTES = [
    Route("/api/front-door", front_door),
    Route("/api/campaigns", create, methods=["POST"]),
    Route("/api/import", import_campaign, methods=["POST"]),
    Route("/api/demo", start_demo, methods=["POST"]),
    Route("/api/practice", start_practice, methods=["POST"]),
    Route("/api/practice/next", continue_practice, methods=["POST"]),
    Route("/api/host", host_view),
    Route("/api/host/settings", change_settings, methods=["PUT"]),
    Route("/api/host/lan", let_phones_join, methods=["PUT"]),
    Route("/api/campaigns/{id}/dealer", resume, methods=["POST"]),
    Route("/api/campaigns/{id}", rename, methods=["PATCH"]),
    Route("/api/campaigns/{id}", delete, methods=["DELETE"]),
]
