"""Nothing moves under the Dealer's finger, and the desk keeps to the rules and to its questions."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.crowded import LONG, crowded_table
from tests.browser.people import LAPTOP, PHONE
from tests.running import ADA, DATA, JOSE, WREN

BROKEN_WORDS = """() => [...document.querySelectorAll(".board b, .board p")].flatMap((box) => {
    const [text, range] = [box.firstChild, new Range()];
    return [...(text?.data ?? "").matchAll(/[\\w']+/g)].filter((word) => {
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
    }).map(String);
})"""


def stays_put(dealer, control, tap):
    """Even once the page has had time to think of scrolling."""
    dealer.page.clock.run_for(2000)  # An earlier tap may have left a scroll waiting.
    control.evaluate("(it) => it.scrollIntoView({block: 'center'})")
    before = control.bounding_box()
    tap()
    dealer.page.clock.run_for(2000)
    assert control.bounding_box() == pytest.approx(before, abs=1)


def test_with_real_cards_questions_and_orders_come_into_view_and_move_nothing(people, server):
    api = crowded_table(server, cards="real", our_adventure=True)[0].do("start_session")
    api.do("set_scene", title="The Dividend House").do("add_foes", name="Company guard")
    dealer = people.seat(api, clock=True).sees("take a hand", ".tray")
    less = dealer.button(f"Less Grit for {WREN}")

    def take_all_grit():
        for _ in range(5):
            less.click()
        dealer.in_view("Are they down?").picture("real-down")

    def give_a_sign():
        sign.click()
        dealer.in_view("Dealer: give up 1 Woe.").in_view("On the stage").picture("real-sign")

    stays_put(dealer, less, take_all_grit)
    sign = dealer.page.locator(".signs .idea").first
    stays_put(dealer, dealer.button("Write one"), give_a_sign)
    dealer.tap("They keep going").tap("Change scene").submit("The four hundred")
    dealer.in_view("Are the foes left behind?")


def test_an_order_stays_until_it_is_ticked_off(people, seats):
    api = seats["Dealer"].do("end_session").do("configure", cards="real").do("start_session")
    dealer = people.seat(api).sees("take a hand", ".tray")
    dealer.tap("flaw Proud").submit("Won").in_view("draw two cards", ".tray")
    api.do("deal", who=JOSE, count=1)
    dealer.sees(f"{JOSE}: draw", ".tray").page.reload()
    order = dealer.page.locator(".order", has_text="draw two cards")
    order.get_by_role("button", name="Done").click()
    dealer.lacks("draw two cards", ".tray").sees(f"{JOSE}: draw", ".tray")
    dealer.tap("All of these are done").lacks("Done", ".tray")


@pytest.mark.parametrize("screen", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_a_second_tap_in_a_round_settles_nobody_and_the_sums_stay(people, server, screen, look):
    api = crowded_table(server)[0].do("edit_pc", who=LONG, changes={"name": ADA})
    posse = api.do("start_session").frame()["posse"]
    players = [api.use(api.link_to(pc["id"])) for pc in posse]
    api.do("open_round", who=[pc["name"] for pc in posse], trumps=["Hearts"])
    dealer = people.seat(api, screen, clock=True)
    for player in players[:-1]:
        player.do("play", card=next(c for c in player.frame()["hand"] if "Hearts" not in c))
    dealer.sees("This leaves out Tam Okafor.").stop_the_clock()

    def tap_twice(name, then):
        dealer.page.clock.run_for(1000)
        dealer.button(name).scroll_into_view_if_needed()
        box = dealer.button(name).bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        dealer.page.mouse.click(*spot)
        dealer.sees(then).page.clock.run_for(480)
        under = "(spot) => document.elementFromPoint(...spot).closest('button')?.textContent"
        assert dealer.page.evaluate(under, spot) is None

    tap_twice("Turn the cards up", f"Proceed for {ADA}")
    for pc, after in pairwise(posse[:5]):
        tap_twice(f"Proceed for {pc['name']}", f"Proceed for {after['name']}")
    assert dealer.picture("round-settling").page.evaluate(BROKEN_WORDS) == []
    dealer.page.clock.resume()
    look(dealer.tap("Proceed for").unfold("What came of it"), "round-sums", "Needed")
    expect(dealer.page.locator(".sums")).to_have_count(5)
    expect(dealer.page.locator(".sums").first).to_contain_text(re.compile(r"Needed.*\(.*\w+s\b"))
    assert dealer.page.evaluate(BROKEN_WORDS) == []


@pytest.fixture
def armed(server):
    """Our ready-made PCs, who have Traits and weapons."""
    seats = server.new_campaign(posse=DATA / "posse.toml")
    seats["Dealer"].do("start_session")
    return seats


def test_a_question_stays_until_it_is_answered(people, armed):
    api = armed["Dealer"]
    [trait] = api.frame()["posse"][0]["sheet"]["traits"]
    dealer = people.seat(api.do("open", who=ADA, trumps=["Hearts"]), LAPTOP)
    armed[JOSE].do("offer_help")
    armed[ADA].do("point_out", name=trait["name"]).play_any_card()
    dealer.sees("Proceed").tap("It applies").sees(trait["name"], ".terms").overrule("success")
    dealer.sees(re.compile("Play has moved on, and .* was not counted"))
    api.do("adjust", who=ADA, what="grit", amount=-4).do("tempt", who=JOSE, flaw="Drinker")
    dealer.sees(f"{JOSE} is tempted").sees("Are they down?")
    armed[JOSE].play_any_card()
    api.do("call", outcome="failure").do("manifest", text="A bell").do(
        "open", who=WREN, trumps=["Clubs"]
    )
    dealer.sees(f"{WREN}'s test").sees("Write the consequence").sees("Are they down?")
    dealer.sees(f"Does Drinker cost {JOSE} the scene?").picture("questions")


def test_foes_who_are_new_masked_or_down(people, armed):
    dealer, ada = people.seat(armed["Dealer"], LAPTOP), people.seat(armed[ADA])
    armed["Dealer"].put("npcs", "sheriff", name="The sheriff, masked")
    for stranger in ("A stranger", "A stranger (2)"):
        dealer.tap("Foes").unfold("Someone new")
        dealer.pick("An animal, or supernatural").submit("Bring them on").sees(stranger, ".foes")
    dealer.tap("Damage to A stranger (2)").pick("Down").submit("Save").sees("Down", ".foes")
    dealer.tap(f"Test {ADA}").pick("Horns", "Trumps").pick("+2").pick("Free-for-all")
    expect(dealer.field("Against")).not_to_contain_text("A stranger (2)")
    expect(dealer.view.get_by_label("Derringer")).to_be_checked()
    dealer.submit("Open the test").sees("Secret Difficulty +2").sees("Horns", ".terms")

    dealer.tap("Cancel the test").tap("Foes").unfold("another name")
    dealer.type("Name, for the players", "A rider").submit("1 of The sheriff")
    assert "sheriff" not in ada.sees("A rider", ".foes").page.content()
    dealer.sees("A rider", ".foes").tap("Take back")
    ada.lacks("A rider", ".foes")


def test_the_house_rules_are_refused_in_the_pages_words(people, seats):
    dealer = people.seat(seats["Dealer"]).tab("Tools").tap("How this table plays")
    dealer.unfold("Change the house rule").type("King", 999).tap("Play this way")
    expect(dealer.view.get_by_role("alert")).to_contain_text("King must be from")
    dealer.tap("Close").tap("How this table plays").pick("The Dealer calls it").submit("Play this")
    assert seats[ADA].frame()["settings"]["resolution"] == "called"
