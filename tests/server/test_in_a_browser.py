"""The Python side of the static site, with a worker that is only a dictionary of pages."""

import asyncio
import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from types import SimpleNamespace

import pytest
from PIL import Image

from texarkana.files.adventures.pictures import read_picture
from texarkana.server.browser import bridge

PAGE, KEY = 4096, "the host's key"
ADA = {"name": "Ada", "will": 5, "grit": 4, "coin": 2, "luck": 3}


def buffer(data):
    return SimpleNamespace(to_bytes=lambda: data)


class Browser:
    def __init__(self, folder):
        self.folder, self.pages, self.refusal = folder, {}, ""
        self.written, self.decoded, self.ids = 0, 0, map(str, count())

    async def load(self):
        return buffer(b"".join(page for _, page in sorted(self.pages.items())))

    async def save(self, numbers, pages, count):
        if not self.refusal:
            self.written += len(pages)
            self.pages |= {n: pages[i * PAGE : (i + 1) * PAGE] for i, n in enumerate(numbers)}
            self.pages = {n: page for n, page in self.pages.items() if n <= count}
        return self.refusal

    async def decode(self, picture):
        self.decoded += 1

        async def as_webp(*_):
            return buffer(read_picture(picture).data)

        return SimpleNamespace(width=9, height=9, animated=False, as_webp=as_webp)

    async def start(self):
        self.tables = await bridge.start(self, KEY, str(self.folder / next(self.ids)))
        return self

    async def call(self, token, method, path, body=b"", status=200):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        headers = json.dumps({"authorization": f"Bearer {token}"})
        got, _, content = await self.tables.request(method, f"api/{path}", headers, buffer(data))
        assert got == status, content
        return json.loads(content)

    async def campaign(self, name="Dry Fork"):
        return await self.call(KEY, "POST", "campaigns", {"name": name, "posse": [ADA]})

    async def say(self, dealer, text, status=200):
        command = {"id": next(self.ids), "do": "say", "text": text}
        return await self.call(dealer["token"], "POST", "commands", command, status)

    async def said(self, dealer):
        return json.dumps((await self.call(dealer["token"], "GET", "frame"))["log"])


@pytest.fixture
def in_a_browser(tmp_path, monkeypatch):
    monkeypatch.setattr(bridge.gc, "freeze", lambda: None)

    async def started(test):
        await test(await Browser(tmp_path).start())

    # A browser test in the same process may have left a loop running on this thread.
    def run(test):
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, started(test)).result()

    return run


def test_a_move_stores_no_more_in_a_large_campaign_than_in_a_new_one(in_a_browser):
    async def test(browser):
        dealer = await browser.campaign()

        async def cost():
            before = browser.written
            for _ in range(20):
                await browser.say(dealer, "A word.")
            return browser.written - before

        new = await cost()
        for number in range(200):
            body = {"body": {"title": str(number), "notes": "Long. " * 2500}, "revision": ""}
            kind = "scenes" if number % 2 else "handouts"
            await browser.call(dealer["token"], "PUT", f"documents/{kind}/p{number}", body)
        assert len(browser.pages) * PAGE > 2_500_000
        assert await cost() <= 1.5 * new

    in_a_browser(test)


def test_a_write_that_the_browser_refuses_never_happened(in_a_browser):
    async def test(browser):
        dealer = await browser.campaign()
        await browser.say(dealer, "First")
        browser.refusal = "There is no room."
        assert await browser.say(dealer, "Second", 503) == {"error": "There is no room."}
        browser.refusal = ""
        await browser.say(dealer, "Third")
        said = await browser.said(dealer)
        assert [word in said for word in ("First", "Second", "Third")] == [True, False, True]
        assert await (await browser.start()).said(dealer) == said

    in_a_browser(test)


def test_a_deleted_campaign_leaves_nothing_in_the_browser(in_a_browser):
    async def test(browser):
        kept, gone = await browser.campaign(), await browser.campaign("Gone")
        await browser.say(gone, "A secret")
        await browser.call(KEY, "DELETE", f"campaigns/{gone['campaign']}")
        assert b"A secret" not in (await browser.load()).to_bytes()
        listed = await (await browser.start()).call(KEY, "GET", "campaigns")
        assert [each["id"] for each in listed] == [kept["campaign"]]

    in_a_browser(test)


def test_each_picture_of_an_adventure_is_redrawn_once(in_a_browser):
    written, text = io.BytesIO(), 'title = "Pictures"\n'
    with zipfile.ZipFile(written, "w") as archive:
        for number in range(5):
            with archive.open(f"{number}.png", "w") as file:
                Image.new("RGB", (9, 9), (number * 50, 0, 0)).save(file, "PNG")
            text += f'[[handouts]]\ntitle = "{number}"\npicture = "{number}.png"\n'
        archive.writestr("adventure.toml", text)

    async def test(browser):
        dealer = (await browser.campaign())["token"]
        await browser.call(dealer, "PUT", "story/from/file", written.getvalue())
        handouts = (await browser.call(dealer, "GET", "story"))["handouts"]
        assert (browser.decoded, len({each["picture"] for each in handouts})) == (5, 5)

    in_a_browser(test)


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda file: file[:60] + (99).to_bytes(4) + file[64:], "saved by a newer Texarkana"),
        (lambda file: file[: 2 * PAGE], "damaged"),
    ],
)
def test_data_that_cannot_be_read_is_refused_and_left_as_it_is(in_a_browser, damage, said):
    async def test(browser):
        await browser.campaign()
        file = damage((await browser.load()).to_bytes())
        assert said in (await browser.call(KEY, "POST", "everything", file, 422))["error"]
        browser.pages = {1: file}
        assert said in (await browser.start()).tables
        assert browser.pages == {1: file}

    in_a_browser(test)
