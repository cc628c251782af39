"""The static site keeps what it is given, whatever the browser does."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import zipfile
from contextlib import closing, contextmanager, suppress
from itertools import islice
from random import Random

import pytest
from playwright.sync_api import expect

from benchmarks.file_host import SITE
from benchmarks.reading import ONE_MOVE, play_to_an_ending
from tests.browser import chromium
from tests.browser.people import Person
from tests.lengths import times
from tests.running import ADA, ROOT, unused_port
from tests.slow.static_site import fetched, host_the_site, ready, waits_for
from tests.waiting import accepts, eventually

KILLS = times(4, 20)
# The id of each command that the page was told had been carried out.
EAVESDROP = """window.acknowledged = [];
const parse = JSON.parse;
JSON.parse = (text) => {
    const said = parse(text);
    if (said?.id && said.status === 200) acknowledged.push(said.id);
    return said;
};"""
# The released layout, written without the site's own code.
PLANT = """async (bytes) => {
    const opening = indexedDB.open("texarkana", 1);
    opening.onupgradeneeded = () =>
        ["pages", "about"].map((e) => opening.result.createObjectStore(e));
    await new Promise((done) => { opening.onsuccess = done });
    const all = opening.result.transaction("pages", "readwrite");
    const file = new Uint8Array(bytes);
    for (let n = 0; n * 4096 < file.length; n++)
        all.objectStore("pages").put(file.slice(n * 4096, (n + 1) * 4096), n + 1);
    await new Promise((done) => { all.oncomplete = done });
}"""


@pytest.fixture
def site():
    with host_the_site() as host:
        yield host


def begin(person):
    return person.tap("Play alone").tap(ADA).tap("Begin").sees("Try something else")


def story(person):
    return waits_for(person, "The Dividend House").page.locator(".book").inner_text()


def move(person, moves=1, seed=0):
    assert len(list(islice(play_to_an_ending(person.page.evaluate, Random(seed)), moves))) == moves
    return person


def to_the_front(person):
    person.page.get_by_role("link", name="Front page").click()
    return person


@contextmanager
def killed_at_the_end(browser, profile):
    port = unused_port()
    flags = ["--headless", "--no-sandbox", "--no-proxy-server", f"--user-data-dir={profile}"]
    flags += [chromium.UNOPTIMISED, f"--remote-debugging-port={port}"]
    command = [chromium.find(), *flags, "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, start_new_session=True) as process:
        try:
            eventually(lambda: accepts(port))
            [context] = browser.browser_type.connect_over_cdp(f"http://127.0.0.1:{port}").contexts
            context.add_init_script(EAVESDROP)
            yield Person(context.new_page())
        finally:
            os.killpg(process.pid, signal.SIGKILL)


def test_a_browser_that_is_killed_loses_no_move_that_was_acknowledged(browser, site, tmp_path):
    chance, acknowledged = Random(29), []
    for kill in range(KILLS):
        with killed_at_the_end(browser, tmp_path / "profile") as ada:
            ada.follow(site.url)
            # No evening can end in so few moves.
            if kill % 4:
                waits_for(ada, "Last played").tap(f"{ADA}'s ride")
            else:
                begin(waits_for(ada, "Last played" if kill else "They will be listed here"))
            move(ada, chance.randint(1, 3), kill)
            ada.page.evaluate(f"void ({ONE_MOVE})({chance.random()})")
            ada.page.wait_for_timeout(chance.choice([0, 10, 30, 100]))
            acknowledged += ada.page.evaluate("acknowledged")
    with killed_at_the_end(browser, tmp_path / "profile") as ada:
        file = fetched(waits_for(ada.follow(site.url), "Last played"), "Save everything")
        with closing(sqlite3.connect(shutil.copy(file, tmp_path))) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            stored = {id_ for (id_,) in db.execute("SELECT command_id FROM entries")}
    assert len(acknowledged) > KILLS
    assert set(acknowledged) - stored == set()


def test_a_second_tab_waits_or_takes_over_and_never_forks(people, site):
    first = move(begin(ready(people.arrive(site.url))))
    second = Person(first.page.context.new_page()).follow(first.page.url)
    second.sees("open in another tab")
    so_far = story(move(first))
    assert story(second.tap("Play here instead")) == so_far
    first.sees("open in another tab")
    further = story(move(second, 3))
    second.page.close()
    assert story(first.tap("Play here instead")) == further

    # Plain HTTP has no locks.
    third = Person(first.page.context.new_page())
    third.page.add_init_script("delete Navigator.prototype.locks")
    assert story(third.follow(first.page.url)) == further
    move(third, 2)
    first.tab("Notes").type("Only your seat can read these", "Too late")
    first.sees("has been used in another tab")


def test_a_full_store_is_said_and_loses_nothing_and_one_file_restores_everything(
    browser, people, site, tmp_path
):
    with killed_at_the_end(browser, tmp_path / "profile") as ada:
        so_far = story(begin(ready(ada.follow(site.url))))
        address, origin = ada.page.url, {"origin": site.url.partition("/games")[0]}
        tools = ada.page.context.new_cdp_session(ada.page)
        tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
        ada.page.goto("about:blank")
        ada.page.wait_for_timeout(4000)  # Chromium remembers its room until the store has shut.
        waits_for(ada.follow(address), "almost no room left")
        assert story(ada.tap("Look over the waybill").sees("That was not saved")) == so_far
        tools.send("Storage.overrideQuotaForOrigin", origin)
        further = story(ada.tap("Look over the waybill").sees("Look over the waybill", ".book"))
        file = shutil.copy(fetched(to_the_front(ada), "Save everything"), tmp_path)

    other = ready(people.arrive(site.url))
    restore = other.field("Restore from a file of everything")
    restore.set_input_files(ROOT / "examples" / "posse.toml")
    other.sees("That is not a file from Save everything")
    restore.set_input_files(file)
    other.sees(f"Restored: {ADA}'s ride")
    restore.set_input_files(file)
    assert story(other.sees("All of that is here already").tap(f"{ADA}'s ride")) == further


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ("indexedDB.open = () => { throw new DOMException('', 'SecurityError') };", "will not let"),
        ("throw new Error('The worker crashed.');", "update this browser or try another"),
    ],
)
def test_a_start_that_fails_says_what_to_try(people, site, tmp_path, fault, said):
    site.folder = shutil.copytree(SITE, tmp_path / "site")
    [worker] = site.folder.glob("worker-*.js")
    worker.write_text(fault + worker.read_text(encoding="utf-8"), encoding="utf-8")
    visitor = people.arrive(site.url).sees(said)
    expect(visitor.button("Play alone")).to_have_count(0)
    with suppress(ValueError):
        people.faults.remove("The worker crashed.")


def test_a_start_that_hangs_says_so_while_the_front_page_is_up(people, site, tmp_path):
    site.folder = shutil.copytree(SITE, tmp_path / "site")
    next(site.folder.glob("worker-*.js")).write_text("")
    visitor = people.arrive(site.url, clock=True).sees("Play alone")
    expect(visitor.page.get_by_role("progressbar")).to_be_visible()
    visitor.page.clock.fast_forward(31_000)
    visitor.sees("having trouble starting")


def test_a_newer_site_takes_over_at_the_next_start_and_opens_what_was_stored(
    people, site, tmp_path
):
    ada = move(begin(ready(people.arrive(site.url))))
    site.folder = shutil.copytree(SITE, tmp_path / "newer", copy_function=shutil.copy)
    [script] = site.folder.glob("page-*.js")
    newer = script.read_text(encoding="utf-8").replace("Front page", "Newer front page")
    (site.folder / "page-newer.js").write_text(newer, encoding="utf-8")
    script.unlink()
    for naming in (site.folder / "index.html", site.folder / "service.js"):
        naming.write_text(naming.read_text().replace(script.name, "page-newer.js"))

    ada.page.reload()
    story(ada)
    fetched_it = "navigator.serviceWorker.ready.then((each) => Boolean(each.waiting))"
    so_far = story(move(ada.until(lambda: ada.page.evaluate(fetched_it)), 2))
    expect(ada.page.get_by_text("Newer front page")).to_have_count(0)
    site.down = True
    ada.page.reload()
    assert story(waits_for(ada, "Newer front page")) == so_far
    kept = "caches.keys().then(([name]) => caches.open(name)).then((c) => c.keys())"
    assert not any(
        script.name in e for e in ada.page.evaluate(f"{kept}.then((k) => k.map((e) => e.url))")
    )


@pytest.mark.parametrize("frozen", sorted((ROOT / "tests" / "saves").glob("site*/site.zip")))
def test_what_an_earlier_site_stored_opens_and_plays_on(people, site, frozen):
    with zipfile.ZipFile(frozen) as archive:
        pages, expected = archive.read("pages"), json.loads(archive.read("expected.json"))
    ada = people.arrive(f"{site.url}manifest.json")
    ada.page.evaluate(PLANT, list(pages))
    waits_for(ada.follow(site.url), "Last played").tap(expected["campaign"])
    for words in expected["story"]:
        ada.sees(words, ".book")
    assert ada.hand() == expected["hand"]
    move(ada, 2)
