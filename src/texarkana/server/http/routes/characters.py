"""What a new PC is made from: a ready-made one, the playbooks, or the words on some cards."""

import random

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.model.sheet import CardWords
from texarkana.files.lists.card_list import our_card_list
from texarkana.files.lists.posse import ready_made_posse
from texarkana.files.playbooks import (
    our_playbooks,
    our_playbooks_file,
    read_playbooks,
    write_playbooks,
)
from texarkana.files.text import MAX_BYTES
from texarkana.server.http.web import (
    Caller,
    Forbidden,
    any_seat,
    raw_body,
    reply,
    the_dealer,
    write_for,
)
from texarkana.server.tables.messages import DealtWords, TablePlaybooks
from texarkana.store import documents
from texarkana.store.documents import ONLY, Document
from texarkana.store.kinds import CARD_LIST, PLAYBOOKS, includes

CARDS_TO_CHOOSE_FROM = 6
CARDS_TO_SPARE = 3
"""Beyond those that must be taken, so that there is always a choice."""


async def ready_made(_: Request) -> Response:
    return reply(ready_made_posse())


async def deal_personality(request: Request) -> Response:
    """X5: from a deck of their own, so that a game in progress gives nothing away."""
    server, table, _ = caller = await any_seat(request)
    own_list = documents.body_or((), server.db, table.id, CARD_LIST)
    words = own_list or our_card_list()
    guide = _playbooks_of(caller).playbooks
    wanted = max(CARDS_TO_CHOOSE_FROM, max(guide.characteristics, guide.flaws) + CARDS_TO_SPARE)
    dealt = random.sample(words, min(wanted, len(words)))
    # The other columns are the Dealer's.
    cards = [
        CardWords(e.card, e.characteristic, e.flaw, e.characteristic_cue, e.flaw_cue) for e in dealt
    ]
    return reply(DealtWords(cards, ours=not own_list))


async def playbooks(request: Request) -> Response:
    caller = await any_seat(request)
    if not includes(PLAYBOOKS.readers, caller.seat, ""):
        raise Forbidden("A spectator can only watch.")
    return reply(_playbooks_of(caller))


async def playbooks_file(request: Request) -> Response:
    found = _playbooks_of(await the_dealer(request))
    content = our_playbooks_file() if found.ours else write_playbooks(found.playbooks)
    return Response(content, headers={"cache-control": "no-store"}, media_type="application/toml")


async def replace_playbooks(request: Request) -> Response:
    """DELETE goes back to ours."""
    server, table, _ = caller = await the_dealer(request)
    own = []
    if request.method == "PUT":
        data = await raw_body(request, MAX_BYTES)
        own = [Document(ONLY, await server.slow(table, read_playbooks, data))]
    await write_for(request, documents.replace_all, table.id, PLAYBOOKS, own)
    table.documents_changed(PLAYBOOKS)
    return reply(_playbooks_of(caller))


def _playbooks_of(caller: Caller) -> TablePlaybooks:
    own = documents.one(caller.server.db, caller.table.id, PLAYBOOKS)
    return TablePlaybooks(own.body if own else our_playbooks(), ours=not own)


ROUTES = [
    Route("/api/ready-made", ready_made),
    Route("/api/personality", deal_personality, methods=["POST"]),
    Route("/api/playbooks", playbooks),
    Route("/api/playbooks", replace_playbooks, methods=["PUT", "DELETE"]),
    Route("/api/playbooks/file", playbooks_file),
]
