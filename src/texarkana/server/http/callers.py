"""Who is asking. Each route names one of the functions at the foot, which lets its callers in."""

import secrets
from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec, TypeVar

from starlette.requests import HTTPConnection, Request

from texarkana.engine.campaign import Campaign
from texarkana.engine.model.seats import DEALER, SPECTATOR, Seat
from texarkana.engine.parsing import read, read_json
from texarkana.server.http.replies import Forbidden, NotSignedIn, TooLarge
from texarkana.server.tables import limits
from texarkana.server.tables.messages import Seated
from texarkana.server.tables.state import ServerState
from texarkana.server.tables.table import LiveTable
from texarkana.store import tokens
from texarkana.store.database import Database
from texarkana.store.kinds import DocumentKind
from texarkana.store.tokens import Holder

P = ParamSpec("P")
T = TypeVar("T")

_NO_SEAT = "This device is not signed in to a seat."


class Call:
    """A request, from anyone."""

    def __init__(self, request: Request) -> None:
        self.request, self.server = request, server_of(request)
        self.db, self.token = self.server.db, bearer(request)
        self.method, self.path, self.query = (
            request.method,
            request.path_params,
            request.query_params,
        )

    @property
    def is_host(self) -> bool:
        return secrets.compare_digest(self.token.encode(), self.server.host_key.encode())

    def check_sender(self) -> None:
        """For after any wait, during which the sender may have been signed out."""

    async def raw_body(self, limit: int = limits.REQUEST_BYTES) -> bytes:
        data = bytearray()
        async for chunk in self.request.stream():
            data += chunk
            if len(data) > limit:
                raise TooLarge(f"That is too large; the most is {limit // 1000:,} KB.")
        self.check_sender()
        return bytes(data)

    async def body(self, shape: type[T]) -> T:
        return read(read_json(await self.raw_body()), shape)

    async def write(
        self, write: Callable[Concatenate[Database, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Checks the sender inside the write, so that no sign-out can come between the two."""

        def checked(db: Database) -> T:
            self.check_sender()
            return write(db, *args, **kwargs)

        return await self.server.write(checked)

    async def sit(self, table: LiveTable, seat: Seat) -> Seated:
        """Gives the asking device a seat."""
        seat = table.campaign.state.player_of(seat)
        token = await self.write(tokens.seat_device, table.id, seat)
        table.seats_changed()
        return table.seated(seat, token)


class HostCall(Call):
    def check_sender(self) -> None:
        if not self.is_host:
            raise NotSignedIn("Only the host can do that, from the link that Texarkana printed.")


class SeatCall(Call):
    def __init__(self, request: Request, table: LiveTable, holder: Holder) -> None:
        super().__init__(request)
        self.table, self.holder = table, holder

    @property
    def campaign(self) -> Campaign:
        return self.table.campaign

    @property
    def seat(self) -> Seat:
        return self.table.seat_of(self.holder)

    def check_sender(self) -> None:
        """The database knows of a sign-out a moment before the table does."""
        if not (self.table.admits(self.holder) and tokens.stands(self.db, self.holder)):
            raise NotSignedIn(_NO_SEAT)

    async def edit(
        self,
        write: Callable[Concatenate[Database, str, DocumentKind[Any], P], T],
        kind: DocumentKind[Any],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """Changes this seat's documents of one kind, and tells the table."""
        result = await self.write(write, self.table.id, kind, *args, **kwargs)
        self.table.documents_changed(kind, kind.owner_for(self.holder.seat))
        return result

    async def slow(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        result = await self.server.slow(self.table, work, *args, **kwargs)
        self.check_sender()
        return result


def server_of(connection: HTTPConnection) -> ServerState:
    server: ServerState = connection.app.server
    return server


def bearer(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def sign_in(server: ServerState, token: str) -> tuple[LiveTable, Holder]:
    if holder := server.holder_of(token):
        table = await server.table(holder.campaign)
        if table.admits(holder):
            server.count_visit(table, holder)
            return table, holder
    raise NotSignedIn(_NO_SEAT)


async def anyone(request: Request) -> Call:
    return Call(request)


async def the_host(request: Request) -> Call:
    call = HostCall(request)
    call.check_sender()
    return call


async def a_creator(request: Request) -> Call:
    """The host, or anyone if the host allows it."""
    call = Call(request)
    if call.is_host or not call.server.settings.anyone_creates:
        return await the_host(request)
    call.server.strangers_games.spend()
    return call


async def any_seat(request: Request) -> SeatCall:
    return SeatCall(request, *await sign_in(server_of(request), bearer(request)))


async def no_spectator(request: Request) -> SeatCall:
    call = await any_seat(request)
    if call.seat == SPECTATOR:
        raise Forbidden("A spectator can only watch.")
    return call


async def the_dealer(request: Request) -> SeatCall:
    call = await any_seat(request)
    if call.seat != DEALER:
        raise Forbidden("Only the Dealer can do that.")
    return call


async def a_doorkeeper(request: Request) -> SeatCall:
    call = await any_seat(request)
    if not call.table.keeps_the_door(call.seat):
        raise Forbidden("Only the Dealer can do that.")
    return call
