"""The page's socket and its fallback, on a line that lags, dies and loses replies."""

import pytest
from playwright.sync_api import expect

from tests.running import ADA, DATA


def seated_with_a_clock(people, seats):
    """Ada's phone, once its socket is up and its timers are stopped."""
    ada = people.seat(seats[ADA], cuttable=True, clock=True).sees("Say what you do")
    return ada.until(lambda: ada.line.heard).stop_the_clock().until(ada.line.is_answered)


def pass_a_second(person):
    """The server answers in real time, so the page's clock waits for it."""
    person.page.clock.run_for(1000)
    person.until(person.line.is_answered)


def test_an_idle_page_makes_no_http_request(people, seats):
    ada = seated_with_a_clock(people, seats)
    ada.line.requests.clear()
    heard = ada.line.heard
    for _ in range(65):
        pass_a_second(ada)
    assert ada.line.heard >= heard + 10
    assert ada.line.requests == []


@pytest.mark.parametrize(("wakes", "seconds"), [(True, 3), (False, 9)], ids=["waking", "watching"])
def test_a_socket_that_dies_silently_does_not_hide_the_prompt(people, seats, wakes, seconds):
    ada = seated_with_a_clock(people, seats)
    ada.line.go_silent()
    seats["Dealer"].do("open", who=ADA, trumps=["Hearts"])
    if wakes:
        ada.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ada.page.clock.run_for(seconds * 1000)
    ada.sees("Your test: make a wager")


@pytest.mark.parametrize("way", ["socket", "http"])
def test_double_taps_and_a_lost_reply_do_one_thing(people, seats, way):
    ada = people.seat(seats[ADA], cuttable=True)
    line = ada.line
    if way == "http":
        line.refuse_sockets()
    seats["Dealer"].do("open", who=ADA, trumps=["Hearts"])

    def press_twice_and_lose_the_reply(name):
        line.lose_replies()
        for _ in range(2):
            ada.button(name).dispatch_event("click")
        ada.sees("The connection is lost")
        line.mend()

    ada.page.locator(".hand button").first.click()
    press_twice_and_lose_the_reply("Play ")
    ada.sees("Waiting for the Dealer to answer")
    seats["Dealer"].do("call", outcome="success")
    ada.sees("Success").tab("Sheet").tap("Spend Luck")
    press_twice_and_lose_the_reply("Spend it")
    expect(ada.page.locator("dialog[open]")).to_have_count(0)
    ada.tab("Table").has("luck", 2).has("will", 7)
    assert list({each["id"]: each["do"] for each in line.commands}.values()) == ["play", "spend"]
    assert len(line.commands) >= 4
    assert len(seats[ADA].frame()["discard"]) == 1


def test_a_tap_on_a_socket_that_died_silently_still_arrives(people, seats):
    ada = seated_with_a_clock(people, seats)
    ada.tap("Ask for a test").line.go_silent()
    ada.tap("Ask the Dealer").page.clock.run_for(3000)
    ada.sees("You have asked for a test")
    assert len({each["id"] for each in ada.line.commands}) == 1


def test_what_was_opened_or_raised_offline_mends_itself(people, seats):
    ada = people.seat(seats[ADA], cuttable=True)
    ada.line.cut()
    for tab in ("Notes", "Story", "Sheet", "Ledger"):
        ada.tab(tab).sees("cannot be reached", ".page")
    ada.tap("Safety card").sees("The connection is lost")
    ada.line.mend()
    ada.sees("The table is paused")
    seats["Dealer"].call("DELETE", "pause")
    ada.sees("The Posse Ledger").tab("Notes").sees("Saved.")
    ada.tab("Story").sees("What you have been shown").tab("Sheet").sees("Your limits")
    assert "will be raised" not in ada.page.inner_text(".toast")


