"""Links, knocks and sign-outs, and the ways on from where someone could be stuck."""

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.people import LAPTOP
from tests.running import ADA, JOSE, run
from texarkana.store.database import FILE_NAME


def invitation(dealer):
    return dealer.call("GET", "invitation")["ways"][0]["link"]


def answer(dealer, admit):
    [knock] = dealer.frame()["room"]["knocks"]
    dealer.call("POST", "knock/answer", {"number": knock["number"], "admit": admit})


def test_a_link_outlasts_being_loaded_and_another_being_made(people, seats):
    dealer = people.seat(seats["Dealer"], LAPTOP)
    link, scanner = dealer.link_for(ADA), people.arrive()
    scanner.page.goto(link)
    scanner.sees(f"Take the seat: {ADA}")
    dealer.link_for(ADA)
    people.arrive(link).sees(ADA, ".masthead")
    scanner.tap("Take the seat").sees("used or replaced")


def test_the_dealer_can_cancel_a_link(people, seats):
    dealer, late = people.seat(seats["Dealer"], LAPTOP), people.arrive()
    link = dealer.link_for(ADA)
    dealer.tab("Tools").tap("Make a link").field("Link").wait_for()
    dealer.tap("Cancel earlier links").sees("Earlier links are cancelled")
    late.page.goto(link)
    late.sees("used or replaced").follow(dealer.field("Link").input_value()).sees(ADA, ".masthead")


def test_a_link_leads_the_phone_that_holds_the_seat_back_to_it(people, seats):
    dealer, seat = seats["Dealer"], seats[ADA].frame()["seat"]
    used = dealer.link_to(seat)
    ada = people.arrive(used).sees("Safety card")
    notices = dealer.frame()["room"]["notices"]
    for link in (used, dealer.link_to(seat)):
        ada.page.goto("about:blank")
        ada.page.goto(link)
        ada.sees(ADA, ".masthead")
    assert dealer.frame()["room"]["notices"] == notices


def test_a_seat_that_is_taken_meanwhile_stops_showing_as_free(people, seats):
    dealer = seats["Dealer"]
    seat = seats[ADA].frame()["seat"]
    dealer.call("POST", "sign-out", {"seat": seat})
    chooser = people.arrive(invitation(dealer))
    expect(chooser.button("Ada")).to_contain_text("Free")
    dealer.use(dealer.link_to(seat))
    expect(chooser.button("Ada")).to_contain_text("Taken")


def test_a_restart_is_no_refusal_and_a_refusal_still_is(people, own_server):
    dealer = own_server.new_campaign()["Dealer"]
    guest = people.arrive(invitation(dealer)).tap("Ada").sees("you are number")
    answer(dealer, admit=False)
    guest.sees("You were not let in").tap("Ada").sees("you are number")
    with guest.page.expect_response(
        lambda got: got.request.method == "POST" and "knock" in got.url
    ):
        own_server.crash_and_restart()
    answer(dealer, admit=True)
    guest.sees(ADA, ".masthead")


def test_signing_out_as_the_host_shuts_the_old_browser_out_for_good(people, own_server):
    seats = own_server.new_campaign()
    old, new = (people.arrive(own_server.link).tap("Trial").sees("Safety card") for _ in range(2))
    helper = people.seat(seats["Dealer"])
    helper.tab("Tools").tap("Sign out the others").sees("could come straight back in")
    helper.lacks("Sign them out")
    new.tab("Tools").tap("Sign out the others").sees("The host's link is replaced too")
    new.submit("Sign them out")
    old.sees("This device was signed out").follow(own_server.url).sees("To deal a campaign, open")
    expect(old.button("Trial")).to_have_count(0)
    new.follow(own_server.url).tap("Replace the host's link").submit("Replace it")
    new.tap("Trial").sees("Safety card")
    assert own_server.stop().count("#host=") == 2


