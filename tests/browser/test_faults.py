"""Faults that users of other online tables have met, each tried in a real browser."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.crowded import LONG, crowded_table, take_over
from tests.browser.people import LAPTOP, Person
from tests.running import ADA, JOSE, ROOT
from texarkana.server.host.addresses import home_network_ips

JSQR = ROOT / "client" / "node_modules" / "jsqr" / "dist" / "jsQR.js"
READ_QR = """async () => {
    const image = document.querySelector(".qr");
    await image.decode();
    const pen = new OffscreenCanvas(480, 480).getContext("2d");
    pen.drawImage(image, 0, 0, 480, 480);
    return jsQR(pen.getImageData(0, 0, 480, 480).data, 480, 480).data;
}"""


def invitation(dealer):
    return dealer.call("GET", "invitation")["ways"][0]["link"]


def test_a_name_is_not_an_identity(people, seats):
    ada = people.seat(seats[ADA])
    hand = ada.hand()
    ada.tab("Sheet").tap("Edit").type("Name", "Ida Crow").submit("Save the sheet")
    ada.page.reload()
    assert ada.sees("Ida ‘Doc’ Crow").hand() == hand
    impostor = people.arrive(invitation(seats["Dealer"])).type("Your PC's name", "ida crow")
    impostor.tap("Ask to join").sees("There is already a PC called Ida Crow.")
    expect(impostor.field("Your PC's name")).to_have_value("ida crow")


def test_a_player_recovers_a_seat_in_a_clean_browser_and_the_table_is_told(people, seats):
    dealer, old, jose = (people.seat(seats[name]) for name in ("Dealer", ADA, JOSE))
    hand = old.hand()
    new = people.arrive(invitation(seats["Dealer"])).tap("Ada")
    dealer.sees("which signs out the device in that seat").tap("Let in")
    assert new.sees("Safety card").hand() == hand
    old.sees("This device was signed out")
    jose.sees(f"A new device took {ADA}'s seat, and the old one was signed out.")


def test_the_dealer_recovers_the_seat_in_a_clean_browser(people, own_server):
    server, seats = own_server, own_server.new_campaign()
    seats["Dealer"].do("start_session")
    server.host.call("PATCH", f"campaigns/{seats[ADA].campaign}", {"name": "Lost and Found"})
    old, ada = people.seat(seats["Dealer"]), people.seat(seats[ADA])
    new = people.arrive(server.link).tap("Lost and Found").sees("Test everyone")
    ada.sees("A device took the Dealer's seat.")
    new.tab("Tools").tap("Sign out the others").submit("Sign them out")
    old.sees("This device was signed out")
    new.tab("Table").open_test(ADA).sees("Waiting for Ada")
    assert "The host's link was replaced" in server.stop()


def test_two_tabs_of_one_browser_can_hold_two_seats(people, seats):
    ada = people.seat(seats[ADA])
    other = ada.page.context.new_page()
    Person(other).follow(seats["Dealer"].link_to(seats[JOSE].frame()["seat"]))
    expect(other.locator(".masthead")).to_contain_text(JOSE)
    ada.page.reload()
    ada.sees(ADA, ".masthead")


def test_the_dealer_moves_on_without_a_player_who_has_gone_and_sees_no_hand(people, seats):
    dealer, gone = people.seat(seats["Dealer"], LAPTOP), seats[ADA]
    dealer.open_test(ADA).tap("Cancel the test").tap(f"Test {ADA}").submit("Open the test")
    dealer.sees("Waiting for Ada")
    gone.do("invoke", name="Diligent").play_any_card()
    dealer.overrule("success").sees("to draw or look")
    gone.do("peek")
    dealer.sees("to keep a card").tap("Move on without").sees("Test everyone")
    markup = dealer.tap("The whole log").page.content()
    hidden = [card for name in (ADA, JOSE) for card in seats[name].frame()["hand"]]
    courts = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
    hidden += [f"{courts.get(rank, rank)} of {suit}" for rank, suit in map(str.split, hidden)]
    assert [card for card in hidden if card in markup] == []


@pytest.mark.parametrize("where", ["story", "notes", "stakes"])
def test_typing_survives_what_others_do(people, seats, where):
    dealer, ada = seats["Dealer"], seats[ADA]
    dealer.do("tempt", who=ADA, flaw="Proud")
    ada.play_any_card()
    dealer.do("call", outcome="success")
    typist = people.seat(dealer if where == "stakes" else ada)
    box = {
        "story": lambda: typist.tap("Write the story").view.get_by_role("textbox"),
        "notes": lambda: typist.tab("Notes").field("Only your seat can read these"),
        "stakes": lambda: typist.tap(f"Test {ADA}").unfold("Stakes").field("What failure costs"),
    }[where]()
    box.press_sequentially("She  it")
    for _ in range(3):
        box.press("ArrowLeft")
    seats[JOSE].do("ask", attempt="Look under the bed")
    if where != "stakes":
        dealer.do("open", who=ADA, trumps=["Hearts"])
    typist.sees("Look under the bed" if where == "stakes" else "Your test: make a wager")
    typist.page.keyboard.type("did")
    expect(box).to_have_value("She did it")


@pytest.mark.parametrize(
    ("width", "height"),
    [(320, 568), (568, 320), (320, 260)],
    ids=["upright", "sideways", "keyboard"],
)
def test_ten_cards_on_a_small_screen(people, server, width, height):
    dealer, seat = crowded_table(server)
    dealer.do("start_session").do("open", who=LONG, trumps=["Hearts", "Tomes"])
    player, _ = take_over(people, seat, {"width": width, "height": height})
    fits = "document.documentElement.scrollWidth <= innerWidth"
    cards = player.sees("Pick a card").page.locator(".hand button").all()
    assert len(cards) == 10
    for card in cards:
        card.click()
        expect(card).to_have_attribute("aria-pressed", "true")
        assert card.bounding_box()["width"] >= 44
    player.tap("Resist Proud").sees("Withdraw").tap("Play ")
    dealer_screen, dealing = take_over(people, dealer, {"width": width, "height": height})
    dealer_screen.overrule("success").sees("Test everyone")
    assert dealer_screen.page.evaluate(fits)
    for name in ("Sheet", "Story", "Ledger", "Notes", "Rules", "Table"):
        assert player.tab(name).page.evaluate(fits), name
    player.tap("Write the story").view.get_by_role("textbox").fill("With a thumb.")
    player.submit("Write it down")
    assert dealing.frame()["tellings"] == []


def test_a_wager_is_played_over_plain_http_with_no_secure_context(people, own_server):
    address = f"http://table.test:{own_server.port}/"
    own_server.host.call("PUT", "host/settings", {"public_url": address})
    seats = own_server.new_campaign()
    dealer = people.seat(seats["Dealer"], LAPTOP).tap("Invite the players")
    assert (
        dealer.page.evaluate("[isSecureContext, !!navigator.clipboard, !!crypto.randomUUID]")
        == [False] * 3
    )
    dealer.tap("Copy").sees("Copied")
    ada = people.arrive(dealer.field("Link").input_value()).tap("Ada")
    dealer.tap("Let in").tap("Close").tap("Start session 1").open_test(ADA)
    ada.tap("Resist Proud").sees("Withdraw").commit_a_card()
    dealer.overrule("success")
    assert ada.has("will", 8).page.url.startswith(address)


def test_the_qr_code_never_points_a_phone_at_localhost(people, own_server):
    own_server.new_campaign()
    host = people.arrive(own_server.link, LAPTOP).tap("Trial").tap("Invite the players")
    host.sees("works only on the computer").page.evaluate(JSQR.read_text(encoding="utf-8"))
    expect(host.page.locator(".qr")).to_have_count(0)

    # The codes are only read. Nothing connects to the addresses in them.
    host.tap("Let phones join").sees("Phones on this network")
    if addresses := home_network_ips():
        host.page.locator(".qr").wait_for()
        host.sees("Phones on this network")
        assert urlsplit(host.page.evaluate(READ_QR)).hostname == addresses[0]
    host.unfold("Friends far away").type("Public address", "https://games.test/tex")
    host.tap("Use this address").sees("Or open https://games.test/tex/")
    assert host.page.evaluate(READ_QR) == host.field("Link").input_value()
    assert host.field("Link").input_value().startswith("https://games.test/tex/#join=")


def test_names_are_shown_as_typed(people, seats):
    names = ["Дикий 龍 🐎", "<b>O'Malley</b>", "=1+1", "<img src=x onerror=alert(1)>"]
    ada = people.seat(seats[ADA])
    for name in names:
        character = {"name": name, "will": 1, "grit": 1, "coin": 1, "luck": 1, "flaws": [name]}
        seats["Dealer"].do("add_pc", character=character)
        ada.sees(f"{name} joins the posse.").sees(name, ".posse .marks")
    expect(ada.page.locator("img, .posse h3 b")).to_have_count(0)


def test_the_safety_card_notes_and_limits(people, seats):
    dealer, ada, jose = (people.seat(seats[name]) for name in ("Dealer", ADA, JOSE))
    ada.tab("Sheet").pick("The Dealer should not invoke Addict")
    expect(dealer.sees("Addict off limits").button("flaw Proud")).to_be_enabled()
    expect(dealer.button("flaw Addict")).to_be_disabled()
    expect(jose.page.get_by_text("off limits")).to_have_count(0)

    ada.tab("Notes").type("To the Dealer, and nobody else", "Not today.").tap("Pass the note")
    dealer.tab("Notes (new)").pick(ADA, "Between you and").sees("Not today.")
    with ada.page.expect_response(lambda response: response.request.method == "PUT"):
        ada.type("Only your seat can read these", "Buy rope.")
    ada.sees("Saved.")
    assert [each["body"] for each in seats[ADA].call("GET", "documents/notes")] == ["Buy rope."]

    ada.tab("Sheet").tap("Edit").type("Background", "Half written").tap("Safety card")
    jose.sees("The table is paused")
    for _ in range(3):
        dealer.sees("The table is paused").page.keyboard.press("Escape")
    seats["Dealer"].call("DELETE", "pause")
    ada.lacks("The table is paused")
    expect(ada.field("Background")).to_have_value("Half written")
    ada.page.keyboard.press("Escape")
    ada.tap("Edit").sees("Save the sheet")
