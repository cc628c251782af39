"""Files to take away. Each holds only what the asking seat may know."""

from functools import partial
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.files.adventures.adventure import write_adventure
from texarkana.files.exports.chronicle import chronicle_markdown
from texarkana.files.exports.keepsake import keepsake
from texarkana.files.exports.ledger import ledger_csv, ledger_markdown
from texarkana.pdf.job import Job
from texarkana.server.http.routes.preparing import adventure_asked_for
from texarkana.server.http.web import any_seat, body, check_sender_again, the_dealer
from texarkana.server.tables.state import ServerState
from texarkana.server.tables.table import LiveTable
from texarkana.store import adventures, documents, transfer
from texarkana.store.kinds import CARD_LIST
from texarkana.views.records.ledger import ledger_for


async def print_(request: Request) -> Response:
    server, table, _ = caller = await any_seat(request)
    job, words = await body(request, Job), documents.body_or((), server.db, table.id, CARD_LIST)
    state = table.campaign.state

    def printed() -> tuple[bytes, str]:
        from texarkana.pdf.printing import print_pdf  # slow to import

        return print_pdf(job, table.name, state, caller.seat, words)

    pdf, warning = await server.slow(table, printed)
    return _file(request, pdf, "application/pdf", warning)


async def ledger_as_markdown(request: Request) -> Response:
    server, table, _ = caller = await any_seat(request)
    ledger = ledger_for(table.campaign.state, caller.seat)
    text = await server.slow(table, ledger_markdown, ledger, table.name)
    return _file(request, text.encode(), "text/markdown")


async def ledger_as_csv(request: Request) -> Response:
    server, table, _ = caller = await any_seat(request)
    ledger = ledger_for(table.campaign.state, caller.seat)
    return _file(request, await server.slow(table, ledger_csv, ledger), "text/csv")


async def chronicle(request: Request) -> Response:
    server, table, _ = await any_seat(request)
    now = table.campaign
    text = await server.slow(
        table, lambda: chronicle_markdown(table.story.chronicle(now), table.name)
    )
    return _file(request, text.encode(), "text/markdown")


async def to_keep(request: Request) -> Response:
    server, table, _ = caller = await any_seat(request)
    now, picture = table.campaign, partial(adventures.picture, server.db, table.id)
    pc = now.state.posse.get(caller.seat)
    text = await server.slow(
        table, lambda: keepsake(table.name, pc, table.story.chronicle(now), picture)
    )
    return _file(request, text.encode(), "text/html")


async def adventure(request: Request) -> Response:
    server, table, _ = await the_dealer(request)
    id_ = adventure_asked_for(request, table)
    content, ending = await server.slow(
        table, lambda: write_adventure(adventures.as_a_file(server.db, table.id, id_))
    )
    return _file(request, content, f"application/{ending}")


async def export(request: Request) -> Response:
    server, table, _ = await the_dealer(request)
    return await exported_file(request, server, table)


async def exported_file(request: Request, server: ServerState, table: LiveTable) -> Response:
    now = await table.at_rest()
    # Bounded by `upto`, in case a session starts while the file is being written.
    content = await server.slow(
        table,
        transfer.export,
        server.db,
        table.id,
        table.name,
        players_notes=not server.computer.reachable,  # where there is only the one device
        upto=now.length,
    )
    return _file(request, content, "application/json")


def _file(request: Request, content: bytes, kind: str, warning: str = "") -> Response:
    check_sender_again(request)
    headers = {"cache-control": "no-store", "texarkana-warning": quote(warning)}
    return Response(content, headers=headers, media_type=kind)


ROUTES = [
    Route("/api/print", print_, methods=["POST"]),
    Route("/api/ledger.md", ledger_as_markdown),
    Route("/api/ledger.csv", ledger_as_csv),
    Route("/api/chronicle.md", chronicle),
    Route("/api/keepsake.html", to_keep),
    Route("/api/adventure", adventure),
    Route("/api/export", export),
]
