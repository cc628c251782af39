"""Reading the adventure. Only the Dealer is sent anything that has not been shown."""

from functools import partial
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.campaign import Campaign
from texarkana.engine.model.facts import Entry
from texarkana.engine.model.limits import MAX_IN_A_LIST
from texarkana.engine.model.prepared import Prepared
from texarkana.engine.model.seats import DEALER
from texarkana.engine.model.story import Force, Part, Scene
from texarkana.engine.rules.telling import settled_wager
from texarkana.files.adventures.adventure import with_every_key
from texarkana.files.exports.chronicle import chronicle_html
from texarkana.server.http.web import Caller, any_seat, reply, the_dealer
from texarkana.server.tables.messages import Book, BookLine, StoryPage
from texarkana.server.tables.state import NotFound
from texarkana.server.tables.story import Story, shown_parts
from texarkana.store import adventures, campaigns
from texarkana.store.kinds import PARTS
from texarkana.views.desk import desk_for, ideas_for, scene_in_words, words_on
from texarkana.views.records.chronicle import evening
from texarkana.views.records.recap import first_entry, recap
from texarkana.views.story import StageView, as_a_player_reads_it, contents, dealers_leaf, leaf

_LISTS = ("scenes", "npcs", "handouts")


async def story(request: Request) -> Response:
    server, table, holder = await any_seat(request)
    campaign = table.campaign
    if holder.seat == DEALER:
        whole = await server.slow(table, adventures.whole, server.db, table.id)
        return reply(await server.slow(table, _as_the_dealer_reads_it, whole, campaign.in_play))
    return reply(await server.slow(table, _as_shown, table.story, campaign))


def _as_the_dealer_reads_it(whole: Prepared, in_play: str) -> dict[str, Any]:
    files = {id_: with_every_key(whole.as_a_file(id_)) for id_ in (*whole.adventures, in_play)}
    lists = {key: [part for file in files.values() for part in file.pop(key)] for key in _LISTS}
    return {**files[in_play], **lists, "adventures": list(files.values())}


def _as_shown(story: Story, campaign: Campaign) -> dict[str, Any]:
    prepared = campaign.prepared
    shown = [
        (prepared.of(part.kind)[part.id].adventure, story.public(part.kind, part.id))
        for part in shown_parts(campaign)
    ]
    covers = {id_: story.cover(id_) for id_ in prepared.adventures}
    return as_a_player_reads_it(covers, campaign.in_play, shown)


async def stage(request: Request) -> Response:
    table = (await any_seat(request)).table
    campaign, story = table.campaign, table.story
    scene, spotlight = campaign.scene, campaign.spotlight
    public = (
        story.public("scene", scene.id) if scene else story.public("adventure", campaign.in_play)
    )
    page = leaf(public, story.html)
    page.html += "".join(map(story.html, campaign.state.passages if scene else ()))
    held_up = story.public(spotlight.kind, spotlight.id) if isinstance(spotlight, Part) else None
    narration = "".join(map(story.html, campaign.state.narration))
    return reply(StageView(page, leaf(held_up, story.html) if held_up else None, narration))


async def story_so_far(request: Request) -> Response:
    server, table, _ = await any_seat(request)
    campaign, story = table.campaign, table.story

    def write() -> StoryPage:
        shown = (story.public("adventure", campaign.in_play), *story.all_shown(campaign).values())
        told = chronicle_html(story.chronicle(campaign), lambda _: "", story.html)
        return StoryPage([leaf(each, story.html) for each in shown], told)

    return reply(await server.slow(table, write))


def _entries_since(caller: Caller, sessions_ago: int) -> list[Entry]:
    campaign = caller.table.campaign
    start = first_entry(campaign, sessions_ago)
    return campaigns.entries(caller.server.db, caller.table.id, start, campaign.length + 1)


async def last_time(request: Request) -> Response:
    caller = await any_seat(request)
    return reply(recap(_entries_since(caller, 1), caller.table.campaign))


async def book(request: Request) -> Response:
    _, table, _ = caller = await any_seat(request)
    campaign, story = table.campaign, table.story
    entries = _entries_since(caller, 0 if campaign.state.in_session else 1)
    lines = [
        BookLine(kind, story.html(text) if kind == "prose" else text, lead)
        for kind, text, lead in evening(entries, campaign, story.all_shown(campaign))
    ]
    advising = table.kind == "practice" and campaign.scene
    advice = story.html(story.part("scene", advising.id).notes) if advising else ""
    return reply(Book(str(campaign.prompt), lines, advice))


async def picture(request: Request) -> Response:
    """One that is hidden gets the same answer as one that does not exist."""
    server, table, holder = await any_seat(request)
    name = request.path_params["name"]
    allowed = holder.seat == DEALER or table.story.has_shown(name, table.campaign)
    data = adventures.picture(server.db, table.id, name) if allowed else None
    if not data:
        raise NotFound("There is no such picture.")
    return Response(data, headers={"cache-control": "no-store"}, media_type="image/webp")


async def desk(request: Request) -> Response:
    table = (await the_dealer(request)).table
    campaign, story, home = table.campaign, table.story, table.campaign.in_play
    forces = (each for each in campaign.prepared.of("force").values() if each.adventure == home)
    scene_with = partial(story.part, "scene")
    return reply(
        desk_for(campaign, scene_with, story.cover(home), next(forces, Force()), story.cards())
    )


async def ideas(request: Request) -> Response:
    table = (await the_dealer(request)).table
    lost = settled_wager(table.campaign.state, request.path_params["test"])
    return reply(ideas_for(lost, table.story.part("scene", lost.scene), table.story.cards()))


async def lures(request: Request) -> Response:
    cards = (await the_dealer(request)).table.story.cards()
    flaws = request.query_params.getlist("flaw")[:MAX_IN_A_LIST]
    return reply([words_on(cards, flaw, "temptation") for flaw in flaws])


async def all_titles(request: Request) -> Response:
    return reply(contents((await the_dealer(request)).table.campaign))


async def part(request: Request) -> Response:
    table, kind = (await the_dealer(request)).table, request.path_params["kind"]
    id_ = request.path_params["id"]
    if kind == "adventure":
        return reply(dealers_leaf(kind, table.story.cover(id_)))
    if not (written := kind in PARTS and table.story.part(kind, id_)):
        raise NotFound("That is no longer in the adventure.")
    page = dealers_leaf(kind, written)
    if isinstance(written, Scene):
        page.holds = scene_in_words(table.campaign.prepared.by_name(written))
    return reply(page)


ROUTES = [
    Route("/api/story", story),
    Route("/api/story/stage", stage),
    Route("/api/story/so-far", story_so_far),
    Route("/api/story/recap", last_time),
    Route("/api/story/book", book),
    Route("/api/story/desk", desk),
    Route("/api/story/ideas/{test:int}", ideas),
    Route("/api/story/lures", lures),
    Route("/api/story/contents", all_titles),
    Route("/api/story/parts/{kind}/{id}", part),
    Route("/api/pictures/{name}", picture),
]
