"""Cost follows the size of the thing, and one table never waits for another's."""

import asyncio
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace

import httpx
import pytest

from tests.adventures import TOLL_BRIDGE
from tests.running import ADA
from tests.server.test_story import campaign_with, png
from tests.workbooks import zipped
from texarkana.engine.errors import Malformed
from texarkana.engine.game import new_campaign
from texarkana.files.adventures import notes
from texarkana.files.adventures.adventure import read_adventure
from texarkana.server.host.computer import HostComputer
from texarkana.server.host.listener import Listener
from texarkana.server.http.app import make_app
from texarkana.server.http.routes import preparing
from texarkana.server.tables import story, table
from texarkana.server.tables.state import ServerState
from texarkana.store import adventures, tokens
from texarkana.store.database import Database

with suppress(ImportError):
    import resource


def in_this_process(folder, scene, *files):
    """The scene is given a Dealer for each file's campaign, on a server that can be patched."""

    async def dealer_of(server, file):
        live = await server.create(
            "Trial", new_campaign([]).entries, "campaign", read_adventure(file)
        )
        token = await server.write(tokens.seat_device, live.id, "dealer")
        live.seats_changed()
        return httpx.AsyncClient(
            transport=httpx.ASGITransport(make_app(server)),
            base_url="http://localhost/api/",
            headers={"Authorization": f"Bearer {token}"},
        )

    async def play(server):
        await scene(*[await dealer_of(server, each) for each in files])

    with (
        closing(Listener("127.0.0.1", 0)) as listener,
        closing(Database(folder)) as db,
        closing(HostComputer(db, listener)) as computer,
    ):
        asyncio.run(play(ServerState(db, computer)))


def many(kind, count, keys=""):
    called = "name" if kind == "npcs" else "title"
    return "".join(f'[[{kind}]]\n{called} = "{kind} {n}"\n{keys.format(n)}\n' for n in range(count))


@pytest.mark.parametrize(
    ("module", "work", "path", "sent"),
    [
        (preparing, "read_adventure", "story/from/file", {"content": TOLL_BRIDGE}),
        (preparing, "read_scenes", "story/from/markdown", {"content": "## The ford"}),
        (preparing, "read_picture", "pictures", {"content": png("red")}),
        (
            table,
            "require_complete",
            "commands",
            {"json": {"id": "1", "do": "configure", "dealer": "automatic"}},
        ),
    ],
)
def test_one_tables_slow_work_holds_up_no_others_story(
    tmp_path, monkeypatch, module, work, path, sent
):
    begun, answered, in_time, real = threading.Event(), threading.Event(), [], getattr(module, work)

    def held_up(*arguments):
        begun.set()
        in_time.append(answered.wait(10))
        return real(*arguments)

    async def scene(slow, other):
        working = asyncio.create_task(slow.post(path, **sent))
        await asyncio.to_thread(begun.wait, 10)
        assert (await other.get("story")).status_code == 200
        answered.set()
        assert ((await working).status_code, in_time) == (200, [True])

    monkeypatch.setattr(module, work, held_up)
    in_this_process(tmp_path, scene, TOLL_BRIDGE.encode(), TOLL_BRIDGE.encode())


def test_each_part_of_a_long_story_is_set_once(tmp_path, monkeypatch):
    set_, real = [], story.as_html
    monkeypatch.setattr(story, "as_html", lambda text: set_.append(text) or real(text))

    async def scene(dealer):
        for name in (f"{kind} {n}" for kind in ("npcs", "handouts") for n in range(150)):
            await dealer.post("commands", json={"id": name, "do": "show", "name": name})
        for _ in range(2):
            assert len((await dealer.get("story/so-far")).json()["shown"]) == 301
        assert len(set_) == 301

    file = (
        'title = "A"\n' + many("npcs", 150, 'text = "N{}"') + many("handouts", 150, 'text = "H{}"')
    )
    in_this_process(tmp_path, scene, file.encode())


def test_a_picture_in_an_open_form_outlasts_later_uploads_near_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(adventures, "PICTURES", replace(adventures.PICTURES, most=3))

    async def scene(dealer):
        async def upload(colour):
            return await dealer.post("pictures", content=png(colour))

        [old] = (await dealer.get("documents/handouts")).json()
        await dealer.delete(f"documents/handouts/{old['id']}")
        in_forms = [(await upload(each)).json()["name"] for each in ("blue", "green", "white")]
        assert (await upload("black")).status_code == 409
        kept = [
            (await dealer.get(f"pictures/{e}")).status_code
            for e in (old["body"]["picture"], *in_forms)
        ]
        assert kept == [404, 200, 200, 200]

    text = 'title = "A"\n' + many("handouts", 1, 'picture = "a.png"')
    in_this_process(tmp_path, scene, zipped({"adventure.toml": text, "a.png": png("red")}))


def test_a_picture_on_many_scenes_is_in_the_saved_page_once(server):
    text = 'title = "A"\n' + many("scenes", 30, 'picture = "a.png"')
    seats = campaign_with(server, zipped({"adventure.toml": text, "a.png": png("red")}))
    seats["Dealer"].do("start_session")
    for number in range(30):
        seats["Dealer"].do("set_scene", title=f"scenes {number}")
    assert seats[ADA].request("GET", "keepsake.html").text.count("base64,") == 1


@pytest.mark.parametrize("line", ["## a\n", "a\n\n", "> a\n", "- a\n"])
def test_a_paste_of_a_megabyte_of_lines_is_refused_before_it_is_parsed(line, monkeypatch):
    monkeypatch.setattr(notes, "_blocks", None)
    with pytest.raises(Malformed, match="a part at a time"):
        notes.read_scenes((line * (999_000 // len(line))).encode())


def with_a_large_story(server):
    text = 'title = "A"\n' + many("scenes", 150, f'text = "{"word " * 3900}{{}}"')
    return campaign_with(server, text)


def test_nine_seats_can_ask_for_the_story_at_once(server):
    seats = with_a_large_story(server)
    asking = [(seats["Dealer"], "story")] * 9 + [(seats[ADA], "story/so-far")] * 9
    with ThreadPoolExecutor(len(asking)) as pool:
        statuses = pool.map(lambda each: each[0].request("GET", each[1]).status_code, asking)
        assert set(statuses) == {200}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits another process's files")
def test_a_large_story_is_read_on_a_full_disk(own_server):
    dealer, pid = with_a_large_story(own_server)["Dealer"], own_server.process.pid
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    found = dealer.request("GET", "story")
    resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
    assert (found.status_code, len(found.content) > 2_900_000) == (200, True)
