"""Who the host is, and the host's settings."""

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.server.addresses import as_public_url
from texarkana.server.messages import FrontDoor, HostView, Switch
from texarkana.server.web import body, hall_of, is_host, reply, the_host
from texarkana.store import campaigns, papers
from texarkana.store.papers import HostSettings


async def front_door(request: Request) -> Response:
    host = is_host(request)
    return reply(FrontDoor(host, may_create=host or hall_of(request).settings.anyone_creates))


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


ROUTES = [
    Route("/api/front-door", front_door),
    Route("/api/host", host_view),
    Route("/api/host/settings", change_settings, methods=["PUT"]),
    Route("/api/host/lan", let_phones_join, methods=["PUT"]),
]
