"""`@route` ties an address to its function, and says who may ask for it."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import TypeVar

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from texarkana.server.http.callers import Call, bearer
from texarkana.server.http.replies import reply
from texarkana.server.tables import limits

C = TypeVar("C", bound=Call)
Handler = Callable[[C], Awaitable[object]]
Endpoint = Callable[[Request], Coroutine[None, None, Response]]
_REMEMBERED = 1000


class Routes(list[BaseRoute]):
    def __call__(
        self, methods: str, path: str, by: Callable[[Request], Awaitable[C]], *, once: bool = False
    ) -> Callable[[Handler[C]], Handler[C]]:
        """What the function returns is sent as JSON, unless it is a Response."""

        def register(handle: Handler[C]) -> Handler[C]:
            async def endpoint(request: Request) -> Response:
                result = await handle(await by(request))
                return result if isinstance(result, Response) else reply(result)

            self.append(
                Route(path, _only_once(endpoint) if once else endpoint, methods=methods.split())
            )
            return handle

        return register


def _only_once(handle: Endpoint) -> Endpoint:
    """A request that is sent again under the same Idempotency-Key gets the first one's reply.

    The key is the sender's own secret, so the reply goes to nobody else.
    """
    replies: dict[tuple[str, str], asyncio.Task[Response]] = {}

    async def once(request: Request) -> Response:
        key = request.headers.get("idempotency-key", "")[: limits.COMMAND_ID], bearer(request)[:100]
        if not key[0]:
            return await handle(request)
        if key not in replies:
            replies[key] = asyncio.create_task(handle(request))
            if len(replies) > _REMEMBERED:
                del replies[next(iter(replies))]
        try:
            return await replies[key]
        except Exception:
            replies.pop(key, None)  # nothing was done, so it can be tried again
            raise

    return once
