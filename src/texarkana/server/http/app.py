"""Puts the routes together, and turns errors into replies."""

from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.errors import TexarkanaError
from texarkana.server.http.middleware import RequestChecks
from texarkana.server.http.routes import (
    campaigns,
    characters,
    documents,
    downloads,
    evenings,
    joining,
    live,
    play,
    preparing,
    seats,
    story,
    subjects,
    talk,
    try_it,
    uploads,
)
from texarkana.server.http.web import STATUSES, error_reply
from texarkana.server.tables.state import ServerState

_AT_THE_TABLE = (
    play,
    live,
    talk,
    subjects,
    documents,
    story,
    preparing,
    evenings,
    characters,
    uploads,
    downloads,
)
_GETTING_THERE = (seats, joining, campaigns, try_it)
ROUTES = [route for topic in (*_AT_THE_TABLE, *_GETTING_THERE) for route in topic.ROUTES]


def make_app(server: ServerState, more: Sequence[Route] = ()) -> Starlette:
    """`more` are the routes of the computer that it runs on."""
    app = Starlette(
        routes=[*ROUTES, *more],
        middleware=[Middleware(RequestChecks, server)],
        exception_handlers=dict.fromkeys(
            (TexarkanaError, HTTPException, ClientDisconnect), _explain
        ),
    )
    # A redirect would lose a proxy's sub-path.
    app.router.redirect_slashes = False
    app.state.server = server
    return app


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, TexarkanaError):
        return error_reply(STATUSES.get(type(error), 503), str(error))
    if not isinstance(error, HTTPException):
        return error_reply(400, "The request was cut short.")
    if error.status_code == 405:
        return error_reply(405, f"That address does not take {request.method} requests.")
    return error_reply(error.status_code, "There is nothing at that address.")
