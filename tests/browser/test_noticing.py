"""Nobody is left wondering what happened, or loses what they were writing."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP
from tests.running import ADA, JOSE


def test_a_phone_shows_what_the_stage_does_not(people, seats):
    dealer, ada = seats["Dealer"], people.seat(seats[ADA])
    dealer.do("manifest", text="The bell rings with no rope")
    ada.in_view("The bell rings with no rope", ".sign")
    dealer.do("adjust", who=ADA, what="coin", amount=2)
    ada.in_view("gains 2 Coin", ".news")
    dealer.do("open", who=ADA, trumps=["Hearts"])
    ada.tap("Diligent").sees("Withdraw")
    expect(ada.page.locator(".news")).to_have_count(0)
    dealer.do("disallow")
    ada.in_view("Diligent does not apply", ".news")
    seats[ADA].play_any_card()
    dealer.do("call", outcome="success").do("rewind")
    ada.in_view("The Dealer rewinds", ".news")


def test_a_hand_to_choose_from_comes_into_view_from_under_the_last_result(people, seats):
    dealer, ada = seats["Dealer"], people.seat(seats[ADA])
    dealer.do("tempt", who=JOSE, flaw="Drinker")
    seats[JOSE].play_any_card()
    dealer.do("call", outcome="success")
    ada.sees("nor ever again")
    dealer.do("demand", who=ADA, action="burn", count=1, reason="The bell")
    expect(ada.page.locator(".hand button").last).to_be_in_viewport(ratio=0.9)


def test_a_refusal_goes_once_the_form_is_changed(people, seats):
    dealer = people.seat(seats["Dealer"], LAPTOP).tap(f"Test {ADA}").tap("Open the test")
    expect(dealer.view.get_by_role("alert")).to_contain_text("trump")
    expect(dealer.pick("Hearts", "Trumps").page.get_by_role("alert")).to_have_count(0)
