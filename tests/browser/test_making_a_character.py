"""From the lobby to a whole character on a phone. Each step must also pass axe-core."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE
from tests.running import ADA, DATA, JOSE, WREN

MAE = "Mae Tull"
OWN = """title = "From page 12"
characteristics = 2
flaws = 1
budget = 16

[[playbooks]]
moniker = "Captain"
motivations = ["Hold the ford"]
backgrounds = ["A ferry burned behind you."]
contacts = ["The toll keeper"]
weapons = [{ name = "Boat hook", kind = "melee", damage = 2 }]
resources = { will = 7, grit = 3, coin = 3, luck = 3 }
"""


def in_the_lobby(people, api):
    guest = people.arrive(api.server.url)
    guest.type("The code on the Dealer's screen", api.call("GET", "invitation")["code"])
    guest.tap("Join").sees("Who are you playing?").taps = 0
    return guest


def blank_pc(people, api, screen=PHONE):
    """Someone who has asked to join with only a name, and has been let in."""
    mae = people.arrive(api.call("GET", "invitation")["ways"][0]["link"], screen)
    mae.type("Your PC's name", MAE).tap("Ask to join").sees("you are number")
    [knock] = api.frame()["room"]["knocks"]
    api.call("POST", "knock/answer", {"number": knock["number"], "admit": True})
    return mae


def take_words(person, count):
    """Those at the top, since the cards are dealt at random."""
    words = person.view.locator(".words label > span")
    expect(words.nth(count)).to_be_visible()
    taken = words.all_inner_texts()[:count]
    for word in taken:
        person.pick(f"{word} ")
    return taken


def newest(api):
    return api.frame()["posse"][-1]


def test_a_whole_character_takes_a_name_and_at_most_25_taps(people, server, look):
    api = server.new_campaign()["Dealer"]
    dealer = people.seat(api, LAPTOP)
    mae = look(in_the_lobby(people, api), "wizard-lobby", "Or take a ready-made PC")
    mae.type("Your PC's name", MAE).tap("Ask to join")
    dealer.tap("Let in").sees("Still making a character")
    look(mae, "wizard-door", "Build your character").tap("Build your character")
    look(mae.pick("Calamity"), "wizard-1", "Our playbooks, and not the book's").tap("Next")
    look(mae.pick("Pay for the bridge"), "wizard-2", "Not picked yet: Background")
    mae.pick("Lightning has struck").tap("Next").sees("wager Luck")
    characteristics = take_words(mae, 3)
    look(mae, "wizard-3", "3 of 3 taken").tap("Next").sees("by resisting it")
    flaws = take_words(mae, 3)
    look(mae, "wizard-4", "3 of 3 taken").tap("Next")
    look(mae, "wizard-5", "All 22 spent").tap("Next")
    look(mae.pick("Bullwhip").pick("A bugle"), "wizard-6", "What you carry").tap("Next")
    look(mae.pick("Used to It"), "wizard-7", "Not picked yet: Contact")
    mae.pick("Three-finger Marta").pick("Here, Boy").tap("Next")
    look(mae, "wizard-8", "A last look").submit("Save the sheet").sees("Mae ‘Calamity’ Tull")
    assert mae.taps <= 25

    made = newest(api)
    sheet = made["sheet"]
    assert (sheet["characteristics"], sheet["flaws"]) == (characteristics, flaws)
    assert set(sheet["cues"]) == {*characteristics, *flaws, "Here, Boy"}
    assert sheet["motivation"] == "Pay for the bridge, a dollar at a time"
    assert sheet["background"].startswith("Lightning has struck")
    assert sheet["contact"] == "Three-finger Marta, who sells powder"
    assert sheet["equipment"] == "A bugle that you cannot play"
    assert sheet["weapons"] == [{"name": "Bullwhip", "kind": "melee", "damage": 2}]
    assert (sheet["traits"][0]["no_bust"], made["standing"]["grit"]) == (True, 7)
    expect(dealer.view.get_by_role("checkbox", name=f"{MAE} Ready")).to_be_checked()
    expect(dealer.page.get_by_text("A device took Mae")).to_have_count(0)
    mae.tap("Change your sheet").sees("Add a Flaw")


def test_a_character_is_made_from_a_tables_own_playbooks(people, server, look, tmp_path):
    api = server.new_campaign()["Dealer"]
    dealer = people.seat(api).tab("Tools").tap("The playbooks").sees("not the book's")
    with dealer.page.expect_download() as saved:
        dealer.tap("Download the file")
    assert saved.value.path().read_bytes() == (DATA / "playbooks.toml").read_bytes()
    file = tmp_path / "book.toml"
    file.write_text(OWN.replace("melee", "hook"))
    dealer.view.get_by_label("Load a file").set_input_files(file)
    look(dealer, "playbooks-refused", "(Captain): 'weapons' #1").sees("Ours, and not the book's")
    file.write_text(OWN)
    dealer.view.get_by_label("Load a file").set_input_files(file)
    look(dealer, "playbooks", "Your table's own: From page 12")

    mae = blank_pc(people, api).tap("Build your character").sees("From page 12")
    expect(mae.view.get_by_role("radio")).to_have_count(1)
    expect(mae.view.get_by_text("House")).to_have_count(0)
    mae.pick("Captain").tap("Next").pick("Hold the ford").pick("A ferry").tap("Next")
    take_words(mae, 2)
    mae.sees("2 of 2 taken").tap("Next").sees("0 of 1 taken")
    take_words(mae, 1)
    mae.tap("Next").sees("All 16 spent").tap("Next").pick("Boat hook").tap("Next")
    mae.pick("The toll keeper").tap("Next").submit("Save the sheet")
    made = newest(api)
    assert (made["sheet"]["motivation"], made["standing"]["will"]) == ("Hold the ford", 7)
    assert (made["sheet"]["weapons"][0]["name"], len(made["descriptors"])) == ("Boat hook", 3)
    dealer.tap("Go back to ours").sees("Ours, and not the book's")


def test_surprise_me_fills_every_step_for_the_dealer_too(people, server):
    api = server.new_campaign()["Dealer"]
    dealer = people.seat(api, LAPTOP).tap("Add a PC").tap("Build it step by step")
    dealer.tap("Next").sees("name cannot be empty").type("Name", MAE)
    for step in range(1, 8):
        dealer.sees(f"Step {step} of 8")
        if step == 3:
            dealer.view.locator(".words .card").first.wait_for()
        dealer.tap("Surprise me").picture(f"1280-wizard-{step}").tap("Next")
    dealer.submit("Add to the posse")
    made = newest(api)
    filled = {"moniker", "motivation", "background", "equipment", "contact", "weapons", "traits"}
    assert filled <= set(made["sheet"])
    assert len(made["descriptors"]) == 7
    assert sum(made["standing"][what] for what in ("will", "grit", "coin", "luck")) == 22
    expect(dealer.tap("Add a PC").field("Name")).to_have_value("")


def test_going_back_a_reload_and_a_session_starting_lose_nothing(people, server):
    api = server.new_campaign()["Dealer"]
    mae = blank_pc(people, api).tap("Build your character").pick("Doc").tap("Next")
    mae.type("Or your own Motivation", "Get even").pick("Trace the fever").pick("Get even")
    mae.pick("A dentist").tap("Next")
    characteristics = take_words(mae, 2)
    mae.tap("Deal again")
    expect(mae.view.get_by_role("checkbox")).not_to_have_count(6)
    mae.tap("Next").tap("Next").type("Will", 9).sees("1 over the budget of 22")
    mae.page.reload()
    mae.tap("Build your character").sees("Step 5 of 8").tap("Back").tap("Back")
    expect(mae.view.get_by_role("checkbox", checked=True)).to_have_count(2)
    mae.tap("Back").tap("Back").pick("Lucky").tap("Next")
    expect(mae.view.get_by_role("radio", name="A dentist")).to_be_checked()
    api.do("start_session")
    expect(mae.tap("Use the whole form").field("Motivation")).to_have_value("Get even")
    mae.submit("Save the sheet").has("will", 9)
    sheet = newest(api)["sheet"]
    assert (sheet["moniker"], sheet["characteristics"]) == ("Lucky", characteristics)


def test_words_typed_in_the_whole_form_outlast_the_examples_and_take_back(people, server):
    api = server.new_campaign()["Dealer"]
    mae = blank_pc(people, api).tap("Build your character").pick("Calamity").tap("Next")
    mae.tap("Use the whole form").type("Background", "Born on a barge.")
    mae.type("Equipment", "A tin whistle").tap("Build it step by step").tap("Surprise me")
    expect(mae.field("Or your own Background")).to_have_value("Born on a barge.")
    for step in range(3, 7):
        mae.tap("Next").sees(f"Step {step} of 8")
    mae.tap("Surprise me").tap("Use the whole form").submit("Save the sheet")
    assert newest(api)["sheet"]["background"] == "Born on a barge."
    carried = newest(api)["sheet"]["equipment"].split("\n")
    assert (carried[0], len(carried)) == ("A tin whistle", 3)
    expect(mae.sees("sheet", ".log").button("Take back")).to_have_count(0)


def test_the_dealer_sees_who_is_outside_the_guide_and_can_deal_them_in(people, server, look):
    api = server.new_campaign()["Dealer"]
    dealer, mae = people.seat(api, LAPTOP), blank_pc(people, api, LAPTOP)
    mae.tap("Build your character").tap("Use the whole form").tap("Add a Flaw")
    for what in ("Will", "Grit", "Coin", "Luck"):
        mae.type(what, 10)
    mae.type("Flaw 1", "Greedy").submit("Save the sheet")
    outside = "18 over the budget; 0 Characteristics, not 3; 1 Flaw, not 3"
    look(dealer, "readiness", outside)
    api.do("start_session", present=[ADA, JOSE, WREN])
    dealer.sees("has not been dealt in").sees(outside).tap(f"Deal in {MAE}")
    mae.has("will", 10)


def test_a_ready_made_pc_is_chosen_by_more_than_a_name(people, server):
    api = server.new_campaign()["Dealer"]
    dealer, tam = people.seat(api, LAPTOP), in_the_lobby(people, api)
    [ours] = [pc for pc in api.call("GET", "ready-made") if pc["name"] == "Tam Okafor"]
    for words in ("‘Lucky’", ours["motivation"], *ours["characteristics"], *ours["flaws"]):
        expect(tam.button("Tam")).to_contain_text(words)
    tam.tap("Tam").sees("Waiting to be let in")
    dealer.sees("our ready-made Tam Okafor").tap("Let in").sees("Tam Okafor Ready")
    tam.sees("Tam ‘Lucky’ Okafor")


def test_a_dealer_who_calls_outcomes_sees_the_ratings_in_the_trumps(people, server):
    api = server.new_campaign()["Dealer"]
    api.do("edit_pc", who=ADA, changes={"ratings": {"Hearts": "B", "Tomes": "A", "Clubs": "D"}})
    api.do("start_session").do("open", who=ADA, trumps=["Hearts", "Tomes", "Horns"])
    dealer = people.seat(api, LAPTOP).sees("Cancel the test")
    ratings = dealer.page.locator("p", has_text="ratings:")
    expect(ratings).to_have_count(0)
    api.do("cancel").do("configure", resolution="called")
    api.do("open", who=ADA, trumps=["Hearts", "Tomes", "Horns"])
    expect(ratings).to_have_text(f"{ADA}'s ratings: Hearts B Tomes A")
    dealer.picture("1280-ratings")


def test_lines_and_veils_reach_the_dealer_beside_the_content_note(people, server, look):
    seats = server.new_campaign("--adventure", DATA / "adventure.toml")
    dealer, ada = people.seat(seats["Dealer"], LAPTOP), people.seat(seats[ADA])
    ada.tap("Lines and veils").type("A subject", "Spiders").tap("Leave it out").sees("Left out")
    look(ada, "lines-and-veils", "Spiders").tap("Close").tab("Notes")
    look(ada.type("A subject", "Surgery").tap("Keep it off stage"), "notes-veil", "Off stage")
    look(dealer, "care-desk", "Left out: Spiders. Off stage: Surgery.")
    look(dealer.tab("Prepare"), "care-prepare", "Content note:").sees("Left out: Spiders.")
    dealer.tap("Lines and veils").tap("Remove Spiders")
    expect(ada.page.get_by_text("Spiders")).to_have_count(0)


def test_someone_who_finishes_late_is_dealt_in_late_and_no_rewind_touches_them(people, server):
    seats = server.new_campaign()
    api = seats["Dealer"]
    dealer = people.seat(api, LAPTOP)
    mae = blank_pc(people, api).tap("Build your character").tap("Use the whole form")
    mae.tap("Add a Flaw").type("Flaw 1", "Greedy").type("Will", 8).type("Coin", 1)
    dealer.sees(f"Still making a character: {MAE}").tap("Start session 1")
    dealer.sees(f"{MAE} is still making a character").lacks(f"Deal in {MAE}")
    api.do("open", who=ADA, trumps=["Hearts"])
    seats[ADA].play_any_card()
    api.do("call", outcome="success")
    mae.submit("Save the sheet").sees("is not in this session yet")
    api.do("rewind")
    dealer.sees("The Dealer rewinds").tap(f"Deal in {MAE}").sees(f"{MAE} is dealt 8 cards")
    mae.has("will", 8).has("coin", 1).sees("Greedy")


def test_a_moniker_and_start_again_lose_nothing_and_an_error_shows_at_its_step(people, server):
    api = server.new_campaign()["Dealer"]
    mae = blank_pc(people, api).tap("Build your character").tap("Use the whole form")
    mae.type("Will", 9).tap("Build it step by step").pick("Calamity").tap("Next")
    mae.sees("Step 2 of 8").page.reload()
    mae.tap("Build your character").tap("Start again").sees("Step 1 of 8").tap("Bring it back")
    for step in range(2, 5):
        mae.sees(f"Step {step} of 8").tap("Next")
    expect(mae.field("Will")).to_have_value("9")
    mae.type("Will", 11).tap("Next").sees("Will must be from 1 to 10").sees("Step 5 of 8")
    mae.tap("Back").sees("Step 4 of 8").tap("Next").sees("Step 5 of 8")
