"""A request that is sent again under the same Idempotency-Key gets the first one's reply."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import wraps

from starlette.requests import Request
from starlette.responses import Response

from texarkana.server.http.web import bearer
from texarkana.server.tables import limits

Handler = Callable[[Request], Awaitable[Response]]
_REMEMBERED = 1000


def only_once(handle: Handler) -> Handler:
    """The key is the sender's own secret, so the reply goes to nobody else."""
    replies: dict[tuple[str, str], asyncio.Task[Response]] = {}

    @wraps(handle)
    async def once(request: Request) -> Response:
        key = request.headers.get("idempotency-key", "")[: limits.COMMAND_ID], bearer(request)[:100]
        if not key[0]:
            return await handle(request)
        if key not in replies:
            replies[key] = asyncio.ensure_future(handle(request))
            if len(replies) > _REMEMBERED:
                del replies[next(iter(replies))]
        try:
            return await replies[key]
        except Exception:
            replies.pop(key, None)  # nothing was done, so it can be tried again
            raise

    return once
