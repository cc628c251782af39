"""Making, importing, resuming, renaming and deleting campaigns."""

import logging

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.game import new_campaign
from texarkana.engine.model.seats import DEALER
from texarkana.engine.model.settings import Settings
from texarkana.engine.text import tidy
from texarkana.files.adventures.adventure import our_adventure
from texarkana.files.text import decode
from texarkana.server.http.host_messages import FrontDoor
from texarkana.server.http.repeats import only_once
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
from texarkana.server.tables.messages import Named, NewCampaign
from texarkana.store import campaigns, transfer
from texarkana.store.database import Database, StoreError

_log = logging.getLogger("texarkana")


async def front_door(request: Request) -> Response:
    host = is_host(request)
    return reply(FrontDoor(host, may_create=host or server_of(request).settings.anyone_creates))


@only_once
async def create(request: Request) -> Response:
    server = a_creator(request)
    wanted = await body(request, NewCampaign)
    game = new_campaign(wanted.posse, Settings(wanted.resolution, wanted.cards))
    adventure = our_adventure() if wanted.our_adventure else None
    table = await server.create(wanted.name, game.entries, "campaign", adventure)
    return reply(await sit(request, table, DEALER))


async def import_campaign(request: Request) -> Response:
    server = a_creator(request)
    server.require_room()
    data = await raw_body(request, transfer.MAX_BYTES)
    exported = await server.slow.without_a_table(
        lambda: transfer.read_export(decode(data)), for_the_host=is_host(request)
    )
    table = await server.table(await write_for(request, _store_import, exported))
    return reply(await sit(request, table, DEALER))


def _store_import(db: Database, exported: transfer.CampaignFile) -> str:
    campaign = transfer.store(db, exported)
    campaigns.mark_imported(db, campaign)
    return campaign


async def resume(request: Request) -> Response:
    server = the_host(request)
    return reply(await sit(request, await server.table(request.path_params["id"]), DEALER))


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
    Route("/api/import", import_campaign, methods=["POST"]),
    Route("/api/campaigns/{id}/dealer", resume, methods=["POST"]),
    Route("/api/campaigns/{id}", rename, methods=["PATCH"]),
    Route("/api/campaigns/{id}", delete, methods=["DELETE"]),
]
