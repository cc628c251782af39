"""The demo and the practice game."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.errors import Refused
from texarkana.engine.model.seats import DEALER
from texarkana.files.adventures.adventure import our_adventure
from texarkana.server.http.web import a_creator, any_seat, reply, server_of, sit
from texarkana.server.tables import demo, practice


async def start_demo(request: Request) -> Response:
    server, game = a_creator(request), demo.game()
    file = our_adventure()
    table = await server.create(file.adventure.title, game.entries, "demo", file)
    for by, command in demo.opening_moves(file.adventure):
        await table.submit(game.state.seat_named(by), command)
    seats = (DEALER, game.state.seat_named(demo.PLAYER))
    return reply([await sit(request, table, seat) for seat in seats])


async def start_practice(request: Request) -> Response:
    """Open to anyone: it is a throwaway, and its only seat is a player's."""
    server = server_of(request)
    server.strangers_games.spend()
    game = practice.game()
    table = await server.create(practice.NAME, game.entries, "practice")
    return reply(await sit(request, table, game.state.present[0].id))


async def continue_practice(request: Request) -> Response:
    _, table, _ = await any_seat(request)
    if table.kind != "practice":
        raise Refused("This table has a Dealer of its own.")
    await table.submit(DEALER, practice.next_test(table.campaign.state))
    return reply()


ROUTES = [
    Route("/api/demo", start_demo, methods=["POST"]),
    Route("/api/practice", start_practice, methods=["POST"]),
    Route("/api/practice/next", continue_practice, methods=["POST"]),
]
