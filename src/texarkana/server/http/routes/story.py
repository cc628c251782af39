"""Reading the adventure. Only the Dealer is sent anything that has not been shown."""

from functools import partial
from typing import Any

from texarkana.engine.campaign import Campaign
from texarkana.engine.model.limits import MAX_IN_A_LIST
from texarkana.engine.model.prepared import Prepared
from texarkana.engine.model.seats import DEALER
from texarkana.engine.model.story import Force, Part, Scene
from texarkana.engine.rules.telling import settled_wager
from texarkana.files.adventures.adventure import with_every_key
from texarkana.files.exports.chronicle import chronicle_html
from texarkana.server.http.callers import SeatCall, any_seat, the_dealer
from texarkana.server.http.replies import file_reply
from texarkana.server.http.routing import Routes
from texarkana.server.tables.messages import Book, BookLine, StoryPage
from texarkana.server.tables.state import NotFound
from texarkana.server.tables.story import Story, shown_parts
from texarkana.store import adventures
from texarkana.store.kinds import PARTS
from texarkana.views.desk import Desk, desk_for, ideas_for, scene_in_words, words_on
from texarkana.views.records.chronicle import evening
from texarkana.views.records.recap import first_entry, recap
from texarkana.views.story import (
    Contents,
    Leaf,
    StageView,
    as_a_player_reads_it,
    contents,
    dealers_leaf,
    leaf,
)

route = Routes()
_LISTS = ("scenes", "npcs", "handouts")


@route("GET", "/api/story", any_seat)
async def story(call: SeatCall) -> dict[str, Any]:
    if call.seat != DEALER:
        return await call.slow(_as_shown, call.table.story, call.campaign)
    whole = await call.slow(adventures.whole, call.db, call.table.id)
    return await call.slow(_as_the_dealer_reads_it, whole, call.campaign.in_play)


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


@route("GET", "/api/story/stage", any_seat)
async def stage(call: SeatCall) -> StageView:
    campaign, story = call.campaign, call.table.story
    scene, spotlight = campaign.scene, campaign.spotlight
    public = (
        story.public("scene", scene.id) if scene else story.public("adventure", campaign.in_play)
    )
    page = leaf(public, story.html)
    page.html += "".join(map(story.html, campaign.state.passages if scene else ()))
    held_up = story.public(spotlight.kind, spotlight.id) if isinstance(spotlight, Part) else None
    narration = "".join(map(story.html, campaign.state.narration))
    return StageView(page, leaf(held_up, story.html) if held_up else None, narration)


@route("GET", "/api/story/so-far", any_seat)
async def story_so_far(call: SeatCall) -> StoryPage:
    campaign, story = call.campaign, call.table.story

    def write() -> StoryPage:
        shown = (story.public("adventure", campaign.in_play), *story.all_shown(campaign).values())
        told = chronicle_html(story.chronicle(campaign), lambda _: "", story.html)
        return StoryPage([leaf(each, story.html) for each in shown], told)

    return await call.slow(write)


@route("GET", "/api/story/recap", any_seat)
async def last_time(call: SeatCall) -> list[str]:
    return recap(call.table.entries_since(first_entry(call.campaign, 1)), call.campaign)


@route("GET", "/api/story/book", any_seat)
async def book(call: SeatCall) -> Book:
    campaign, story = call.campaign, call.table.story
    entries = call.table.entries_since(first_entry(campaign, 0 if campaign.state.in_session else 1))
    lines = [
        BookLine(kind, story.html(text) if kind == "prose" else text, lead)
        for kind, text, lead in evening(entries, campaign, story.all_shown(campaign))
    ]
    advising = call.table.kind == "practice" and campaign.scene
    advice = story.html(story.part("scene", advising.id).notes) if advising else ""
    return Book(str(campaign.prompt), lines, advice)


@route("GET", "/api/pictures/{name}", any_seat)
async def picture(call: SeatCall) -> object:
    """One that is hidden gets the same answer as one that does not exist."""
    name = call.path["name"]
    allowed = call.seat == DEALER or call.table.story.has_shown(name, call.campaign)
    data = adventures.picture(call.db, call.table.id, name) if allowed else None
    if not data:
        raise NotFound("There is no such picture.")
    return file_reply(data, "image/webp")


@route("GET", "/api/story/desk", the_dealer)
async def desk(call: SeatCall) -> Desk:
    campaign, story, home = call.campaign, call.table.story, call.campaign.in_play
    forces = (each for each in campaign.prepared.of("force").values() if each.adventure == home)
    scene_with = partial(story.part, "scene")
    return desk_for(campaign, scene_with, story.cover(home), next(forces, Force()), story.cards())


@route("GET", "/api/story/ideas/{test:int}", the_dealer)
async def ideas(call: SeatCall) -> list[str]:
    lost, story = settled_wager(call.campaign.state, call.path["test"]), call.table.story
    return ideas_for(lost, story.part("scene", lost.scene), story.cards())


@route("GET", "/api/story/lures", the_dealer)
async def lures(call: SeatCall) -> list[str]:
    flaws = call.query.getlist("flaw")[:MAX_IN_A_LIST]
    return [words_on(call.table.story.cards(), flaw, "temptation") for flaw in flaws]


@route("GET", "/api/story/contents", the_dealer)
async def all_titles(call: SeatCall) -> Contents:
    return contents(call.campaign)


@route("GET", "/api/story/parts/{kind}/{id}", the_dealer)
async def part(call: SeatCall) -> Leaf:
    story, kind, id_ = call.table.story, call.path["kind"], call.path["id"]
    if kind == "adventure":
        return dealers_leaf(kind, story.cover(id_))
    if not (written := kind in PARTS and story.part(kind, id_)):
        raise NotFound("That is no longer in the adventure.")
    page = dealers_leaf(kind, written)
    if isinstance(written, Scene):
        page.holds = scene_in_words(call.campaign.prepared.by_name(written))
    return page
