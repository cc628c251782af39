"""A scene is prepared with a picture, and our adventure is played to an ending, all by the page."""

import os
import re

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, TV
from tests.browser.pictures import a_picture

JOSE, WREN = "José Ybarra", "Wren O'Malley"


def go_to(dealer, scene, *watchers):
    dealer.tap(re.compile("Set the scene|Change scene")).submit(scene)
    for each in (dealer, *watchers):
        each.sees(scene, ".leaf, .run")


def test_an_evening(people, own_server):
    dealer = people.arrive(own_server.link, LAPTOP)
    dealer.tap("New campaign").type("Campaign name", "Friday").pick("Our adventure")
    dealer.pick(JOSE).pick(WREN).pick("The Dealer calls it").picture("new-campaign").submit(
        "Make the campaign"
    )

    dealer.tab("Prepare").picture("prepare").tap("Add a scene").type("Title", "The road in")
    dealer.type("For the players", "Dust, and *one* crate.\n\n- two mules\n- no shade")
    dealer.type("Only for you", "The crate ticks.")
    dealer.view.locator("input[type=file]").set_input_files(a_picture())
    dealer.sees("Remove the picture").tap("Add a test").type("The attempt", "Ford the creek")
    dealer.pick("Horns", "Trumps").picture("prepare-scene").submit("Save the scene")
    dealer.tap("Move up The road in")
    expect(dealer.page.locator("ol .title").nth(15)).to_have_text("The road in")

    jose, wren = (
        people.arrive(dealer.link_for(name)).sees("Content note") for name in (JOSE, WREN)
    )
    tv = people.arrive(dealer.link_for("Spectators"), TV).sees("Quitting Time").picture("tv-cover")
    everyone = (jose, wren, tv)
    dealer.picture("before-the-session").tap("Start session 1")

    go_to(dealer, "The road in", *everyone)
    for each in everyone:
        expect(each.page.get_by_role("img", name="The road in")).to_have_js_property(
            "naturalWidth", 2023
        )
    assert "ticks" not in jose.page.content()
    tv.picture("tv-picture")
    dealer.sees("The crate ticks.").tap("Ford the creek").picture("prepared-test").submit(JOSE)
    jose.tap("Patient").sees("Withdraw").commit_a_card()
    tv.sees("Played").picture("tv-test")
    dealer.tap("Call a success")
    tv.sees("Success").picture("tv-result")
    jose.sees("Success").tap("Draw one").tap("Write the story")
    jose.type("Tell how Patient helped.", "He let the mules pick the ford.").submit("Write it down")

    go_to(dealer, "The Dividend House", *everyone)
    jose.picture("phone-scene")
    tv.picture("tv-scene")
    dealer.tap("Show The waybill")
    wren.sees("The waybill", ".leaf").picture("phone-handout")
    dealer.tap("Show Lyle Coker").tap(f"Tempt {WREN}: Belligerent").submit("Tempt")
    wren.sees("as he might a mule's").commit_a_card()
    dealer.tap("Call a failure").sees("Perhaps: You get in one good punch").tap("Have them sit out")
    dealer.tap("Write the consequence").tap("Use this").submit("Write it down")
    jose.tap("Add to the story").type(
        "Everyone will read this, with your name", "I pay for the table."
    ).submit("Add it")

    go_to(dealer, "The time office", *everyone)
    dealer.tap("They rejoin").tap("Show Edwin Pask").tap("Turn over a check").submit(
        "Everyone at once"
    )
    jose.picture("phone-round").tap("Resist Superstitious").sees("Withdraw").commit_a_card()
    wren.sees("Face down").commit_a_card()
    jose.sees("Waiting for the Dealer to turn").picture("phone-face-down")
    dealer.sees("Every card is down").tap("Turn the cards up").tap("Call a success")
    dealer.sees(f"{WREN}'s test").tap("Call a failure")
    tv.sees("What came of it").picture("tv-board")
    dealer.tap("Somebody has chalked")
    for each in everyone:
        each.sees("Somebody has chalked", ".sign")
    tv.picture("tv-sign")
    wren.picture("phone-sign")

    go_to(dealer, "The four hundred", *everyone)
    dealer.tap("Foes").picture("foes").submit("2 of Shift hand")
    for player, name, outcome in ((wren, WREN, "failure"), (jose, JOSE, "success")):
        dealer.tap("Shift hand 1").submit(name)
        player.sees("Free-for-all").commit_a_card()
        dealer.tap(f"Call a {outcome}").tap("Deal it to")
    dealer.tap("They are down")
    tv.sees("Shift hand 1 Down").picture("tv-fight")
    dealer.tap("End the fight")

    go_to(dealer, "Midnight", *everyone)
    go_to(dealer, "Ending: Morning", *everyone)
    dealer.tap("End the session").submit("End the session")
    jose.sees("The scenes: The road in; The Dividend House").picture("phone-recap")
    with jose.page.expect_download() as saved:
        jose.tap("Save your sheet and the story")
    jose.tab("Story").sees("The course of their Flaws").picture("phone-story")
    assert "The house on the hill" not in jose.page.content()

    reader = people.arrive(offline=True)
    reader.page.set_content(saved.value.path().read_text(encoding="utf-8"))
    reader.sees("Find his brother").sees("I pay for the table.").sees("Shift hand 1 goes down.")
    expect(reader.page.locator("img")).to_have_js_property("naturalWidth", 2023)
    if folder := os.environ.get("SCREENSHOTS"):
        saved.value.save_as(f"{folder}/keepsake.html")
