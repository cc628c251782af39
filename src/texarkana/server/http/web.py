"""What the routes share: reading a request, knowing who sent it, and replying."""

import secrets
from collections.abc import Callable
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from texarkana.engine.errors import Malformed, Refused, TexarkanaError
from texarkana.engine.model.commands import read_command
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.parsing import read, read_json
from texarkana.server.tables import limits
from texarkana.server.tables.limits import TooOften
from texarkana.server.tables.messages import Seated
from texarkana.server.tables.state import NotFound, ServerState
from texarkana.server.tables.table import LiveTable
from texarkana.store import tokens
from texarkana.store.database import Database
from texarkana.store.documents import Stale
from texarkana.store.tokens import Holder

P = ParamSpec("P")
T = TypeVar("T")
_NO_SEAT = "This device is not signed in to a seat."


class NotSignedIn(TexarkanaError):
    pass


class Forbidden(TexarkanaError):
    pass


class TooLarge(TexarkanaError):
    pass


STATUSES: dict[type[Exception], int] = {
    NotSignedIn: 401,
    Forbidden: 403,
    NotFound: 404,
    Refused: 409,
    Stale: 409,
    TooLarge: 413,
    Malformed: 422,
    TooOften: 429,
}


class Caller(NamedTuple):
    server: ServerState
    table: LiveTable
    holder: Holder

    @property
    def seat(self) -> Seat:
        """A token is a player's, and goes with them from one PC to the next."""
        return self.table.campaign.state.played_by(self.holder.seat)

    def arrive(self) -> None:
        """Once for each request, and for each message on a socket."""
        self.table.seating.count_request(self.holder)
        self.server.throwaways.visit(self.table)

    def require_seat(self) -> None:
        """The database knows of a sign-out a moment before the table does."""
        if not (self.table.admits(self.holder) and tokens.stands(self.server.db, self.holder)):
            raise NotSignedIn(_NO_SEAT)


def server_of(connection: HTTPConnection) -> ServerState:
    server: ServerState = connection.app.state.server
    return server


def bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def caller_with(server: ServerState, token: str) -> Caller:
    if holder := server.holder_of(token):
        table = await server.table(holder.campaign)
        if table.admits(holder):
            caller = Caller(server, table, holder)
            caller.arrive()
            return caller
    raise NotSignedIn(_NO_SEAT)


async def any_seat(request: Request) -> Caller:
    caller = await caller_with(server_of(request), bearer(request))
    request.state.check_sender = caller.require_seat
    return caller


async def the_dealer(request: Request) -> Caller:
    caller = await any_seat(request)
    if caller.seat != DEALER:
        raise Forbidden("Only the Dealer can do that.")
    return caller


async def a_doorkeeper(request: Request) -> Caller:
    caller = await any_seat(request)
    if not caller.table.keeps_the_door(caller.seat):
        raise Forbidden("Only the Dealer can do that.")
    return caller


def is_host(request: Request) -> bool:
    return _is_host_key(server_of(request), bearer(request))


def _is_host_key(server: ServerState, key: str) -> bool:
    return secrets.compare_digest(key.encode(), server.host_key.encode())


def the_host(request: Request) -> ServerState:
    server, key = server_of(request), bearer(request)

    def require_key() -> None:
        if not _is_host_key(server, key):
            raise NotSignedIn("Only the host can do that, from the link that Texarkana printed.")

    require_key()
    request.state.check_sender = require_key
    return server


def a_creator(request: Request) -> ServerState:
    """The host, or anyone if the host allows it."""
    server = server_of(request)
    if is_host(request) or not server.settings.anyone_creates:
        return the_host(request)
    server.strangers_games.spend()
    return server


def check_sender_again(request: Request) -> None:
    """For after any wait, during which the sender may have been signed out."""
    if check := getattr(request.state, "check_sender", None):
        check()


async def write_for(
    request: Request,
    write: Callable[Concatenate[Database, P], T],
    *args: P.args,
    **kwargs: P.kwargs,
) -> T:
    """Checks the sender inside the write, so that no sign-out can come between the two."""

    def checked(db: Database) -> T:
        check_sender_again(request)
        return write(db, *args, **kwargs)

    return await server_of(request).write(checked)


async def obey(caller: Caller, fields: dict[str, Any]) -> bool:
    """Carries out a command as it was sent, with its `id` and `prompt`. False for a repeat."""
    command_id, prompt = fields.pop("id", None), fields.pop("prompt", None)
    if not isinstance(command_id, str) or not 0 < len(command_id) <= limits.COMMAND_ID:
        raise Malformed(
            f"A command needs an 'id': unique text, up to {limits.COMMAND_ID} characters."
        )
    if not isinstance(prompt, str | None):
        raise Malformed("'prompt' must be text, copied from a frame.")
    command = read_command(fields)
    return await caller.table.submit(caller.seat, command, command_id, prompt, caller.holder)


async def raw_body(request: Request, limit: int = limits.REQUEST_BYTES) -> bytes:
    data = bytearray()
    async for chunk in request.stream():
        data += chunk
        if len(data) > limit:
            raise TooLarge(f"That is too large; the most is {limit // 1000:,} KB.")
    check_sender_again(request)
    return bytes(data)


async def body(request: Request, shape: type[T]) -> T:
    return read(read_json(await raw_body(request)), shape)


def reply(value: Any = None, status: int = 200) -> Response:
    content = msgspec.json.encode({"ok": True} if value is None else value)
    return Response(content, status, {"cache-control": "no-store"}, "application/json")


def error_reply(status: int, sentence: str) -> Response:
    return reply({"error": sentence}, status)


def seated(table: LiveTable, seat: Seat, token: str) -> Seated:
    state = table.campaign.state
    return Seated(token, table.id, table.name, seat, state.name_of(state.played_by(seat)))


async def sit(request: Request, table: LiveTable, seat: Seat) -> Seated:
    """Gives the asking device a seat."""
    seat = table.campaign.state.player_of(seat)
    token = await write_for(request, tokens.seat_device, table.id, seat)
    table.seats_changed()
    return seated(table, seat, token)
