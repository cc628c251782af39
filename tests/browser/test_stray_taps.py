"""A tap or a key does only what was meant."""

import pytest

from tests.browser.crowded import crowded_table
from tests.browser.people import LAPTOP
from tests.running import ADA, JOSE

IS_AT = "(control, [x, y]) => document.elementsFromPoint(x, y).includes(control)"


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_tap_on_a_flaw_does_not_land_on_won(people, server):
    api = crowded_table(server, cards="real")[0].do("start_session")
    dealer = people.seat(api, clock=True).tap("flaw Reckless")
    won = dealer.button("Won").bounding_box()
    flaw = dealer.tap("Close").button("flaw Reckless")
    box = flaw.bounding_box()
    spot = max(box["x"], won["x"]) + 5, won["y"] + won["height"] / 2
    dealer.page.evaluate("(by) => scrollBy(0, by)", middle(flaw)[1] - spot[1])
    dealer.stop_the_clock().page.touchscreen.tap(*spot)
    assert dealer.button("Won").evaluate(IS_AT, spot)
    dealer.page.touchscreen.tap(*spot)
    dealer.page.clock.run_for(500)
    dealer.submit("Lost").sees("burn the played card")
    [wager] = api.call("GET", "ledger")["sessions"][0]["wagers"]
    assert not wager["won"]


def test_harm_is_not_confirmed_by_a_double_click_nor_with_an_emptied_box(people, seats):
    fight = {"kind": "free_for_all", "foe": {"name": "The Sexton", "damage": 2}}
    seats["Dealer"].do("open", who=JOSE, trumps=["Clubs"], violence=fight)
    seats[JOSE].play_any_card()
    dealer = people.seat(seats["Dealer"], LAPTOP).overrule("failure")
    # The second click of the pair, as if the new button had come up under the pointer.
    dealer.button("Deal it to").hover()
    dealer.page.mouse.down(click_count=2)
    dealer.page.mouse.up(click_count=2)
    dealer.type("Damage", "").tap("Deal it to").sees("Damage needs a whole number.")
    assert seats[JOSE].frame()["moment"] == "harm"
    dealer.type("Damage", 1).tap("Deal it to").sees(f"{JOSE} loses 1 Grit")


def test_neither_enter_nor_another_players_request_opens_the_wrong_test(people, seats):
    dealer = people.seat(seats["Dealer"], LAPTOP).tap(f"Test {JOSE}").pick("Hearts", "Trumps")
    dealer.unfold("Stakes").type("The attempt", "Ford the").field("The attempt").press("Enter")
    seats[ADA].do("ask", attempt="Look under the bed")
    dealer.sees("Look under the bed").type("The attempt", "Ford the creek")
    dealer.submit(f"Open the test for {JOSE}").sees(f"{JOSE}'s test").sees("Ford the creek")


def test_a_choice_of_pcs_shows_whose_request_it_would_answer(people, seats):
    seats[ADA].do("ask", attempt="Calm the mules")
    seats["Dealer"].put("npcs", "new", name="Lyle")
    seats["Dealer"].do("add_foes", name="Lyle")
    dealer = people.seat(seats["Dealer"], LAPTOP).tap("Lyle")
    dealer.sees("answers their request: Calm the mules", "dialog")


@pytest.mark.parametrize("sure", [True, False])
def test_take_back_asks_before_it_signs_a_new_player_out(people, seats, sure):
    api = seats["Dealer"]
    api.do("add_pc", character={"name": "Mae", "will": 5, "grit": 5, "coin": 5, "luck": 5})
    mae = api.use(api.link_to(api.frame()["posse"][-1]["id"]))
    dealer = people.seat(api, LAPTOP).tap("Take back").sees("signs their player out")
    dealer.submit("Remove them" if sure else "Close")
    assert mae.request("GET", "frame").status_code == (401 if sure else 200)
