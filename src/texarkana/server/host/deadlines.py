"""Closing connections that send nothing, or part of a request. Uvicorn has no setting for it."""

import asyncio
from typing import Any

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.auto import AutoHTTPProtocol

from texarkana.server.tables import limits


class Deadline(asyncio.Protocol):
    """Starts a timer on a new connection, and hands the connection over to uvicorn."""

    def __init__(self, app_state: dict[str, Any], **settings: Any) -> None:
        settings["app_state"] = app_state | {"deadline": self}
        self._http = AutoHTTPProtocol(**settings)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = transport
        transport.set_protocol(self._http)
        self._http.connection_made(transport)
        del self._http  # or it would be kept for as long as a socket that takes its place
        self.timer = asyncio.get_running_loop().call_later(limits.SECONDS_TO_SEND, transport.close)

    def restart(self) -> None:
        self.timer.cancel()
        loop = asyncio.get_running_loop()
        self.timer = loop.call_later(limits.SECONDS_TO_SEND, self._transport.close)


def with_deadlines(app: ASGIApp) -> ASGIApp:
    """The timer stops for a socket, and while we work on a request."""

    async def timed(scope: Scope, receive: Receive, send: Send) -> None:
        deadline: Deadline = scope["state"]["deadline"]
        deadline.timer.cancel()
        if scope["type"] != "http":
            return await app(scope, receive, send)
        body_is_due = True

        async def receive_in_time() -> Message:
            nonlocal body_is_due
            if not body_is_due:
                return await receive()
            deadline.restart()
            body = bytearray()
            while body_is_due and len(body) < limits.LEAST_BYTES_TO_SEND:
                message = await receive()
                body += message.get("body", b"")
                body_is_due = message.get("more_body", False)
            deadline.timer.cancel()
            return {**message, "body": bytes(body)}

        async def send_and_restart(message: Message) -> None:
            await send(message)
            if message["type"] == "http.response.body" and not message.get("more_body"):
                deadline.restart()

        await app(scope, receive_in_time, send_and_restart)

    return timed