def test_a_page_left_open_across_an_upgrade_is_told_to_reload(people, seats):
    ada = seated_with_a_clock(people, seats)
    expect(ada.button("Reload")).to_have_count(0)
    ada.line.upgrade()
    ada.page.clock.resume()
    ada.sees("Texarkana has been upgraded")


def with_real_cards(people, seats):
    api = seats["Dealer"].do("end_session").do("configure", cards="real").do("start_session")
    dealer = people.seat(api, cuttable=True, clock=True)
    return dealer.stop_the_clock().until(lambda: dealer.line.heard)


def lose_every_reply_to(person, tap):
    person.line.lose_replies()
    tap()
    given_up = person.page.get_by_text("got no answer")
    person.until(lambda: person.page.clock.run_for(1000) or given_up.count())
    person.line.mend()
    person.page.clock.resume()
    expect(person.page.get_by_text("connection is lost")).to_have_count(0)


def test_a_counter_tapped_again_after_a_lost_reply_moves_once_and_says_so(people, seats):
    dealer = with_real_cards(people, seats)
    coin = dealer.page.locator(".grid .pc", has_text="Ada").locator(".chip[data-what=coin] b")
    lose_every_reply_to(dealer, lambda: dealer.tap(f"Less Coin for {ADA}"))
    expect(coin).to_have_text("5")
    dealer.tap(f"Less Coin for {ADA}").sees("it was not done twice")
    expect(coin).to_have_text("5")


def test_a_result_sent_again_counts_once_from_its_own_form_and_twice_from_a_new_one(people, seats):
    dealer = with_real_cards(people, seats)
    ada = dealer.page.locator(".grid .pc", has_text="Ada")
    no_wager, will = ada.get_by_text("No wager"), ada.locator(".chip[data-what=will] b")

    def fail_against_horror():
        no_wager.click()
        dealer.page.get_by_label("Horror").check()
        dealer.tap("Lost")

    lose_every_reply_to(dealer, fail_against_horror)
    dealer.sees("That got no answer").submit("Lost").sees("it was not done twice")
    expect(will).to_have_text("6")

    lose_every_reply_to(dealer.stop_the_clock(), fail_against_horror)
    expect(will).to_have_text("5")
    dealer.tap("Close")
    fail_against_horror()
    expect(will).to_have_text("4")


def test_a_form_that_was_closed_on_its_way_still_tells_of_its_failure(people, seats):
    ada = seated_with_a_clock(people, seats)
    ada.tap("Ask for a test").line.cut()
    ada.tap("Ask the Dealer").tap("Close")
    told = ada.page.get_by_text("The form that you closed got no answer")
    ada.until(lambda: ada.page.clock.run_for(1000) or told.count())
    assert not any(pc["asking"] is not None for pc in seats[ADA].frame()["posse"])


def test_a_late_answer_to_one_form_leaves_the_next_one_open(people, seats):
    ada = seated_with_a_clock(people, seats)
    ada.tap("Ask for a test").line.cut()
    ada.tap("Ask the Dealer").tap("Close").tap("That was my Motivation").line.mend()
    ada.page.clock.resume()
    ada.sees("You have asked for a test")
    expect(ada.page.get_by_text("connection is lost")).to_have_count(0)
    expect(ada.page.locator("dialog [data-form=driven]")).to_be_visible()


def test_a_tap_that_was_given_up_is_still_told_of_when_the_connection_is_back(people, seats):
    ada = seated_with_a_clock(people, seats)
    seats["Dealer"].do("open", who=ADA, trumps=["Hearts"])
    ada.page.locator(".hand button").first.click()
    ada.line.cut()
    ada.page.clock.run_for(1000)
    ada.tap("Play ")
    told = ada.page.get_by_text("Your last tap got no answer")
    ada.until(lambda: ada.page.clock.run_for(1000) or told.count())
    ada.page.clock.run_for(20_000)
    ada.line.mend()
    lost = ada.page.get_by_text("connection is lost")
    ada.until(lambda: ada.page.clock.run_for(500) or not lost.count())
    expect(told).to_be_visible()


