"""What characters are made from: ready-made PCs, the card list, and the Dealer's NPCs."""

import random

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.errors import Refused
from texarkana.engine.rules.counts import MAX_AMOUNT
from texarkana.engine.rules.opening import MAX_DIFFICULTY
from texarkana.engine.rules.violence import MAX_DAMAGE
from texarkana.engine.state import State
from texarkana.engine.terms import Harm
from texarkana.engine.text import as_name, fold, within
from texarkana.files.card_list import our_card_list, our_card_list_file, read_card_list
from texarkana.files.posse import ready_made_posse
from texarkana.server.messages import DealtWords
from texarkana.server.web import any_seat, body, raw_body, reply, the_dealer
from texarkana.store import papers
from texarkana.store.papers import Npc

CARDS_TO_CHOOSE_FROM = 6
MAX_NPCS = 200


async def ready_made(_: Request) -> Response:
    return reply(ready_made_posse())


async def deal_personality(request: Request) -> Response:
    """X5: from a deck of their own, so that a game in progress gives nothing away."""
    hall, table, _ = await any_seat(request)
    own_list = papers.CARD_LIST.read(hall.db, table.id)
    words = own_list or our_card_list()
    cards = random.sample(words, min(CARDS_TO_CHOOSE_FROM, len(words)))
    return reply(DealtWords(cards, ours=not own_list))


async def our_list(_: Request) -> Response:
    headers = {"content-disposition": 'attachment; filename="texarkana-cards.csv"'}
    return Response(our_card_list_file(), headers=headers, media_type="text/csv")


async def replace_card_list(request: Request) -> Response:
    """DELETE goes back to our list."""
    hall, table, _ = await the_dealer(request)
    words = read_card_list(await raw_body(request)) if request.method == "PUT" else ()
    await hall.write(papers.CARD_LIST.write, table.id, words)
    return reply({"cards": len(words or our_card_list())})


async def npcs(request: Request) -> Response:
    """Harm from tests is a fact, which a rewind undoes, so only the rest of it is stored here."""
    hall, table, _ = await the_dealer(request)
    if request.method == "PUT":
        sent = _checked(await body(request, tuple[Npc, ...]))
        stored = tuple(_with_harm(npc, table.campaign.state, -1) for npc in sent)
        await hall.write(papers.NPCS.write, table.id, stored)
    shown = [
        _with_harm(npc, table.campaign.state, +1) for npc in papers.NPCS.read(hall.db, table.id)
    ]
    return reply([replace(n, damage=max(0, n.damage), injuries=max(0, n.injuries)) for n in shown])


def _with_harm(npc: Npc, state: State, sign: int) -> Npc:
    harm = state.foes.get(fold(npc.name), Harm(0, 0))
    return replace(
        npc, damage=npc.damage + sign * harm.damage, injuries=npc.injuries + sign * harm.injuries
    )


def _checked(sent: tuple[Npc, ...]) -> list[Npc]:
    within(len(sent), 0, MAX_NPCS, "The number of NPCs")
    checked: dict[str, Npc] = {}
    for npc in sent:
        name = as_name(npc.name, "An NPC's name")
        if fold(name) in checked:
            raise Refused(f"There is already an NPC called {name}.")
        for suit, rating in npc.ratings.items():
            within(rating, -MAX_DIFFICULTY, MAX_DIFFICULTY, f"{name}'s rating in {suit}")
        within(npc.weapon_damage, 0, MAX_DAMAGE, f"The Damage of {name}'s weapon")
        within(npc.damage, 0, MAX_AMOUNT, f"{name}'s Damage taken")
        within(npc.injuries, 0, MAX_AMOUNT, f"{name}'s Injuries")
        checked[fold(name)] = replace(npc, name=name)
    return list(checked.values())


ROUTES = [
    Route("/api/ready-made", ready_made),
    Route("/api/personality", deal_personality, methods=["POST"]),
    Route("/api/card-list", our_list),
    Route("/api/card-list", replace_card_list, methods=["PUT", "DELETE"]),
    Route("/api/npcs", npcs, methods=["GET", "PUT"]),
]
