"""The page of a table with the automatic Dealer, at 360 px."""

import re
from random import Random

from playwright.sync_api import expect

from benchmarks.reading import play_to_an_ending
from tests.running import ADA, JOSE


def finish_the_test(person):
    """Plays the first card, and answers whatever follows from it."""
    moves = play_to_an_ending(person.page.evaluate, Random(0))
    while person.page.locator(".stage").count():
        next(moves)
    return person


def test_three_taps_lead_to_the_first_scene_and_keys_do_the_rest(people, server, look):
    ada = look(people.arrive(server.link), "front-page", "Play alone").tap("Play alone")
    look(ada, "choose-a-pc", "Who will you be?").tap(ADA)
    look(ada, "before-the-evening", "Content note").tap("Begin")
    assert look(ada, "first-scene", "The Dividend House").taps == 3
    ada.sees("Six o'clock", ".turn")
    tabs = ada.page.get_by_role("navigation").get_by_role("button")
    expect(tabs).not_to_contain_text(["Tools"])
    expect(tabs).not_to_contain_text(["Prepare"])

    ada.button("Get Mrs Rodda talking").press("Enter")
    ada.sees("A Characteristic wagers Luck").sees("This test touches your Flaw, Cold")
    expect(ada.page.locator(".next-move")).to_be_focused()
    ada.button("Resist Cold").press("Enter")
    look(ada, "a-wager", "Withdraw the wager")
    look(finish_the_test(ada), "a-result", "Scored")
    expect(ada.page.locator(".book .verdict")).to_have_count(1)

    ada.tap("Try something else").type("What do you try?", "I count the <b>boots</b> in the hall")
    look(ada, "something-else", "once a scene").submit("Try it").sees("Your test", ".stage")
    finish_the_test(ada).sees("I count the <b>boots</b> in the hall", ".book")
    expect(ada.page.locator(".book .verdict")).to_have_count(2)
    expect(ada.button("Try something else")).to_have_count(0)

    for _ in play_to_an_ending(ada.page.evaluate, Random(1)):
        pass
    look(ada, "after-the-evening", "write the epilogues")
    with ada.page.expect_download() as download:
        ada.tap("Save your sheet and the story")
    assert "I count the &lt;b&gt;boots" in download.value.path().read_text(encoding="utf-8")


def test_the_practice_game_gives_advice_and_leads_on_to_a_whole_evening(people, server, look):
    jose = people.arrive(server.link).tap("Play a practice game").tap("Begin")
    look(jose, "practice", "The cards in your hand are your")
    for _ in play_to_an_ending(jose.page.evaluate, Random(0)):
        pass
    jose.tap("Play Quitting Time").tap(JOSE).sees("Forty dollars to haul one crate")


def test_the_host_plays_and_invites_a_friend_and_can_take_the_dealers_seat(people, server):
    ada = people.arrive(server.link).tap("New campaign").pick("The automatic Dealer").tap(ADA)
    link = ada.tap("Invite").field("Link").input_value()
    birdie = people.arrive(link).tap("Birdie")
    ada.tap("Let in").tap("Close")
    birdie.sees("Content note").tap("Begin")
    birdie.tap("Get Mrs Rodda talking").sees("Your test", ".stage")
    ada.sees("Birdie", ".stage")
    finish_the_test(birdie)
    silas = people.arrive(link).tap("Silas")
    ada.tap("Let in")
    silas.in_view("Deal me in").tap("Deal me in").tap("Keep Coker away").sees("Your test", ".stage")
    silas.page.close()
    ada.button(re.compile("^Go on without Silas.*not connected")).click()
    ada.sees("What do you do?", ".turn")
    ada.sees("Scored", ".book").unfold("The table").tap("Take the Dealer's seat").tap("Take it")
    ada.sees("Prepare")
    birdie.sees("Waiting for the Dealer")
