"""What the Dealer brings into the adventure: a file of one, pasted notes, and pictures."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from texarkana.engine.model.story import Adventure
from texarkana.files.adventures.adventure import (
    MAX_FILE_BYTES,
    AdventureFile,
    our_adventure,
    read_adventure,
)
from texarkana.files.adventures.notes import read_scenes
from texarkana.files.adventures.pictures import MAX_PICTURE_BYTES, read_picture
from texarkana.files.text import MAX_BYTES
from texarkana.server.http.web import raw_body, reply, the_dealer, write_for
from texarkana.server.tables.messages import Named
from texarkana.server.tables.state import NotFound
from texarkana.store import adventures
from texarkana.views.story import leaf, preview_of, public_side


async def bring_in(request: Request) -> Response:
    """POST reads it and stores nothing, for a preview. PUT adds it to the campaign."""
    server, table, _ = await the_dealer(request)
    source = request.path_params["source"]
    if source == "markdown":
        notes = await server.slow(table, read_scenes, await raw_body(request, MAX_BYTES))
        file = AdventureFile(Adventure(scenes=notes.scenes), {})
    elif source == "file":
        file = await server.slow(table, read_adventure, await raw_body(request, MAX_FILE_BYTES))
    elif source == "ours":
        file = our_adventure()
    else:
        raise NotFound("An adventure cannot come from there.")
    pasted = source == "markdown"
    if request.method == "POST":
        cover = None if pasted else table.story.cover()
        return reply(await server.slow(table, preview_of, file.adventure, table.campaign, cover))
    await write_for(request, adventures.add, table.id, file, keep_cover=pasted)
    table.adventure_changed()
    return reply()


async def add_picture(request: Request) -> Response:
    server, table, _ = await the_dealer(request)
    picture = await server.slow(table, read_picture, await raw_body(request, MAX_PICTURE_BYTES))
    await write_for(request, adventures.add_pictures, table.id, [picture])
    return reply(Named(picture.name))


async def blurb(_: Request) -> Response:
    """Of the adventure that we ship."""
    ours = our_adventure().adventure
    return reply(leaf(public_side("adventure", ours)))


ROUTES = [
    Route("/api/story/from/{source}", bring_in, methods=["POST", "PUT"]),
    Route("/api/pictures", add_picture, methods=["POST"]),
    Route("/api/our-adventure", blurb),
]
