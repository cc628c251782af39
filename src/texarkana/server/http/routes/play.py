"""Frames out, commands in."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.decide import objection
from texarkana.engine.errors import Malformed, Refused
from texarkana.engine.model.commands import read_command
from texarkana.engine.model.seats import DEALER
from texarkana.engine.parsing import read_fields
from texarkana.engine.resolutions.deciding import procedure_for
from texarkana.engine.rules.undo import checkpoint_of
from texarkana.server.http.openapi import api_document
from texarkana.server.http.web import TooLarge, any_seat, obey, raw_body, reply, the_dealer
from texarkana.server.tables import limits
from texarkana.server.tables.messages import Tools
from texarkana.store import campaigns
from texarkana.views.offers import tool_offers
from texarkana.views.records.ledger import ledger_for
from texarkana.views.records.log import Log
from texarkana.views.undoing import past_tests, rewind_preview

ENTRIES_A_PAGE = 60
POSSE_BYTES = 8_000_000
"""Room for the fullest posse that the rules allow, however its letters are written."""


async def frame(request: Request) -> Response:
    caller = await any_seat(request)
    if "polling" in request.query_params:
        caller.table.seating.polled_by(caller.holder.seat)
    return reply(caller.table.frame(caller.seat))


async def command(request: Request) -> Response:
    caller = await any_seat(request)
    data = await raw_body(request, POSSE_BYTES if caller.seat == DEALER else limits.REQUEST_BYTES)
    fields = read_fields(data)
    if len(data) > limits.REQUEST_BYTES and fields.get("do") != "add_posse":
        raise TooLarge(f"That is too large; the most is {limits.REQUEST_BYTES // 1000} KB.")
    response = reply()
    if not await obey(caller, fields):
        response.headers["texarkana-repeated"] = "yes"
    return response


async def would_refuse(request: Request) -> Response:
    """Refuses a command as the table would, and does nothing. A form in steps asks at each."""
    caller = await any_seat(request)
    command = read_command(read_fields(await raw_body(request)))
    if reason := objection(caller.table.campaign, caller.seat, command):
        raise Refused(reason)
    return reply()


async def tools(request: Request) -> Response:
    """The offers that the page's socket leaves out. `against` adds the attacks on an NPC."""
    caller = await any_seat(request)
    against = request.query_params.get("against", "")
    campaign = caller.table.campaign
    past = past_tests(campaign) if caller.seat == DEALER else []
    return reply(Tools(*tool_offers(campaign, caller.seat, against), past))


async def log(request: Request) -> Response:
    caller = await any_seat(request)
    campaign = caller.table.campaign
    end = campaign.length + 1
    asked = _whole_number(request.query_params.get("before", str(end)), "'before'")
    before = max(1, min(asked, end))
    entries = campaigns.entries(caller.server.db, caller.table.id, before - ENTRIES_A_PAGE, before)
    return reply(Log().turn_to(entries, campaign).page_for(caller.seat))


def _whole_number(text: str, what: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Malformed(f"{what} must be a whole number.") from None


async def rewinding(request: Request) -> Response:
    server, table, _ = await the_dealer(request)
    campaign = table.campaign
    first = checkpoint_of(campaign, _whole_number(request.path_params["test"], "The test")).test
    since = campaigns.entries(server.db, table.id, first, campaign.length + 1)
    return reply(rewind_preview(campaign, first, since))


async def ledger(request: Request) -> Response:
    caller = await any_seat(request)
    return reply(ledger_for(caller.table.campaign.state, caller.seat))


async def resolution(request: Request) -> Response:
    settings = (await any_seat(request)).table.campaign.state.settings
    return reply(procedure_for(settings).explained(settings).points)


async def openapi(_: Request) -> Response:
    return reply(api_document())


ROUTES = [
    Route("/api/commands", command, methods=["POST"]),
    Route("/api/commands/check", would_refuse, methods=["POST"]),
    Route("/api/frame", frame),
    Route("/api/tools", tools),
    Route("/api/log", log),
    Route("/api/rewind/{test}", rewinding),
    Route("/api/ledger", ledger),
    Route("/api/resolution", resolution),
    Route("/api/openapi.json", openapi),
]
