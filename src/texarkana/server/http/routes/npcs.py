"""The Dealer's NPCs as one list, with their harm. It is kept for programs and older pages."""

from typing import Any

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.checks.adventure import checked_npcs
from texarkana.engine.model.fight import Harm
from texarkana.engine.model.limits import MAX_WRITING_BYTES
from texarkana.engine.model.npc import Npc
from texarkana.engine.model.state import State
from texarkana.engine.parsing import read, read_json
from texarkana.engine.text import fold
from texarkana.server.http.web import raw_body, reply, the_dealer, write_for
from texarkana.store import documents
from texarkana.store.database import Database
from texarkana.store.documents import Document
from texarkana.store.kinds import NPCS

_OF_THE_STORY = {"grit", "text", "notes", "picture"}


async def npcs(request: Request) -> Response:
    """Harm from tests is a fact, which a rewind undoes, so only the rest of it is stored here."""
    server, table, _ = await the_dealer(request)
    if request.method == "PUT":
        sent = read(read_json(await raw_body(request, 2 * MAX_WRITING_BYTES)), list[dict[str, Any]])
        await write_for(request, _replace, table.id, sent, table.campaign.state)
        table.documents_changed(NPCS)
    known = documents.of_kind(server.db, table.id, NPCS)
    shown = [_with_harm(each, table.campaign.state, +1).body for each in known]
    return reply([replace(n, damage=max(0, n.damage), injuries=max(0, n.injuries)) for n in shown])


def _replace(db: Database, campaign: str, sent: list[dict[str, Any]], state: State) -> None:
    """This route has no ids. An NPC keeps theirs by name or, if renamed, by place in the list."""
    npcs, old = checked_npcs(read(sent, list[Npc])), documents.of_kind(db, campaign, NPCS)
    by_name, names = {fold(each.body.name): each for each in old}, {fold(n.name) for n in npcs}
    renamed = [None if fold(each.body.name) in names else each for each in old]
    stored = []
    for place, (npc, fields) in enumerate(zip(npcs, sent, strict=True)):
        was = by_name.get(fold(npc.name))
        if not was and len(old) == len(npcs) and _is_renamed(renamed[place], npc, fields):
            was = renamed[place]
        wanted = Document(was.id if was else documents.new_id(), _filled(npc, fields, was))
        stored.append(_with_harm(wanted, state, -1))
    documents.replace_all(db, campaign, NPCS, documents.checked(NPCS, stored))


def _filled(npc: Npc, fields: dict[str, Any], was: Document[Npc] | None) -> Npc:
    """A program that knows nothing of the story's fields must not wipe them."""
    unsent = _OF_THE_STORY - set(fields)
    return replace(npc, **{key: getattr(was.body, key) for key in unsent}) if was else npc


def _is_renamed(was: Document[Npc] | None, npc: Npc, fields: dict[str, Any]) -> bool:
    """Only if nothing else differs. Another NPC must not take the place of one who was shown."""
    if not was:
        return False
    unchanged = {key: getattr(was.body, key) for key in ("name", "damage", "injuries")}
    ratings = [{suit: n for suit, n in each.ratings.items() if n} for each in (npc, was.body)]
    alike = replace(_filled(npc, fields, was), **unchanged, ratings=was.body.ratings) == was.body
    return alike and ratings[0] == ratings[1]


def _with_harm(document: Document[Npc], state: State, sign: int) -> Document[Npc]:
    npc, harm = document.body, state.harm.get(document.id, Harm(0, 0))
    damage, injuries = npc.damage + sign * harm.damage, npc.injuries + sign * harm.injuries
    return replace(document, body=replace(npc, damage=damage, injuries=injuries))


ROUTES = [
    Route("/api/npcs", npcs, methods=["GET", "PUT"]),
]
