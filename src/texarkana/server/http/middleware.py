"""The checks that every request passes first, the headers of every reply, and errors as replies.

No privilege depends on where a request comes from: behind a proxy, everyone is on loopback.
"""

import ipaddress
import logging
import traceback
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from texarkana.engine.errors import TexarkanaError
from texarkana.server.http.edition import page_edition
from texarkana.server.http.replies import error_reply, status_of
from texarkana.server.tables.state import ServerState

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self';"
    " img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"texarkana-page", page_edition().encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
]
_log = logging.getLogger("texarkana")


class RequestChecks:
    def __init__(self, app: ASGIApp, server: ServerState) -> None:
        self.app, self.server = app, server

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            started = True
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        async def turn_away(status: int, sentence: str) -> None:
            if scope["type"] == "http":
                await error_reply(status, sentence)(scope, receive, send_with_headers)
            else:
                await send({"type": "websocket.close"})

        public = self.server.computer.public_addresses(self.server.settings.public_url)
        if objection := _objection(Headers(scope=scope), public):
            await turn_away(403, objection)
            return
        try:
            scope["app"] = self
            await self.app(scope, receive, send_with_headers if scope["type"] == "http" else send)
        except TexarkanaError as error:
            await turn_away(status_of(error), str(error))
        except ClientDisconnect:
            await turn_away(400, "The request was cut short.")
        except HTTPException as error:
            if error.status_code == 405:
                await turn_away(405, f"That address does not take {scope['method']} requests.")
            else:
                await turn_away(error.status_code, "There is nothing at that address.")
        except Exception as error:
            # Only the kind and the place: the message could hold a card or a token.
            place = traceback.extract_tb(error.__traceback__)[-1]
            _log.error("A request failed: %s in %s.", type(error).__name__, place.name)
            if not started and scope["type"] == "http":
                await turn_away(500, "Texarkana hit a fault of its own; please try again.")


def _objection(headers: Headers, public_urls: list[str]) -> str | None:
    host, origin = headers.get("host", "").lower(), headers.get("origin")
    public = [urlsplit(each) for each in public_urls]
    try:
        name = urlsplit(f"//{host}").hostname or ""
        origin_host = origin and urlsplit(origin.lower()).netloc
    except ValueError:
        return "That address cannot be read."
    # A name that someone else controls could be pointed at this computer (DNS rebinding).
    if name not in ("localhost", *(each.hostname for each in public)) and not _is_ip(name):
        return (
            "This server does not answer to that name; the host must set it as the public address."
        )
    ours = (host, *(each.netloc for each in public))
    if origin is not None and (not origin_host or origin_host not in ours):
        return "Requests from other sites are not accepted."
    return None


def _is_ip(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
