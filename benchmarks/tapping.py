"""How long a slow phone takes from a tap to the result on its screen."""

import json
import re
import shutil
import statistics
import uuid
from http.client import HTTPConnection
from random import Random

from playwright.sync_api import Page, ViewportSize, sync_playwright

from benchmarks.file_host import hosting
from benchmarks.long_campaign import fetch
from benchmarks.reading import play_to_an_ending
from benchmarks.servers import five_seats, running, scratch, store

TAPS = 30
PHONE = ViewportSize(width=360, height=740)
# From the click to the first moment after the browser has drawn the answer, which takes Play away.
_STOPWATCH = """() => { window.taken = new Promise((done) => addEventListener("click", (tap) => {
  const watcher = new MutationObserver(() => {
    if (document.querySelector(".commit")) return;
    watcher.disconnect();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => done(performance.now() - tap.timeStamp);
    requestAnimationFrame(() => port2.postMessage(0));
  });
  watcher.observe(document.body, { childList: true, subtree: true });
}, { once: true, capture: true })) }"""


def _slow_down(page: Page, times: int) -> None:
    """This slows the page, and neither a server nor a worker."""
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": times})


def _timed_tap(page: Page) -> float:
    page.locator(".commit button").scroll_into_view_if_needed()
    page.wait_for_timeout(600)
    page.evaluate(_STOPWATCH)
    box = page.locator(".commit button").bounding_box()
    assert box
    # As a thumb does it, and without the checks that a locator runs inside the page.
    page.mouse.click(box["x"] + 20, box["y"] + 20, delay=80)
    page.wait_for_timeout(600)
    page.locator(".commit").wait_for(state="detached")
    return float(page.evaluate("taken"))


def with_a_person_dealing() -> float:
    with scratch() as folder, sync_playwright() as playwright:
        [table] = store(folder, [five_seats()])
        with running("ours", folder) as (port, _):

            def dealer(path: str, **body: object) -> bytes:
                http = HTTPConnection("127.0.0.1", port)
                return fetch(http, f"/api/{path}", table["tokens"][0], body)

            def do(**command: object) -> None:
                dealer("commands", id=uuid.uuid4().hex, **command)

            do(do="start_session")
            do(do="set_scene", title="The Dividend House")
            seat = json.loads(dealer("frame"))["posse"][0]["id"]
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport=PHONE)
            page.goto(json.loads(dealer("links", seat=seat))[0]["link"])
            page.get_by_role("button", name="Take the seat").click()
            _slow_down(page, 4)
            taken = []
            for _ in range(TAPS):
                do(do="open", who=table["names"][1], trumps=["Hearts"])
                page.locator(".own .hand button").first.click()
                taken.append(_timed_tap(page))
                do(do="cancel")
                page.locator(".stage .laid").wait_for(state="detached")
            return float(statistics.median(taken))


def start_alone(page: Page) -> None:
    for words in ("Play alone", "Ada Merritt Save", "Begin"):
        page.get_by_role("button", name=re.compile(f"^{words}")).click()


def _playing_alone(link: str) -> float:
    """Every tap on Play, through whole evenings. The Dealer's answer and its words are in it."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, chance = browser.new_page(viewport=PHONE), Random(0)
        page.goto(link)
        _slow_down(page, 4)
        taken: list[float] = []
        while len(taken) < TAPS:
            page.evaluate("location.hash = 'front'")
            start_alone(page)
            for _ in play_to_an_ending(page.evaluate, chance):
                if page.locator(".commit", has_text="Play ").count():
                    taken.append(_timed_tap(page))
        return float(statistics.median(taken))


def with_the_automatic_dealer() -> float:
    with scratch() as folder, running("ours", folder) as (_, process):
        assert process.stdout
        links = (re.search(r"http\S+#host=\w+", line.decode()) for line in process.stdout)
        return _playing_alone(next(link[0] for link in links if link))


def on_the_static_site() -> float:
    with hosting() as site:
        return _playing_alone(site.url)
