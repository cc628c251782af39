"""Puts the routes together, and turns errors into replies."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from texarkana.engine.errors import TexarkanaError
from texarkana.server.gate import Gate
from texarkana.server.hall import Hall
from texarkana.server.routes import cast, downloads, hosting, joining, live, page, play, seats, talk
from texarkana.server.web import STATUSES, error_reply

ROUTES = [
    route
    for topic in (play, live, seats, joining, talk, cast, downloads, hosting, page)
    for route in topic.ROUTES
]


def make_app(hall: Hall) -> Starlette:
    app = Starlette(
        routes=ROUTES,
        middleware=[Middleware(Gate, hall)],
        exception_handlers=dict.fromkeys(
            (TexarkanaError, HTTPException, ClientDisconnect), _explain
        ),
    )
    # A redirect would lose a proxy's sub-path.
    app.router.redirect_slashes = False
    app.state.hall = hall
    return app


async def _explain(request: Request, error: Exception) -> Response:
    if isinstance(error, TexarkanaError):
        return error_reply(STATUSES.get(type(error), 503), str(error))
    if not isinstance(error, HTTPException):
        return error_reply(400, "The request was cut short.")
    if error.status_code == 405:
        return error_reply(405, f"That address does not take {request.method} requests.")
    return error_reply(error.status_code, "There is nothing at that address.")
