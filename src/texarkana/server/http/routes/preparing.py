"""What the Dealer brings into the adventure: a file of one, pasted notes, and pictures."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.campaign import Campaign
from texarkana.engine.checks.verdict import require_complete, verdict_on
from texarkana.engine.errors import Malformed
from texarkana.engine.model.commands import Configure, SetScene
from texarkana.engine.model.seats import DEALER
from texarkana.engine.model.story import Adventure, Part, parts_of, public_title, title_of
from texarkana.engine.text import fold
from texarkana.files.adventures.adventure import MAX_FILE_BYTES, our_adventure, read_adventure
from texarkana.files.adventures.notes import read_scenes
from texarkana.files.adventures.pictures import MAX_PICTURE_BYTES, read_picture
from texarkana.files.text import MAX_BYTES
from texarkana.server.http.repeats import only_once
from texarkana.server.http.web import raw_body, reply, the_dealer, write_for
from texarkana.server.tables.messages import ImportPreview, StoredPicture
from texarkana.server.tables.state import NotFound
from texarkana.server.tables.table import LiveTable
from texarkana.store import adventures
from texarkana.store.kinds import SCENES
from texarkana.views.story import dealers_leaf, leaf, public_side


def adventure_asked_for(request: Request, table: LiveTable) -> str:
    """The one in play, unless the address names another."""
    id_ = request.query_params.get("adventure") or table.campaign.in_play
    if id_ not in table.campaign.prepared.adventures:
        raise NotFound("That adventure has been deleted.")
    return id_


@only_once
async def paste(request: Request) -> Response:
    """POST reads the notes and stores nothing, for a preview. PUT adds their scenes."""
    server, table, _ = await the_dealer(request)
    level = request.query_params.get("level", "")
    if level not in ("", *"123456"):
        raise Malformed("The level of a heading is from 1 to 6.")
    data = await raw_body(request, MAX_BYTES)
    notes = await server.slow(table, read_scenes, data, int(level) if level else None)
    if request.method == "POST":
        leaves = await server.slow(table, lambda: [dealers_leaf("scene", e) for e in notes.scenes])
        return reply(ImportPreview(leaves, [], notes.level, notes.levels))
    home = adventure_asked_for(request, table)
    await write_for(request, adventures.add_scenes, table.id, home, notes.scenes)
    table.documents_changed(SCENES)
    return reply()


async def bring_in(request: Request) -> Response:
    """POST reads an adventure and stores nothing, for a preview. PUT adds it to the campaign."""
    server, table, _ = await the_dealer(request)
    if request.url.path.endswith("ours"):
        file = our_adventure()
    else:
        file = await server.slow(table, read_adventure, await raw_body(request, MAX_FILE_BYTES))
    if request.method == "POST":
        return reply(await server.slow(table, _preview_of, file.adventure, table.campaign))
    await write_for(request, adventures.add, table.id, file, [*table.pictures_in_forms])
    table.adventure_changed()
    return reply()


def _preview_of(adventure: Adventure, campaign: Campaign) -> ImportPreview:
    parts, had = parts_of(adventure), adventures.counterparts(adventure, campaign.prepared)
    replaced = []
    for kind, part in parts:
        if id_ := had.get((kind, fold(title_of(part)))):
            public = kind == "adventure" or campaign.state.has_shown(Part(kind, id_, ""))
            replaced.append(public_title(part) + ", which the players would read at once" * public)
    return ImportPreview([dealers_leaf(*each) for each in parts], replaced)


async def verdict(request: Request) -> Response:
    server, table, _ = await the_dealer(request)
    id_ = adventure_asked_for(request, table)
    return reply(
        await server.slow(
            table, lambda: verdict_on(adventures.whole(server.db, table.id).as_a_file(id_))
        )
    )


async def hand_over(request: Request) -> Response:
    """E4: to the automatic Dealer, at its first scene unless it has been begun."""
    server, table, holder = await the_dealer(request)
    id_ = adventure_asked_for(request, table)
    adventure = await server.slow(table, table.story.adventure, id_)
    await server.slow(table, require_complete, adventure)
    if id_ != table.campaign.in_play:
        await table.submit(DEALER, SetScene(adventure.first_scene, adventure.title), holder=holder)
    await table.submit(DEALER, Configure("house", "dealt", dealer="automatic"), holder=holder)
    return reply()


async def add_picture(request: Request) -> Response:
    server, table, _ = await the_dealer(request)
    picture = await server.slow(table, read_picture, await raw_body(request, MAX_PICTURE_BYTES))
    await write_for(
        request, adventures.add_pictures, table.id, [picture], [*table.pictures_in_forms]
    )
    table.pictures_in_forms.append(picture.name)
    return reply(StoredPicture(picture.name, picture.was_animated))


async def blurb(_: Request) -> Response:
    """Of the adventure that we ship."""
    ours = our_adventure().adventure
    return reply(leaf(public_side("adventure", ours)))


ROUTES = [
    Route("/api/story/from/markdown", paste, methods=["POST", "PUT"]),
    Route("/api/story/from/file", bring_in, methods=["POST", "PUT"]),
    Route("/api/story/from/ours", bring_in, methods=["POST", "PUT"]),
    Route("/api/story/verdict", verdict),
    Route("/api/story/hand-over", hand_over, methods=["POST"]),
    Route("/api/pictures", add_picture, methods=["POST"]),
    Route("/api/our-adventure", blurb),
]
