"""What a new PC is made from: a ready-made one, the playbooks, or the words on some cards."""

import random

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
from texarkana.server.http.callers import Call, SeatCall, any_seat, anyone, no_spectator, the_dealer
from texarkana.server.http.replies import file_reply
from texarkana.server.http.routing import Routes
from texarkana.server.tables.messages import DealtWords, TablePlaybooks
from texarkana.store import documents
from texarkana.store.documents import ONLY, Document
from texarkana.store.kinds import CARD_LIST, PLAYBOOKS

route = Routes()
CARDS_TO_CHOOSE_FROM = 6
CARDS_TO_SPARE = 3
"""Beyond those that must be taken, so that there is always a choice."""


@route("GET", "/api/ready-made", anyone)
async def ready_made(_: Call) -> object:
    return ready_made_posse()


@route("POST", "/api/personality", any_seat)
async def deal_personality(call: SeatCall) -> DealtWords:
    """X5: from a deck of their own, so that a game in progress gives nothing away."""
    own_list = documents.body_or((), call.db, call.table.id, CARD_LIST)
    words = own_list or our_card_list()
    guide = _playbooks_of(call).playbooks
    wanted = max(CARDS_TO_CHOOSE_FROM, max(guide.characteristics, guide.flaws) + CARDS_TO_SPARE)
    dealt = random.sample(words, min(wanted, len(words)))
    # The other columns are the Dealer's.
    cards = [
        CardWords(e.card, e.characteristic, e.flaw, e.characteristic_cue, e.flaw_cue) for e in dealt
    ]
    return DealtWords(cards, ours=not own_list)


@route("GET", "/api/playbooks", no_spectator)
async def playbooks(call: SeatCall) -> TablePlaybooks:
    return _playbooks_of(call)


@route("GET", "/api/playbooks/file", the_dealer)
async def playbooks_file(call: SeatCall) -> object:
    found = _playbooks_of(call)
    content = our_playbooks_file() if found.ours else write_playbooks(found.playbooks)
    return file_reply(content, "application/toml")


@route("PUT DELETE", "/api/playbooks", the_dealer)
async def replace_playbooks(call: SeatCall) -> TablePlaybooks:
    """DELETE goes back to ours."""
    own = []
    if call.method == "PUT":
        own = [Document(ONLY, await call.slow(read_playbooks, await call.raw_body(MAX_BYTES)))]
    await call.edit(documents.replace_all, PLAYBOOKS, own)
    return _playbooks_of(call)


def _playbooks_of(call: SeatCall) -> TablePlaybooks:
    own = documents.one(call.db, call.table.id, PLAYBOOKS)
    return TablePlaybooks(own.body if own else our_playbooks(), ours=not own)
