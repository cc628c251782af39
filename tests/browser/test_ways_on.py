"""On a phone, the next step is in view and there is always a way out."""

from tests.running import ADA


def test_the_odds_are_above_the_play_button_and_the_front_page_is_a_tap_away(people, seats):
    seats["Dealer"].do("configure", show_odds=True).do("open", who=ADA, trumps=["Hearts"])
    ada = people.seat(seats[ADA]).sees("Your chances")
    odds = ada.page.locator(".chances").bounding_box()
    assert odds["y"] + odds["height"] <= ada.button("Pick a card").bounding_box()["y"]
    ada.page.get_by_role("link", name="Front page").click()
    ada.page.get_by_role("link", name=ADA).click()
    ada.sees("Your test: make a wager")
