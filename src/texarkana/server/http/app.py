"""Puts the routes together, and turns errors into replies."""

from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from texarkana.engine.errors import TexarkanaError
from texarkana.server.http.middleware import RequestChecks
from texarkana.server.http.replies import error_reply, status_of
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
    talk,
    uploads,
)
from texarkana.server.tables.state import ServerState

_IN_PLAY = (play, live, talk, documents, story, downloads)
_BEFORE_PLAY = (preparing, evenings, characters, uploads, seats, joining, campaigns)
ROUTES = [route for topic in (*_IN_PLAY, *_BEFORE_PLAY) for route in topic.route]


def make_app(server: ServerState, more: Sequence[BaseRoute] = ()) -> Starlette:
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
        return error_reply(status_of(error), str(error))
    if not isinstance(error, HTTPException):
        return error_reply(400, "The request was cut short.")
    if error.status_code == 405:
        return error_reply(405, f"That address does not take {request.method} requests.")
    return error_reply(error.status_code, "There is nothing at that address.")
