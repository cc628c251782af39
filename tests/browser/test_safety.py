"""The safety card reaches everyone, and only a deliberate act lifts it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.crowded import crowded_table
from tests.running import ADA, JOSE

SIDEWAYS, KEYBOARD_UP = {"width": 844, "height": 390}, {"width": 360, "height": 300}
COVERS_ALL = """() => [[1, 1], [innerWidth / 2, innerHeight / 2], [innerWidth - 2, innerHeight - 2]]
    .every((spot) => document.elementFromPoint(...spot).closest("dialog.paused"))"""
WORDS = "Everyone will read this, with your name"


def scroll_down(person):
    person.page.evaluate("scrollTo(0, document.body.scrollHeight)")
    assert person.page.evaluate("scrollY") > 100
    return person


def is_paused(client):
    return bool(client.frame()["room"].get("paused"))


@pytest.mark.parametrize("screen", [SIDEWAYS, KEYBOARD_UP], ids=["sideways", "keyboard"])
def test_a_pause_covers_a_scrolled_page_and_a_dialog(people, seats, screen, look):
    ada, jose = (people.seat(seats[name], screen) for name in (ADA, JOSE))
    jose.tap("Add to the story").type(WORDS, "The lamp").in_view("Safety card", "dialog")
    scroll_down(ada).in_view("Safety card").picture("scrolled").tap("Safety card")
    for each in (ada, jose):
        each.in_view("The table is paused").page.keyboard.press("Escape")
        expect(each.page).to_have_title(re.compile("^■ Paused"))
        each.page.wait_for_function(COVERS_ALL)
    look(ada, "paused", "Play goes on when everyone is ready")
    seats["Dealer"].call("DELETE", "pause")
    jose.lacks("The table is paused").page.keyboard.type(" goes out")
    expect(jose.field(WORDS)).to_have_value("The lamp goes out")


def test_no_run_of_taps_or_keys_lifts_a_pause(people, server):
    api, player = crowded_table(server, cards="real")
    dealer = people.seat(api.do("start_session"), SIDEWAYS, clock=True).tap("Less Coin")
    less = dealer.sees("loses 1 Coin").stop_the_clock().button("Less Coin").first.bounding_box()
    player.call("POST", "pause")
    page = dealer.sees("will appear here in a moment").page
    for _ in range(10):
        page.mouse.click(less["x"] + 5, less["y"] + 5)
        page.clock.run_for(400)
    for key in ["Tab", "Space", "Tab", "Enter", "Escape", "Escape"] * 2:
        page.keyboard.press(key)
        page.clock.run_for(400)
    assert is_paused(player)
    dealer.lacks("Everyone is ready").page.clock.run_for(3000)
    dealer.in_view("Everyone is ready").lacks(re.compile("^Go on")).pick("Everyone is ready")
    page.clock.resume()
    dealer.in_view(re.compile("^Go on")).submit("Go on")
    assert not is_paused(player)


def test_a_veil_or_a_note_reaches_a_scrolled_dealer_and_a_removal_can_be_undone(people, seats):
    dealer, ada = scroll_down(people.seat(seats["Dealer"])), seats[ADA]
    ada.call("POST", "lines-and-veils", {"kind": "veil", "text": "Spiders"})
    dealer.in_view("New line or veil").picture("new-veil").tap("New line or veil")
    dealer.tap("Remove Spiders").sees("Spiders was removed").tap("Put it back")
    dealer.sees("Remove Spiders").tab("Table").lacks("New line or veil").tap(f"Test {ADA}")
    ada.call("POST", "whispers", {"pc": ada.frame()["seat"], "text": "Go easy."})
    dealer.in_view("New secret note", "dialog").tap("Close")
    scroll_down(dealer).in_view("New secret note").tap("New secret note").in_view("Go easy.")


def test_with_real_cards_a_flaw_that_is_off_limits_is_no_temptation(people, server):
    api, player = crowded_table(server, cards="real", our_adventure=True)
    player.do("edit_pc", who=player.frame()["name"], changes={"off_limits": ["Proud"]})
    api.do("start_session").do("set_scene", title="The house on the hill")
    dealer = (
        people.seat(api).sees(re.compile("Tempt .*: Addict")).lacks(re.compile("Tempt .*Proud"))
    )
    dealer.tap("flaw Proud").sees("asked that the Dealer not invoke").lacks("A temptation").lacks(
        "I invoked it"
    )
