"""A human Dealer follows an adventure's paths, writes them, and deals the next evening."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.crowded import crowded_table
from tests.browser.looking import on_screens
from tests.browser.people import LAPTOP, PHONE
from tests.running import ADA, JOSE, ROOT

FERRY = ROOT / "tests" / "browser" / "ferry.toml"
ASK, FAILED = "Ask the ferryman", "He counts you twice"


def at_the_landing(server, cards="dealt"):
    seats = server.new_campaign("--adventure", FERRY)
    api = seats["Dealer"].do("configure", cards=cards, resolution="called")
    api.do("edit_pc", who=ADA, changes={"flaws": ["Tactless"]})
    api.do("start_session").do("set_scene", title="The landing")
    return seats


def test_at_midnight_with_six_foes_the_words_the_hour_and_the_keywords_are_in_sight(
    people, server, look
):
    api = crowded_table(server, our_adventure=True)[0].do("start_session")
    api.do("follow", gain=["the door is open"], time=6, to="Midnight")
    api.do("add_foes", name="Company guard", count=6)
    dealer = people.seat(api, {"width": 1366, "height": 768}).sees("Company guard 6")
    dealer.in_view("Read aloud: Midnight").picture("midnight")
    expect(dealer.page.locator(".aloud")).to_be_in_viewport(ratio=1)
    dealer.in_view("Close on midnight", ".turn").in_view("the door is open", ".keywords")
    look(dealer, "midnight", "Closed or used")


@pytest.mark.parametrize(
    ("cards", "screen"),
    [("dealt", PHONE), ("dealt", LAPTOP), ("real", PHONE)],
    ids=["phone", "laptop", "real"],
)
def test_an_outcome_is_given_rewound_changed_and_skipped(people, server, cards, screen, look):
    seats = at_the_landing(server, cards)
    dealer, ada = people.seat(seats["Dealer"], screen), people.seat(seats[ADA])

    def fail_the_test():
        dealer.tap(ASK).tap(ADA)
        if cards == "real":
            dealer.sees("It touches these Flaws: Tactless").submit("Lost")
        else:
            ada.commit_a_card()
            dealer.sees("This test touches Tactless").picture("touches").tap("Call a failure")
        dealer.in_view("Give this outcome")

    def rewind():
        dealer.tap("Rewind").submit("Rewind, and tell").sees("Late afternoon", ".turn")
        ada.has("luck", 3).lacks(FAILED, ".leaf")

    fail_the_test()
    look(dealer, f"outcome-{cards}", FAILED)
    assert FAILED not in ada.page.content()
    dealer.tap("Give this outcome").sees("Sundown", ".turn")
    ada.in_view(FAILED, ".leaf").has("luck", 2).picture("outcome-given")
    rewind()

    fail_the_test()
    dealer.tap("Change it").type("What happens, for the players", "He spits.").type("Luck", -2)
    dealer.type("Keywords gained, one to a line", "he is cross").select("Then go to", "Midstream")
    look(dealer, "change-outcome", "Hours that pass").submit("Give this outcome")
    dealer.sees("he is cross", ".keywords").sees("Read aloud: Midstream")
    assert "he is cross" not in ada.sees("He spits.").has("luck", 1).page.content()
    rewind()
    dealer.sees("Read aloud: The landing").sees("none yet", ".keywords")

    fail_the_test()
    dealer.tap("Skip it").lacks("Give this outcome").sees("Late afternoon", ".turn")
    assert FAILED not in ada.has("luck", 3).page.content()
    dealer.tap("Read the board").in_view("The paint is still wet", ".leaf")


def test_choices_a_temptation_a_round_and_a_fight_lead_to_an_ending(people, server, look):
    seats = at_the_landing(server)
    dealer, jose = people.seat(seats["Dealer"], LAPTOP), people.seat(seats[JOSE])
    dealer.lacks("Pay him").unfold("Closed or used")
    expect(dealer.button("Pay him")).to_contain_text("knows the fare")
    look(dealer, "cues", "Pay him").unfold("Closed or used").tap("Read the board")
    jose.sees("The paint is still wet").sees("Man or horse")
    dealer.sees("knows the fare", ".keywords").sees("Modifier +2").tap(f"Tempt {JOSE}")
    dealer.submit("Tempt").sees("Secret Difficulty +1")
    jose.commit_a_card()
    dealer.tap("Call a success").tap("Give this outcome")
    jose.sees("You let the string go slack")

    look(dealer.tap("Pay him"), "who-pays", "Who does it?").submit(JOSE)
    jose.has("coin", 1).sees("Halfway over")
    dealer.tap("Set by hand").select("The hour", "Dusk").type("Keywords, one to a line", "wet")
    look(dealer, "by-hand", "The hour").submit("Set them").sees("Dusk", ".turn")
    dealer.lacks("Tell him that you have paid").tap("Look over the side")
    dealer.unfold("Only some of them").pick("Wren", "Who").submit("These 2 at once")
    for name in (ADA, JOSE):
        seats[name].play_any_card()
    dealer.tap("Turn the cards up").tap("Call a failure").sees(f"{JOSE}'s test")
    dealer.tap("Call a success").sees("It is sand").tap("Give this outcome")

    dealer.tap("Fight the deckhands").sees("Deckhand 2", ".foes")
    look(dealer.lacks("Give this outcome"), "prepared-fight", "How the fight ends")
    for foe in ("Deckhand 1", "Deckhand 2"):
        dealer.tap(f"Damage to {foe}").pick("Down").submit("Save")
    dealer.sees("The deck is clear").tap("Give this outcome")
    jose.sees("a rope going up into nothing")


@on_screens(LAPTOP)
def test_paths_are_read_written_and_checked_on_prepare(people, server, screen, look):
    api = server.new_campaign("--adventure", FERRY)["Dealer"]
    dealer = people.seat(api, screen).tab("Prepare").unfold("Check the paths")
    look(dealer, "verdict", "It is complete").tap("The landing").sees(ASK, "dialog")
    look(dealer.sees("A stone jug"), "scene-read", "The ferryman")
    dealer.tap("Close").tap("Add a scene").type("Title", "The reeds").lacks("Add a choice")
    dealer.tap("Add a temptation").sees("this tempts nobody").tap("Remove temptation 1")
    dealer.submit("Save the scene").tap("Edit The landing").tap("Add a choice")
    dealer.type("The choice", "Wade off").type("Keywords gained, one to a line", "muddy\n")
    dealer.select("Then go to", "The reeds").field("The choice").scroll_into_view_if_needed()
    look(dealer, "choice-form", "What happens").tap("Wade off").tap(ASK).unfold("When it comes")
    dealer.unfold("After a failure").type("Luck", -3).field("Flaw").scroll_into_view_if_needed()
    look(dealer, "test-paths-form", "Flaws that it touches").submit("Save the scene")
    look(dealer, "verdict-stuck", re.compile("Play can stick in .?The reeds"))

    dealer.tap("Edit The reeds").type("Title", "The mud").unfold("Paths").pick("This scene is an")
    dealer.submit("Save the scene").sees("It is complete")
    exported = api.request("GET", "adventure").text
    assert all(words in exported for words in ('to = "The mud"', '"muddy"', "luck = -3"))
    dealer.tap("Edit The mud").unfold("Delete this scene").submit("Delete it for good")
    assert "The mud" not in api.request("GET", "adventure").text
    dealer.tap("Edit the adventure").unfold("Paths").select("When nobody has Will", "No ending")
    look(dealer, "cover-paths", "The hours, in words").submit("Save the adventure")
    dealer.sees("defeat").lacks("It is complete")


@on_screens(PHONE)
def test_loose_ends_start_a_scene_and_the_next_evening_is_dealt(people, server, screen, look):
    seats = at_the_landing(server)
    api, jose = seats["Dealer"], seats[JOSE]
    for name, flaw, outcome in ((JOSE, "Drinker", "failure"), (ADA, "Tactless", "success")):
        api.do("tempt", who=name, flaw=flaw, stakes="The mule drowns")
        seats[name].play_any_card()
        api.do("call", outcome=outcome)
    jose.do("driven", text="Asked after his brother")
    jose.call("POST", "lines-and-veils", {"kind": "line", "text": "Spiders"})
    dealer = people.seat(api.do("end_session"), screen).tab("Prepare").in_view("Loose ends")
    for end in ("Asked after his brother", "The mule drowns", "Paranoid", "Motivation", "you owe"):
        dealer.sees(end, ".prepare .cues")
    look(dealer.lacks("Tactless", ".prepare"), "loose-ends", "Deal the next evening")
    dealer.tap(re.compile("Paranoid$")).type("Title", "The peephole").tap("Paranoid")
    dealer.sees("Tactless Overcome").tap("Use this")
    expect(dealer.field("The lure")).not_to_be_empty()
    look(dealer, "temptation-form", "The lure").submit("Save the scene").sees("The peephole")

    look(dealer.tap("Deal the next evening"), "deal-evening", "The trouble")
    titles = dealer.sees("Spiders", "dialog").sees("Content note", "dialog").view.locator("h3")
    trouble, first, *others = titles.all_text_contents()
    expect(dealer.tap("Deal again", 1).view.locator("h3").nth(1)).not_to_have_text(first)
    assert [titles.first.text_content(), *titles.all_text_contents()[2:]] == [trouble, *others]
    dealer.submit("Add this evening").in_view(trouble.removesuffix(" The trouble"), ".prepare h2")
    dealer.lacks("The peephole").unfold("Check the paths").sees("It is complete")
    look(dealer.unfold("Other adventures"), "dealt-evening", "The Ferry at Low Water")
    dealer.tab("Story").sees("A flatboat hangs").tab("Table").tap("Start session 2")
    look(dealer.tap(re.compile("Change scene|Set the scene")), "next-scene", "The landing")
    dealer.view.locator("details[open] .cues button").first.click()
    dealer.sees("Read aloud").lacks("Read aloud: The landing")


def test_an_adventure_is_handed_to_the_automatic_dealer_and_taken_back(people, own_server):
    own_server.new_campaign("--adventure", FERRY)
    host = people.arrive(own_server.link, LAPTOP).tap("Trial").tab("Prepare")
    host.unfold("Check the paths").tap("Hand it to").submit("Hand it over").sees("Your campaigns")
    host.tap("Trial").tap("Ada").sees(ADA, ".masthead").unfold("The table")
    host.tap("Take the Dealer's seat").submit("Take it").sees("Dealer ·", ".masthead").tab(
        "Prepare"
    )
    host.sees("The Ferry at Low Water")


def test_a_bonus_is_typed_key_by_key_and_no_other_row_changes(people, server):
    api = server.new_campaign("--adventure", FERRY)["Dealer"]
    dealer = people.seat(api).tab("Prepare").tap("Edit The landing").tap(ASK)
    boxes = dealer.unfold("When it comes").field("Keyword")
    names = ["paid", "paidup", "4 hundred", "paid"]
    before = boxes.count()
    for _ in names:
        dealer.tap("Add a bonus")
    for index, name in enumerate(names, before):
        boxes.nth(index).press_sequentially(name)
    assert [each.input_value() for each in boxes.all()][before:] == names
    dealer.tap("Save the scene").sees("A test lists “paid” twice.")
    boxes.last.fill("")
    dealer.submit("Save the scene")
    [test] = api.call("GET", "story")["scenes"][0]["tests"][:1]
    assert set(test["bonus"]) >= {"paid", "paidup", "4 hundred"}
    assert len(test["bonus"]) == before + 3
