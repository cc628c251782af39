"""Frames out, commands in."""

from texarkana.engine.decide import objection
from texarkana.engine.errors import Malformed, Refused
from texarkana.engine.model.commands import read_command
from texarkana.engine.model.seats import DEALER
from texarkana.engine.parsing import read_fields
from texarkana.engine.resolutions.deciding import procedure_for
from texarkana.engine.rules.undo import checkpoint_of
from texarkana.server.http.callers import Call, SeatCall, any_seat, anyone, the_dealer
from texarkana.server.http.openapi import api_document
from texarkana.server.http.replies import TooLarge, reply
from texarkana.server.http.routing import Routes
from texarkana.server.tables import limits
from texarkana.server.tables.messages import Frame, Tools
from texarkana.store import campaigns
from texarkana.views.offers import tool_offers
from texarkana.views.records.ledger import Ledger, ledger_for
from texarkana.views.records.log import Log
from texarkana.views.shapes import LogPage
from texarkana.views.undoing import RewindPreview, past_tests, rewind_preview

route = Routes()
ENTRIES_A_PAGE = 60
POSSE_BYTES = 8_000_000
"""Room for the fullest posse that the rules allow, however its letters are written."""


@route("POST", "/api/commands", any_seat)
async def command(call: SeatCall) -> object:
    data = await call.raw_body(POSSE_BYTES if call.seat == DEALER else limits.REQUEST_BYTES)
    fields = read_fields(data)
    if len(data) > limits.REQUEST_BYTES and fields.get("do") != "add_posse":
        raise TooLarge(f"That is too large; the most is {limits.REQUEST_BYTES // 1000} KB.")
    response = reply()
    if not await call.table.obey(call.holder, fields):
        response.headers["texarkana-repeated"] = "yes"
    return response


@route("POST", "/api/commands/check", any_seat)
async def would_refuse(call: SeatCall) -> None:
    """Refuses a command as the table would, and does nothing. A form in steps asks at each."""
    command = read_command(read_fields(await call.raw_body()))
    if reason := objection(call.campaign, call.seat, command):
        raise Refused(reason)


@route("GET", "/api/frame", any_seat)
async def frame(call: SeatCall) -> Frame:
    if "polling" in call.query:
        call.table.seating.polled_by(call.holder.seat)
    return call.table.frame(call.seat)


@route("GET", "/api/tools", any_seat)
async def tools(call: SeatCall) -> Tools:
    """The offers that the page's socket leaves out. `against` adds the attacks on an NPC."""
    past = past_tests(call.campaign) if call.seat == DEALER else []
    return Tools(*tool_offers(call.campaign, call.seat, call.query.get("against", "")), past)


@route("GET", "/api/log", any_seat)
async def log(call: SeatCall) -> LogPage:
    end = call.campaign.length + 1
    before = max(1, min(_whole_number(call.query.get("before", str(end)), "'before'"), end))
    entries = campaigns.entries(call.db, call.table.id, before - ENTRIES_A_PAGE, before)
    return Log().turn_to(entries, call.campaign).page_for(call.seat)


def _whole_number(text: str, what: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise Malformed(f"{what} must be a whole number.") from None


@route("GET", "/api/rewind/{test}", the_dealer)
async def rewinding(call: SeatCall) -> RewindPreview:
    first = checkpoint_of(call.campaign, _whole_number(call.path["test"], "The test")).test
    return rewind_preview(call.campaign, first, call.table.entries_since(first))


@route("GET", "/api/ledger", any_seat)
async def ledger(call: SeatCall) -> Ledger:
    return ledger_for(call.campaign.state, call.seat)


@route("GET", "/api/resolution", any_seat)
async def resolution(call: SeatCall) -> object:
    settings = call.campaign.state.settings
    return procedure_for(settings).explained(settings).points


@route("GET", "/api/openapi.json", anyone)
async def openapi(_: Call) -> object:
    return api_document()
