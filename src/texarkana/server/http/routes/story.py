"""Reading the adventure. Only the Dealer is sent anything that has not been shown."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.model.seats import DEALER
from texarkana.engine.model.sheet import CardWords
from texarkana.engine.model.story import Force, Part, Scene
from texarkana.engine.rules.telling import settled_wager
from texarkana.files.adventures.adventure import with_every_key
from texarkana.files.exports.chronicle import chronicle_html
from texarkana.files.lists.card_list import our_card_list
from texarkana.server.http.web import any_seat, reply, the_dealer
from texarkana.server.tables.messages import StoryPage
from texarkana.server.tables.state import NotFound, ServerState
from texarkana.server.tables.table import LiveTable
from texarkana.store import adventures, documents
from texarkana.store.documents import ONLY
from texarkana.store.kinds import CARD_LIST, PARTS
from texarkana.views.story import (
    Leaf,
    StageView,
    as_a_player_reads_it,
    dealers_leaf,
    desk_for,
    headings,
    ideas_for,
    leaf,
    public_side,
)


async def story(request: Request) -> Response:
    server, table, holder = await any_seat(request)
    if holder.seat == DEALER:
        whole = await server.slow(table, adventures.adventure_of, server.db, table.id)
        return reply(with_every_key(whole))
    shown = (await server.slow(table, table.story.all_shown, table.campaign.state)).values()
    return reply(as_a_player_reads_it(table.story.cover(), shown))


async def stage(request: Request) -> Response:
    table = (await any_seat(request)).table
    scene, spotlight = table.campaign.state.scene, table.campaign.state.spotlight
    return reply(
        StageView(
            leaf(table.story.public(scene)) if scene else _cover_leaf(table),
            leaf(table.story.public(spotlight)) if isinstance(spotlight, Part) else None,
        )
    )


def _cover_leaf(table: LiveTable) -> Leaf:
    return leaf(public_side("adventure", table.story.cover()))


async def story_so_far(request: Request) -> Response:
    server, table, _ = await any_seat(request)
    campaign = table.campaign

    def write() -> StoryPage:
        shown = map(leaf, table.story.all_shown(campaign.state).values())
        told = chronicle_html(table.story.chronicle(campaign), pictures=lambda _: "")
        return StoryPage([_cover_leaf(table), *shown], told)

    return reply(await server.slow(table, write))


async def picture(request: Request) -> Response:
    """One that is hidden gets the same answer as one that does not exist."""
    server, table, holder = await any_seat(request)
    name = request.path_params["name"]
    allowed = holder.seat == DEALER or table.story.has_shown(name, table.campaign.state)
    data = adventures.picture(server.db, table.id, name) if allowed else None
    if not data:
        raise NotFound("There is no such picture.")
    return Response(data, headers={"cache-control": "no-store"}, media_type="image/webp")


async def desk(request: Request) -> Response:
    server, table, _ = await the_dealer(request)
    campaign, current = table.campaign, table.campaign.state.scene
    part = (table.story.part("scene", current.id) or Scene(current.title)) if current else None
    force = table.story.part("force", ONLY) or Force()
    return reply(desk_for(campaign, part or table.story.cover(), force, _cards(server, table)))


async def ideas(request: Request) -> Response:
    server, table, _ = await the_dealer(request)
    lost = settled_wager(table.campaign.state, request.path_params["test"])
    return reply(ideas_for(lost, table.story.part("scene", lost.scene), _cards(server, table)))


def _cards(server: ServerState, table: LiveTable) -> list[CardWords]:
    """Ours, and then the table's own."""
    return [*our_card_list(), *documents.body_or((), server.db, table.id, CARD_LIST)]


async def contents(request: Request) -> Response:
    campaign = (await the_dealer(request)).table.campaign
    return reply([each for kind in PARTS for each in headings(campaign, kind).values()])


async def part(request: Request) -> Response:
    table, kind = (await the_dealer(request)).table, request.path_params["kind"]
    if kind == "adventure":
        return reply(dealers_leaf(kind, table.story.cover()))
    if written := kind in PARTS and table.story.part(kind, request.path_params["id"]):
        return reply(dealers_leaf(kind, written))
    raise NotFound("That is no longer in the adventure.")


ROUTES = [
    Route("/api/story", story),
    Route("/api/story/stage", stage),
    Route("/api/story/so-far", story_so_far),
    Route("/api/story/desk", desk),
    Route("/api/story/ideas/{test:int}", ideas),
    Route("/api/story/contents", contents),
    Route("/api/story/parts/{kind}/{id}", part),
    Route("/api/pictures/{name}", picture),
]
