"""The Dealer has a form open, or is in mid-scene, and another device changes things."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.crowded import LONG, crowded_table
from tests.browser.people import LAPTOP, TV
from tests.running import ADA, JOSE, WREN

SCENE, GUARD = "The Dividend House", "Company guard"


@pytest.fixture
def api(server):
    dealer = crowded_table(server, our_adventure=True)[0].do("start_session")
    return dealer.do("set_scene", title=SCENE).do("add_foes", name=GUARD, count=2)


@pytest.fixture
def dealer(people, api):
    return people.seat(api, LAPTOP, cuttable=True).sees("Keep Coker away")


def document(api, kind, title):
    found = api.call("GET", f"documents/{kind}")
    return next(each for each in found if title in map(each["body"].get, ("title", "name")))


def player(api, name):
    return api.use(api.link_to(next(pc["id"] for pc in api.frame()["posse"] if pc["name"] == name)))


def test_two_devices_edit_one_scene(people, api, dealer, look):
    other = people.seat(api).tap("Edit").tap("Keep Coker away").type("What failure costs", "Ruin")
    dealer.tap("Edit").tap("Keep Coker away").type("What failure costs", "Tears")
    other.type("Only for you", "It ticks.").submit("Save the scene")
    look(dealer, "scene-clash", "Tests: this was also changed elsewhere")
    expect(dealer.button("Take theirs")).to_have_text("Take theirs stakes: Ruin")
    dealer.tap("Keep mine stakes: Tears").submit("Save the scene")
    scene = document(api, "scenes", SCENE)["body"]
    assert (scene["tests"][0]["stakes"], scene["notes"]) == ("Tears", "It ticks.")


def test_with_real_cards_an_npcs_ratings_stay_in_view_until_won_or_lost(api, dealer):
    api.do("end_session").do("configure", cards="real").do("start_session")
    api.do("set_scene", title=SCENE)
    dealer.sees("Tap what was invoked").tap("Keep Coker away")
    dealer.page.locator("dialog").get_by_role("button", name=WREN).click()
    dealer.sees("Wager")
    expect(dealer.page.locator("dialog p.secret").last).to_contain_text("Damage")


def test_a_scene_deleted_while_it_is_being_edited_can_be_saved_whole(api, dealer):
    before = document(api, "scenes", SCENE)
    dealer.tap("Edit").type("Only for you", "It ticks.")
    api.call("DELETE", f"documents/scenes/{before['id']}")
    dealer.sees("deleted on another device").submit("Save the scene").sees("It ticks.")
    assert document(api, "scenes", SCENE)["body"] == before["body"] | {"notes": "It ticks."}


def test_the_current_scene_is_renamed_and_then_deleted(people, api, dealer):
    jose = people.seat(player(api, JOSE)).sees(SCENE, ".leaf")
    dealer.tap("Edit").type("Title", "Supper").submit("Save the scene").sees("Supper", ".run h2")
    jose.sees("Supper", ".leaf")
    dealer.tap("Edit").unfold("Delete this scene").submit("Delete it for good")
    expect(dealer.button("Keep Coker away")).to_have_count(0)
    expect(jose.page.get_by_text("You reach Dividend")).to_have_count(0)
    dealer.picture("scene-deleted").tap("Set the scene").submit("Midnight")
    jose.sees("Midnight", ".leaf")


@pytest.mark.parametrize("change", ["renamed", "deleted"])
def test_a_fight_goes_on_when_its_npc_is(api, dealer, change):
    jose, guard = player(api, JOSE), document(api, "npcs", GUARD)
    for round_ in range(2):
        dealer.tap(re.compile("^(Company guard|Bruiser|Stranger) 1")).submit(JOSE)
        if not round_ and change == "renamed":
            api.put("npcs", guard["id"], **guard["body"] | {"name": "Bruiser"})
        elif not round_:
            api.call("DELETE", f"documents/npcs/{guard['id']}")
        jose.play_any_card()
        dealer.overrule("success").type("Damage", 1).tap("Deal it to")
        expect(dealer.button("Damage to").first).to_contain_text(f"1: {round_ + 1}")


def test_an_attack_on_a_foe_who_has_gone_says_so(api, dealer):
    dealer.tap(f"{GUARD} 2").sees("Buffalo rifle")
    api.do("remove_foes")
    expect(dealer.page.locator(".foes")).to_have_count(0)
    expect(dealer.view.get_by_role("alert")).to_contain_text(f"{GUARD} 2")


def test_a_foes_form_keeps_harm_that_was_dealt_meanwhile(api, dealer):
    dealer.tap(f"Damage to {GUARD} 1").pick("Down")
    api.do("set_foe", name=f"{GUARD} 1", damage=2)
    dealer.sees("2 of 3").submit("Save").sees(f"{GUARD} 1 Down").sees("2 of 3")


@pytest.mark.parametrize(
    ("opener", "button"),
    [("Test everyone", "Open the round"), (f"{GUARD} 1", JOSE), ("Keep Coker", "Everyone")],
)
def test_a_form_waits_out_a_test_that_another_device_opens(api, dealer, opener, button):
    dealer.tap(opener).pick("+2")
    if opener == "Test everyone":
        dealer.pick("Hearts", "Trumps")
    api.do("open", who=WREN, trumps=["Clubs"])
    dealer.sees("Another test is open")
    api.do("cancel")
    dealer.sees("Test everyone", ".next").tap(button).sees("The table moved on")
    dealer.tap("It still applies").submit(button).sees("Secret Difficulty +2")


def test_an_amendment_is_never_made_to_a_later_test(api, dealer):
    api.do("open", who=JOSE, trumps=["Clubs"])
    dealer.tap("Amend the test").type("Modifier", 5)
    api.do("cancel").do("open", who=JOSE, trumps=["Hearts"], attempt="Sing")
    dealer.sees("Sing").tap("Amend it").sees("The table moved on")
    assert api.frame()["test"]["modifier"] == 0


def test_a_form_follows_a_pc_who_is_renamed(api, dealer):
    dealer.tap("flaw Drinker")
    api.do("edit_pc", who=JOSE, changes={"name": "Pepe"})
    dealer.submit("Tempt Pepe").sees("Pepe is tempted")


def test_a_round_of_eight_with_reloads_and_a_cut_line(people, api, look):
    for name in ("Mae", "עדה בת שרה"):
        api.do("add_pc", character={"name": name, "will": 5, "grit": 5, "coin": 5, "luck": 5})
        api.do("arrive", who=name)
    names = [pc["name"] for pc in api.frame()["posse"]]
    others = [player(api, name) for name in names if name != LONG]
    phone = people.seat(player(api, LONG), cuttable=True)
    dealer, tv = (
        people.seat(api, LAPTOP, cuttable=True),
        people.arrive(api.link_to("spectator"), TV),
    )
    # The last of a long posse is reached without leaving the scene.
    dealer.button(re.compile("^Test .?עדה")).scroll_into_view_if_needed()
    expect(dealer.button("Test everyone")).to_be_in_viewport(ratio=1)
    dealer.tap("Test everyone").pick("Hearts", "Trumps").submit("Open the round for 8")
    phone.tap("Resist Proud").sees("Withdraw").page.reload()
    phone.sees("Withdraw").line.cut()
    phone.commit_a_card().sees("The connection is lost").line.mend()
    phone.sees("Face down", ".board").page.reload()
    expect(phone.page.locator(".board .card[data-suit]")).to_have_count(1)
    for each in others:
        each.play_any_card()
    dealer.page.reload()
    look(tv, "eight", "turn the cards up")
    expect(tv.page.locator(".pc[data-tested=true]")).to_have_count(0)
    look(dealer, "eight", "Every card is down").tap("Turn the cards up")
    for name in names:
        dealer.sees(re.compile(f"{name}.?'s test"), ".stage")
        if name == JOSE:
            dealer.line.lose_replies()
            dealer.overrule("success").sees("The connection is lost").line.mend()
        else:
            dealer.overrule("success")
    expect(look(dealer, "eight-board", "What came").page.locator(".verdict")).to_have_count(8)
    look(tv, "eight-board", "Tam Okafor succeeds")


def test_a_gift_does_not_pass_to_another_when_its_taker_is_tested(people, seats):
    jose = people.seat(seats[JOSE]).tab("Sheet").tap("Give Coin").pick(ADA, "To")
    seats["Dealer"].do("open", who=ADA, trumps=["Hearts"])
    jose.sees("cannot take Coin yet").tap("It still applies").tap("Give it").sees("test is over")


def test_an_epilogue_that_two_write_at_once_keeps_the_words_of_both(people, seats):
    seats["Dealer"].do("end_session").do("end_campaign")
    dealer = people.seat(seats["Dealer"], LAPTOP).tap(f"Write {ADA}'s epilogue")
    dealer.type(f"What became of {ADA}?", "She was seen in Dallas.")
    seats[ADA].do("epilogue", who=ADA, text="She went home.", absolved=True)
    dealer.sees("Both changes are here").submit("Write it down")
    written = seats[ADA].frame()["posse"][0]["epilogue"]
    assert written == {"text": "She went home.\nShe was seen in Dallas.", "absolved": True}


def test_a_flaw_invoked_after_the_card_is_offered_no_consequence_of_an_earlier_scene(
    people, server
):
    seats = server.new_campaign()
    api = seats["Dealer"].do("start_session")
    lure = {"flaws": ["Drinker"], "lure": "Free whisky.", "consequence": "You wake in a trough."}
    api.call("PUT", "documents/scenes/bar", {"body": {"title": "Bar", "temptations": [lure]}})
    api.do("set_scene", title="Bar").do("set_scene").do("open", who=JOSE, trumps=["Hearts"])
    seats[JOSE].play_any_card()
    api.do("invoke", name="Drinker").do("call", outcome="failure")
    dealer = people.seat(api, LAPTOP).tap("Write the consequence").sees("Use this")
    expect(dealer.page.get_by_text("You wake in a trough.")).to_have_count(0)
