"""The page's own files, which the build puts beside this package, and the health check."""

import mimetypes
from typing import Any

from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from texarkana.server.http.edition import PAGE
from texarkana.server.http.replies import reply
from texarkana.server.tables.state import NotFound

# Pinned, because Windows takes these from its registry and can get them wrong.
for ending, kind in {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".woff2": "font/woff2",
}.items():
    mimetypes.add_type(kind, ending)


class PageFiles(StaticFiles):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not PAGE.is_dir():
            raise NotFound("This copy of Texarkana has no page built; install it again.")
        await super().__call__(scope, receive, send)

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        """A browser asks each time whether its copy is current, so an upgrade is seen at once."""
        response = super().file_response(*args, **kwargs)
        response.headers["cache-control"] = "no-cache"
        return response


def compressing(app: ASGIApp) -> ASGIApp:
    """Only the routes that send long writing to a phone are worth it."""
    compressed = GZipMiddleware(app)

    async def either(scope: Scope, receive: Receive, send: Send) -> None:
        is_long = scope["path"].startswith(("/api/story/", "/api/playbooks"))
        await (compressed if is_long else app)(scope, receive, send)

    return either


async def health(_: Request) -> Response:
    return reply()


_FILES = GZipMiddleware(PageFiles(directory=PAGE, html=True, check_dir=False))
ROUTES = [Route("/healthz", health), Route("/", _FILES), Route("/{name}", _FILES)]
