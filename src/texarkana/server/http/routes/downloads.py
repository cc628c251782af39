"""Files to take away. Each holds only what the asking seat may know."""

from functools import partial

from starlette.responses import Response

from texarkana.files.adventures.adventure import write_adventure
from texarkana.files.exports.chronicle import chronicle_markdown
from texarkana.files.exports.keepsake import keepsake
from texarkana.files.exports.ledger import ledger_csv, ledger_markdown
from texarkana.pdf.job import Job
from texarkana.server.http.callers import Call, SeatCall, any_seat, the_dealer
from texarkana.server.http.replies import file_reply
from texarkana.server.http.routes.preparing import adventure_asked_for
from texarkana.server.http.routing import Routes
from texarkana.server.tables.table import LiveTable
from texarkana.store import adventures, documents, transfer
from texarkana.store.kinds import CARD_LIST
from texarkana.views.records.ledger import ledger_for

route = Routes()


@route("POST", "/api/print", any_seat)
async def print_(call: SeatCall) -> Response:
    job, words = await call.body(Job), documents.body_or((), call.db, call.table.id, CARD_LIST)
    state = call.campaign.state

    def printed() -> tuple[bytes, str]:
        from texarkana.pdf.printing import print_pdf  # slow to import

        return print_pdf(job, call.table.name, state, call.seat, words)

    pdf, warning = await call.slow(printed)
    return file_reply(pdf, "application/pdf", warning)


@route("GET", "/api/ledger.md", any_seat)
async def ledger_as_markdown(call: SeatCall) -> Response:
    ledger = ledger_for(call.campaign.state, call.seat)
    return file_reply(await call.slow(ledger_markdown, ledger, call.table.name), "text/markdown")


@route("GET", "/api/ledger.csv", any_seat)
async def ledger_as_csv(call: SeatCall) -> Response:
    ledger = ledger_for(call.campaign.state, call.seat)
    return file_reply(await call.slow(ledger_csv, ledger), "text/csv")


@route("GET", "/api/chronicle.md", any_seat)
async def chronicle(call: SeatCall) -> Response:
    told = await call.slow(call.table.story.chronicle, call.campaign)
    return file_reply(await call.slow(chronicle_markdown, told, call.table.name), "text/markdown")


@route("GET", "/api/keepsake.html", any_seat)
async def to_keep(call: SeatCall) -> Response:
    table, pc = call.table, call.campaign.state.posse.get(call.seat)
    told = await call.slow(table.story.chronicle, call.campaign)
    picture = partial(adventures.picture, call.db, table.id)
    return file_reply(await call.slow(keepsake, table.name, pc, told, picture), "text/html")


@route("GET", "/api/adventure", the_dealer)
async def adventure(call: SeatCall) -> Response:
    file = await call.slow(adventures.as_a_file, call.db, call.table.id, adventure_asked_for(call))
    content, ending = await call.slow(write_adventure, file)
    return file_reply(content, f"application/{ending}")


@route("GET", "/api/export", the_dealer)
async def export(call: SeatCall) -> Response:
    return await exported_file(call, call.table)


async def exported_file(call: Call, table: LiveTable) -> Response:
    now, one_device = await table.at_rest(), not call.server.computer.reachable
    export = partial(transfer.export, call.db, table.id, table.name, players_notes=one_device)
    # Bounded by `upto`, in case a session starts while the file is being written.
    content = await call.server.slow(table, export, upto=now.length)
    call.check_sender()
    return file_reply(content, "application/json")