def test_a_result_opened_again_on_its_way_cannot_be_sent_twice(people, seats):
    dealer = with_real_cards(people, seats)
    ada = dealer.page.locator(".grid .pc", has_text="Ada")
    dealer.line.cut()
    ada.get_by_text("No wager").click()
    dealer.page.get_by_label("Horror").check()
    dealer.tap("Lost").tap("Close")
    ada.get_by_text("No wager").click()
    dealer.sees("still on its way").page.get_by_role("button", name="Lost").click(force=True)
    dealer.line.mend()
    dealer.page.clock.resume()
    expect(dealer.page.get_by_label("Horror")).not_to_be_checked()
    assert len({each["id"] for each in dealer.line.commands if each["do"] == "settle"}) == 1
    expect(ada.locator(".chip[data-what=will] b")).to_have_text("6")


def test_words_typed_in_a_form_opened_again_on_its_way_outlive_its_arrival(people, seats):
    ada = seated_with_a_clock(people, seats)
    box = ada.page.locator("dialog [data-form=ask]").get_by_role("textbox")
    ada.tap("Ask for a test").line.cut()
    box.fill("Calm the mules")
    ada.tap("Ask the Dealer").tap("Close").tap("Ask for a test")
    box.fill("Cut them loose")
    ada.line.mend()
    ada.page.clock.resume()
    ada.sees("You have asked for a test")
    expect(ada.page.get_by_text("still on its way")).to_have_count(0)
    seats["Dealer"].do("drop_ask", who=ADA)
    ada.page.reload()
    ada.tap("Ask for a test")
    expect(box).to_have_value("Cut them loose")


def test_a_move_that_a_reload_cut_off_is_told_of_once(people, seats):
    ada = seated_with_a_clock(people, seats)
    ada.tap("Ask for a test").line.cut()
    ada.tap("Ask the Dealer").sees("connection is lost").page.reload()
    ada.line.mend()
    ada.page.clock.resume()
    ada.sees("before the reload went unanswered").page.reload()
    expect(ada.sees("Say what you do").page.get_by_text("went unanswered")).to_have_count(0)


def test_a_changed_answer_to_a_real_test_that_seemed_lost_makes_no_second_test(people, server):
    api = server.new_campaign()["Dealer"]
    api.do("configure", cards="real").do("start_session")
    dealer = people.seat(api, cuttable=True).tap("No wager").pick("Horror")
    dealer.line.lose_replies()
    dealer.tap("Lost").page.get_by_text("That got no answer").wait_for(timeout=30_000)
    dealer.line.mend()
    dealer.sees("Play has moved on").tap("Won").sees("The table moved on")
    dealer.tap("Close").sees("burn the played card")
    assert len(api.frame()["past_tests"]) == 1


def test_a_lost_reply_to_save_the_sheet_doubles_nothing_and_later_saves_are_taken(people, server):
    api = server.new_campaign(posse=DATA / "posse.toml")[ADA]
    ada = people.seat(api, cuttable=True, clock=True).tab("Sheet").tap("Edit")
    ada.tap("Add a Flaw").type("Flaw 4", "Vain ")
    ada.unfold("Suit ratings").tap("Add a Weapon").type("Weapon 3", "A rake")
    lose_every_reply_to(ada.stop_the_clock(), lambda: ada.tap("Save the sheet"))
    ada.sees("Vain", ".page").lacks("changed elsewhere")
    ada.type("Motivation", "Get even").submit("Save the sheet")
    sheet = api.frame()["posse"][0]["sheet"]
    assert (sheet["flaws"], sheet["motivation"]) == (
        ["Addict", "Proud", "Cold", "Vain"],
        "Get even",
    )
    assert [each["name"] for each in sheet["weapons"]] == ["Derringer", "Scalpel", "A rake"]