def test_an_imported_campaign_says_so_and_damage_is_named(people, own_server, tmp_path):
    dealer, file = own_server.new_campaign()["Dealer"], tmp_path / "trial.json"
    host = people.arrive(own_server.link, LAPTOP).tap("Trial").tab("Ledger")
    host.tap("Print and download").sees("It leaves out the players' private notes")
    file.write_bytes(dealer.request("GET", "export").content)
    own_server.host.call("POST", "import", content=file.read_bytes())
    run("import", file, "--data", own_server.data)
    assert run("list", "--data", own_server.data).stdout.count("(imported ") == 2
    with closing(sqlite3.connect(own_server.data / FILE_NAME)) as db, db:
        db.execute("UPDATE entries SET facts = '[{' WHERE campaign = ?", [dealer.campaign])
    host.follow(own_server.url).sees(f"Trial: Campaign {dealer.campaign} is damaged")
    expect(host.button("Trial")).to_have_count(3)
    expect(host.button("Trial").filter(has_text="Imported")).to_have_count(2)
    host.tap("Rename or delete").unfold("Delete this campaign").sees("Any backup or file")


def test_a_dead_pcs_player_makes_another_and_moves_to_a_new_phone(people, seats):
    api, notes = seats["Dealer"], "Only your seat can read these"
    seats[ADA].note("Buy rope.")
    ada, jose = (people.seat(seats[name]) for name in (ADA, JOSE))
    api.do("set_status", who=ADA, status="Dead", reason="Shot")
    ada.type("Your new PC's name", "Mae Tull").tap("Make another PC").sees("you are number")
    expect(jose.button("Make another PC")).to_have_count(0)
    answer(api, admit=True)
    ada.sees("Mae Tull", ".masthead").sees("Build your character")
    new = people.arrive(api.link_to(api.frame()["posse"][-1]["id"]))
    expect(new.tab("Notes").field(notes)).to_have_value("Buy rope.")
    ada.sees("This device was signed out").follow(api.server.url).sees("Join a table")
    ada.lacks("Your seats")


def test_a_rewind_past_a_death_puts_the_phone_back_on_the_first_pc(people, seats):
    api, ada = seats["Dealer"], people.seat(seats[ADA])
    api.do("open", who=JOSE, trumps=["Hearts"])
    seats[JOSE].play_any_card()
    api.do("call", outcome="failure").do("set_status", who=ADA, status="Dead")
    ada.type("Your new PC's name", "Mae Tull").tap("Make another PC").sees("you are number")
    answer(api, admit=True)
    ada.sees("Mae Tull", ".masthead")
    api.do("rewind")
    ada.sees(ADA, ".masthead").has("will", 7)


def test_at_the_end_a_dead_pcs_phone_leads_with_an_epilogue_that_assumes_nothing(people, seats):
    seats["Dealer"].do("set_status", who=ADA, status="Dead").do("end_session").do("end_campaign")
    ada = people.seat(seats[ADA]).in_view(f"Write {ADA}'s epilogue").lacks("Make another PC")
    ada.tap("Write Ada").type(f"What became of {ADA}?", "She rests.").tap("Write it down")
    ada.sees("Say how it ended").pick("They found absolution").submit("Write it down")


def test_the_second_to_ask_for_a_pc_and_a_player_of_a_deleted_campaign_are_told(people, server):
    api = server.new_campaign()["Dealer"]
    first, second = (
        people.arrive(invitation(api)).tap("Tam").sees("you are number") for _ in range(2)
    )
    number = int(first.page.locator(".code").inner_text())
    api.call("POST", "knock/answer", {"number": number, "admit": True})
    first.sees("Tam Okafor", ".masthead")
    expect(second.view.get_by_role("alert")).to_contain_text("Tam Okafor")
    server.host.call("DELETE", f"campaigns/{api.campaign}")
    first.sees("the campaign was deleted").lacks("safe")


def test_an_invitation_opened_again_leads_back_to_the_seat_without_asking(people, seats):
    ada = people.seat(seats[ADA]).sees("Say what you do")
    invitation = seats["Dealer"].call("GET", "invitation")["code"]
    ada.page.evaluate("secret => { location.hash = `join=${secret}` }", invitation)
    ada.sees("has a seat here already").page.get_by_role("link", name=ADA).click()
    ada.sees("Say what you do")
    assert seats["Dealer"].frame()["room"]["knocks"] == []
    namesake = seats[ADA].server.new_campaign()["Dealer"].call("GET", "invitation")["code"]
    ada.page.evaluate("secret => { location.hash = `join=${secret}` }", namesake)
    ada.sees("Who are you playing?").lacks("has a seat here already")
