"""The static site in Chromium: all that one device can do, and with no network."""

import io
import json
import zipfile
from random import Random

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader

from benchmarks.file_host import SITE, SUB_PATH
from benchmarks.reading import play_to_an_ending
from benchmarks.static_site import gzipped
from tests.browser.people import LAPTOP
from tests.browser.pictures import a_picture
from tests.running import ADA, ROOT, Client
from tests.slow.static_site import fetched, host_the_site, ready, waits_for
from texarkana.files.adventures.webp import is_our_own


@pytest.fixture
def site():
    with host_the_site() as host:
        yield host


def test_an_evening_alone_goes_to_a_hosted_table_and_back_whole(people, site, server, look):
    ada, asked = people.arrive(), []
    ada.page.context.on("request", lambda request: asked.append(request.url))
    look(ready(ada.follow(site.url)), "site-front-page", "Kept in this browser")
    ada.sees("To play with friends on their own phones")
    for needs_another_device in ("New campaign", "Join"):
        expect(ada.button(needs_another_device)).to_have_count(0)
    ada.tap("Play alone").tap(ADA).sees("Content note")
    expect(ada.button("Invite")).to_have_count(0)
    ada.tap("Begin")
    assert len(list(play_to_an_ending(ada.page.evaluate, Random(1)))) > 10
    story = ada.sees("kept only in this browser").page.locator(".book").inner_text()
    assert "The Dividend House" in fetched(ada, "Save your sheet").read_text(encoding="utf-8")
    first = fetched(ada, "Save the campaign's file").read_bytes()

    there = server.host.call("POST", "import", content=first)
    assert Client(server, there["token"]).frame()["name"] == ADA
    second = server.host.request("GET", f"campaigns/{there['campaign']}/export").content
    ada.page.get_by_role("link", name="Front page").click()
    file = {"name": "back.json", "mimeType": "application/json", "buffer": second}
    ada.field("Import a campaign file").set_input_files(file)
    expect(ada.page.locator(".book")).to_have_text(story, use_inner_text=True)
    third = fetched(ada, "Save the campaign's file").read_bytes()
    assert json.loads(third) == json.loads(first)

    assert [url for url in asked if not url.startswith((site.url, "blob:", "data:"))] == []
    assert all((SITE / path.removeprefix(SUB_PATH)).exists() for path in site.asked)
    assert [each.name for each in site.sent].count("pyodide.asm.wasm") == 1
    assert gzipped(site.sent) <= 9_000_000
    assert "host" not in " ".join(ada.page.evaluate("Object.keys(localStorage)"))


def test_after_one_visit_real_cards_are_run_and_printed_with_no_network(people, site):
    dealer = ready(people.arrive(site.url, LAPTOP))
    site.down = True
    dealer.page.context.set_offline(True)
    dealer.page.reload()
    ready(dealer).tap("Play with real cards").type("Campaign name", "Дикий Запад")
    dealer.pick(ADA).submit("Make the campaign").tap("Import a posse")
    dealer.field("Choose a file").set_input_files(ROOT / "tests" / "lists" / "tab-per-pc.xlsx")
    waits_for(dealer, "Nothing is stored yet").tap("Close")

    dealer.tab("Prepare").tap("Add a handout").type("Title", "The map")
    dealer.field("Add a picture").set_input_files(a_picture() | {"buffer": b"no picture"})
    dealer.sees("That is not a whole JPEG")
    dealer.field("Add a picture").set_input_files(a_picture())
    waits_for(dealer, "Change the picture").submit("Save")
    with zipfile.ZipFile(fetched(dealer, "Export")) as archive:
        [kept] = (archive.read(name) for name in archive.namelist() if name.endswith(".webp"))
    assert (is_our_own(kept), Image.open(io.BytesIO(kept)).size) == (True, (2023, 1264))

    dealer.tab("Table").tap("Start session 1").sees(f"{ADA}: take a hand of 7 cards.")
    dealer.tap("flaw Proud").submit("Won").sees("draw two cards")
    dealer.tap("End the session").submit("End the session").sees("Save the campaign's file")
    dealer.tab("Ledger").tap("Print and download")
    text = PdfReader(fetched(dealer, "Posse Ledger")).pages[0].extract_text()
    assert ("Дикий Запад" in text, "Proud" in text) == (True, True)
    for other in ("Character sheets", "Personality reference", "Deck of 117 cards"):
        assert PdfReader(fetched(dealer, other)).pages[0].extract_text()
    for other in ("Chronicle", "Ledger (Markdown)", "Ledger (CSV)"):
        assert "Proud" in fetched(dealer, other).read_text(encoding="utf-8")


def test_it_can_go_on_a_home_screen_and_on_itch_io():
    with host_the_site():
        manifest = json.loads((SITE / "manifest.json").read_bytes())
    sizes = {Image.open(SITE / each["src"]).size for each in manifest["icons"]}
    assert (manifest["display"], sizes) == ("standalone", {(192, 192), (512, 512)})
    names = zipfile.ZipFile(ROOT / "texarkana-site.zip").namelist()
    assert ("index.html" in names, len(names) <= 1000) == (True, True)
    [licences] = (each.read_text(encoding="utf-8") for each in SITE.glob("licences-*"))
    for name in ("Pyodide", "Python", "msgspec", "reportlab", "openpyxl", "preact", "webp"):
        assert name in licences
