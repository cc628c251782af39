"""Files to take away. Each holds only what the asking seat may know."""

import asyncio
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.paper.job import Job
from texarkana.server.web import any_seat, body
from texarkana.store import papers


async def print_(request: Request) -> Response:
    from texarkana.paper.printing import print_pdf  # slow to import

    hall, table, holder = await any_seat(request)
    job, words = await body(request, Job), papers.CARD_LIST.read(hall.db, table.id)
    state = table.campaign.state
    printed = await asyncio.to_thread(print_pdf, job, table.name, state, holder.seat, words)
    return _file(printed.pdf, "application/pdf", printed.warning)


def _file(content: bytes, kind: str, warning: str = "") -> Response:
    headers = {"cache-control": "no-store", "texarkana-warning": quote(warning)}
    return Response(content, headers=headers, media_type=kind)


ROUTES = [Route("/api/print", print_, methods=["POST"])]
