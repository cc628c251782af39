"""Puts the routes together."""

from collections.abc import Sequence

from starlette.routing import BaseRoute, Router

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
    talk,
    uploads,
)
from texarkana.server.tables.state import ServerState

_IN_PLAY = (play, live, talk, documents, story, downloads)
_BEFORE_PLAY = (preparing, evenings, characters, uploads, seats, joining, campaigns)
ROUTES = [route for topic in (*_IN_PLAY, *_BEFORE_PLAY) for route in topic.route]


def make_app(server: ServerState, more: Sequence[BaseRoute] = ()) -> RequestChecks:
    """`more` are the routes of the computer that it runs on."""
    # A redirect would lose a proxy's sub-path.
    return RequestChecks(Router([*ROUTES, *more], redirect_slashes=False), server)
