"""What the Dealer brings into the adventure: a file of one, pasted notes, and pictures."""

from texarkana.engine.campaign import Campaign
from texarkana.engine.checks.verdict import Verdict, require_complete, verdict_on
from texarkana.engine.errors import Malformed
from texarkana.engine.model.commands import Configure, SetScene
from texarkana.engine.model.seats import DEALER
from texarkana.engine.model.story import Adventure, Part, parts_of, public_title, title_of
from texarkana.engine.text import fold
from texarkana.files.adventures.adventure import MAX_FILE_BYTES, our_adventure, read_adventure
from texarkana.files.adventures.notes import read_scenes
from texarkana.files.adventures.pictures import MAX_PICTURE_BYTES, read_picture
from texarkana.files.text import MAX_BYTES
from texarkana.server.http.callers import Call, SeatCall, anyone, the_dealer
from texarkana.server.http.routing import Routes
from texarkana.server.tables.messages import ImportPreview, StoredPicture
from texarkana.server.tables.state import NotFound
from texarkana.store import adventures
from texarkana.store.kinds import SCENES
from texarkana.views.story import Leaf, dealers_leaf, leaf, public_side

route = Routes()


def adventure_asked_for(call: SeatCall) -> str:
    """The one in play, unless the address names another."""
    id_ = call.query.get("adventure") or call.campaign.in_play
    if id_ not in call.campaign.prepared.adventures:
        raise NotFound("That adventure has been deleted.")
    return id_


@route("POST PUT", "/api/story/from/markdown", the_dealer, once=True)
async def paste(call: SeatCall) -> ImportPreview | None:
    """POST reads the notes and stores nothing, for a preview. PUT adds their scenes."""
    level = call.query.get("level", "")
    if level not in ("", *"123456"):
        raise Malformed("The level of a heading is from 1 to 6.")
    data = await call.raw_body(MAX_BYTES)
    notes = await call.slow(read_scenes, data, int(level) if level else None)
    if call.method == "POST":
        leaves = await call.slow(lambda: [dealers_leaf("scene", e) for e in notes.scenes])
        return ImportPreview(leaves, [], notes.level, notes.levels)
    await call.write(adventures.add_scenes, call.table.id, adventure_asked_for(call), notes.scenes)
    call.table.documents_changed(SCENES)
    return None


@route("POST PUT", "/api/story/from/file", the_dealer)
@route("POST PUT", "/api/story/from/ours", the_dealer)
async def bring_in(call: SeatCall) -> ImportPreview | None:
    """POST reads an adventure and stores nothing, for a preview. PUT adds it to the campaign."""
    if call.request.url.path.endswith("ours"):
        file = our_adventure()
    else:
        file = await call.slow(read_adventure, await call.raw_body(MAX_FILE_BYTES))
    if call.method == "POST":
        return await call.slow(_preview_of, file.adventure, call.campaign)
    await call.write(adventures.add, call.table.id, file, [*call.table.pictures_in_forms])
    call.table.adventure_changed()
    return None


def _preview_of(adventure: Adventure, campaign: Campaign) -> ImportPreview:
    parts, had = parts_of(adventure), adventures.counterparts(adventure, campaign.prepared)
    replaced = []
    for kind, part in parts:
        if id_ := had.get((kind, fold(title_of(part)))):
            public = kind == "adventure" or campaign.state.has_shown(Part(kind, id_, ""))
            replaced.append(public_title(part) + ", which the players would read at once" * public)
    return ImportPreview([dealers_leaf(*each) for each in parts], replaced)


@route("GET", "/api/story/verdict", the_dealer)
async def verdict(call: SeatCall) -> Verdict:
    whole = await call.slow(adventures.whole, call.db, call.table.id)
    return await call.slow(verdict_on, whole.as_a_file(adventure_asked_for(call)))


@route("POST", "/api/story/hand-over", the_dealer)
async def hand_over(call: SeatCall) -> None:
    """E4: to the automatic Dealer, at its first scene unless it has been begun."""
    table, holder, id_ = call.table, call.holder, adventure_asked_for(call)
    adventure = await call.slow(table.story.adventure, id_)
    await call.slow(require_complete, adventure)
    if id_ != table.campaign.in_play:
        await table.submit(DEALER, SetScene(adventure.first_scene, adventure.title), holder=holder)
    await table.submit(DEALER, Configure("house", "dealt", dealer="automatic"), holder=holder)


@route("POST", "/api/pictures", the_dealer)
async def add_picture(call: SeatCall) -> StoredPicture:
    picture = await call.slow(read_picture, await call.raw_body(MAX_PICTURE_BYTES))
    in_forms = call.table.pictures_in_forms
    await call.write(adventures.add_pictures, call.table.id, [picture], [*in_forms])
    in_forms.append(picture.name)
    return StoredPicture(picture.name, picture.was_animated)


@route("GET", "/api/our-adventure", anyone)
async def blurb(_: Call) -> Leaf:
    return leaf(public_side("adventure", our_adventure().adventure))
