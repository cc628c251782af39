"""Typing is never lost. The slow tests try every form with Back, a reload and a cut line."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP
from tests.running import ADA, JOSE

NOTES = "Only your seat can read these"
ROWS = "Or paste rows, with their headings"


def notes_of(seat):
    return "".join(each["body"] for each in seat.call("GET", "documents/notes"))


def test_a_half_built_character_survives_escape_back_and_a_reload(people, seats):
    dealer = people.seat(seats["Dealer"], LAPTOP).tab("Tools").tap("Add a PC").type("Name", "Mae")
    page = dealer.page
    for leave in (lambda: page.keyboard.press("Escape"), page.go_back, page.reload):
        leave()
        expect(page.locator("dialog[open]")).to_have_count(0)
        expect(dealer.tab("Tools").tap("Add a PC").field("Name")).to_have_value("Mae")


def test_back_closes_a_dialog_and_then_returns_to_the_table(people, seats):
    page = people.seat(seats["Dealer"]).tab("Tools").tap("Add a PC").page
    current = page.locator("nav [aria-current=true]")
    page.go_back()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(current).to_have_text("Tools")
    page.go_back()
    expect(current).to_have_text("Table")


def test_back_keeps_the_last_seconds_of_notes(people, seats):
    ada = people.seat(seats[ADA], clock=True).tab("Notes").sees("Saved.")
    ada.stop_the_clock().type(NOTES, "Buy rope.").tab("Table").page.go_back()
    ada.page.wait_for_url(lambda url: "#at=" not in url)
    ada.page.go_forward()
    ada.page.clock.resume()
    expect(ada.tab("Notes").field(NOTES)).to_have_value("Buy rope.")
    ada.until(lambda: notes_of(seats[ADA]) == "Buy rope.")


def test_notes_on_two_devices_keep_the_words_of_both(people, seats):
    api = seats["Dealer"]
    phone, laptop = (people.seat(api, cuttable=True).tab("Notes") for _ in range(2))
    phone.sees("Saved.").line.cut()
    phone.type(NOTES, "Buy rope.").sees("cannot be reached")
    laptop.type(NOTES, "Sell the mule.").until(lambda: notes_of(api))
    phone.sees("Saving…").line.mend()
    for each in (phone, laptop):
        expect(each.field(NOTES)).to_have_value("Sell the mule.\nBuy rope.")
        each.sees("Saved.")
    assert notes_of(api) == "Sell the mule.\nBuy rope."


def test_two_edits_of_a_sheet_are_both_shown_and_only_long_writing_is_merged(people, server, look):
    seats = server.new_campaign()
    dealer = people.seat(seats["Dealer"]).tap(f"Tools for {JOSE}").tap("Edit the sheet")
    dealer.tap("Add a Flaw").type("Flaw 2", "Vain").type("Name", "Cal Jones")
    dealer.type("Equipment", "A rope")
    theirs = {"name": "Calvin Jones", "flaws": ["Drinker", "Liar"], "equipment": "A lamp"}
    seats[JOSE].do("edit_pc", who=JOSE, changes=theirs)
    look(dealer, "clash", "Both changes are here").tap("Save the sheet").sees("First choose which")
    dealer.tap("Take theirs Calvin Jones").tap("Keep mine Vain").submit("Save the sheet")
    saved = seats[JOSE].frame()["posse"][1]
    assert (saved["name"], saved["sheet"]["flaws"]) == ("Calvin Jones", ["Drinker", "Vain"])
    assert saved["sheet"]["equipment"] == "A lamp\nA rope"


def test_a_change_that_now_needs_the_dealer_stays_in_view_and_holds_nothing_up(people, server):
    seats = server.new_campaign()
    jose = (
        people.seat(seats[JOSE]).tab("Sheet").tap("Edit").tap("Add a Flaw").type("Flaw 2", "Liar")
    )
    seats["Dealer"].do("start_session")
    jose.sees("You have begun play").sees(re.compile("not saved with the rest.*Liar"))
    jose.type("Equipment", "A rope").submit("Save the sheet")
    sheet = seats[JOSE].frame()["posse"][1]["sheet"]
    assert (sheet["flaws"], sheet["equipment"]) == (["Drinker"], "A rope")


@pytest.mark.parametrize("undo", ["Cancel the test", "Take back"])
def test_a_tests_form_is_kept_until_that_test_is_played(people, seats, undo):
    def someone_else_is_tested():
        seats["Dealer"].do("open", who=JOSE, trumps=["Clubs"])
        seats[JOSE].play_any_card()
        seats["Dealer"].do("call", outcome="success")
        dealer.sees(f"{JOSE} succeeds", ".finished")

    def stakes():
        return dealer.tap(f"Test {ADA}").unfold("Stakes").field("What failure costs")

    dealer = people.seat(seats["Dealer"], LAPTOP)
    stakes().fill("The mule drowns")
    dealer.pick("Hearts", "Trumps").tap("Close")
    someone_else_is_tested()
    expect(stakes()).to_have_value("The mule drowns")
    dealer.submit("Open the test").tap(undo).sees("Test everyone")
    expect(stakes()).to_have_value("The mule drowns")
    dealer.submit("Open the test")
    seats[ADA].play_any_card()
    dealer.overrule("success").sees(f"{ADA} succeeds", ".finished")
    expect(stakes()).to_have_value("")


def test_rows_edited_after_a_preview_are_the_ones_imported(people, seats):
    dealer = people.seat(seats["Dealer"], LAPTOP).tab("Prepare").tap("Import NPCs")
    dealer.type(ROWS, "name\nWolf").tap("Preview").sees("Found 1").type(ROWS, "name\nBear")
    expect(dealer.button("Add these")).to_have_count(0)
    dealer.tap("Preview").submit("Add these")
    expect(dealer.button(re.compile("^(Wolf|Bear)"))).to_have_text(["Bear"])
