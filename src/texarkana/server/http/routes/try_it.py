"""The practice game."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.server.http.web import reply, server_of, sit
from texarkana.server.tables import practice


async def start_practice(request: Request) -> Response:
    """Open to anyone: it is a throwaway, and its only seat is a player's."""
    server = server_of(request)
    server.strangers_games.spend()
    game, file = practice.game(), practice.adventure()
    table = await server.create(file.adventure.title, game.entries, "practice", file)
    return reply(await sit(request, table, next(iter(game.state.posse))))


ROUTES = [Route("/api/practice", start_practice, methods=["POST"])]
