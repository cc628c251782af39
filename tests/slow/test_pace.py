"""How little it takes to play: taps, keys, bytes and attention."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP
from tests.running import ADA, DATA
from texarkana.engine.model.cards import SUITS


def suit_of_first_card(player):
    return player.frame()["hand"][0].split()[1]


@pytest.mark.parametrize("wager", [None, "player", "dealer", "temptation"])
def test_five_taps_for_the_dealer_three_for_the_player_and_one_more_for_a_wager(
    people, seats, wager
):
    dealer, ada = people.seat(seats["Dealer"], LAPTOP), people.seat(seats[ADA])
    # The longest way: a Difficulty to set, and a trump played so that there is a flip to decide.
    trump = "Hearts" if wager == "temptation" else suit_of_first_card(seats[ADA])
    if wager == "temptation":
        dealer.tap("flaw Proud").pick("+1").submit("Tempt")
    else:
        dealer.tap(f"Test {ADA}").pick("+1").pick(trump, "Trumps").submit("Open the test")
    if wager == "player":
        ada.tap("Resist Proud").sees("Withdraw")
    ada.commit_a_card()
    if wager == "dealer":
        dealer.tap("Invoke Proud").sees("Resist Proud")
    is_trump = (
        dealer.sees("Proceed").page.locator(".laid .card").get_attribute("data-suit") == trump
    )
    dealer.tap("Proceed")
    if is_trump:
        ada.tap("Stand")
    dealer.sees(re.compile(f"{ADA} (succeeds|fails|busts)"), ".finished")
    ada.sees(re.compile("Success|Failure|Bust"), ".result")
    assert seats[ADA].frame()["moment"] == "between_tests"
    assert dealer.taps == 5 + (wager == "dealer") - (wager == "temptation")
    assert ada.taps == 2 + is_trump + (wager == "player")


def test_a_slip_of_the_thumb_plays_no_card(people, seats):
    ada = people.seat(seats[ADA])
    seats["Dealer"].do("open", who=ADA, trumps=["Hearts"])
    cards = ada.page.locator(".hand button")
    cards.first.tap()
    cards.last.dblclick()
    cards.nth(1).tap()
    ada.sees("Play ")
    assert seats[ADA].frame()["moment"] == "play"


def test_trumps_are_marked_in_the_hand(people, seats):
    ada, trump = people.seat(seats[ADA]), suit_of_first_card(seats[ADA])
    seats["Dealer"].do("open", who=ADA, trumps=[trump])
    held = sum(trump in card for card in seats[ADA].frame()["hand"])
    expect(ada.page.get_by_role("button", name=f"{trump} trump")).to_have_count(held)
    expect(ada.page.get_by_text("Trump", exact=True)).to_have_count(held)


def test_a_turn_shows_in_the_tabs_title(people, seats):
    page = people.seat(seats[ADA]).page
    expect(page).to_have_title("Trial · Texarkana")
    seats["Dealer"].do("open", who=ADA, trumps=["Hearts"])
    expect(page).to_have_title("● Your move · Trial · Texarkana")


def press_on(page, text, key="Enter"):
    """Tabs to the control with that text, as someone with no mouse would."""
    focused = """() => { const it = document.activeElement;
        return it.matches("body, p") ? "" : it.ariaLabel ?? (it.labels?.[0] ?? it).textContent; }"""
    for _ in range(150):
        page.keyboard.press("Tab")
        if text in page.evaluate(focused):
            return page.keyboard.press(key)
    raise AssertionError(f"the keyboard never reached {text}")


def test_a_wager_is_played_by_keyboard_and_announced(people, seats):
    dealer, ada = people.seat(seats["Dealer"], LAPTOP), people.seat(seats[ADA], LAPTOP)
    announced = ada.page.locator("p[aria-live]")
    for text in (ADA, "Hearts"):
        press_on(dealer.page, text, "Space")
    press_on(dealer.page, "Open the test")
    expect(announced).to_contain_text("Your test: make a wager")
    press_on(ada.page, "Resist Proud")
    press_on(ada.sees("Withdraw").page, suit_of_first_card(seats[ADA]))
    press_on(ada.page, "Play ")
    press_on(dealer.sees("Proceed").page, "Call it yourself")
    press_on(dealer.page, "Call a success")
    expect(announced).to_contain_text(f"{ADA} succeeds")
    press_on(ada.page, "Write the story")
    ada.page.keyboard.type("She asked for help.")
    press_on(ada.page, "Write it down")
    dealer.sees("She asked for help.")


@pytest.mark.parametrize(("motion", "animated"), [("reduce", False), ("no-preference", True)])
def test_the_reveal_respects_reduced_motion(people, seats, motion, animated):
    ada = people.seat(seats[ADA], reduced_motion=motion)
    seats["Dealer"].do("tempt", who=ADA, flaw="Proud")
    seats[ADA].play_any_card()
    seats["Dealer"].do("call", outcome="success")
    moving = """[...document.querySelectorAll("*")]
        .some((each) => getComputedStyle(each).animationName !== "none")"""
    assert ada.sees("nor ever again").page.evaluate(moving) == animated


@pytest.mark.parametrize("seat", [ADA, "Dealer"])
def test_the_first_load_is_at_most_200_kb_and_all_from_this_server(people, server, seat):
    """With our adventure, filled up to its limits."""
    seats = server.new_campaign("--adventure", DATA / "adventure.toml")
    more = "".join(
        f'[[{part}]]\n{key} = "Number {number}"\ntext = "{"Dust. " * 200}"\n'
        for part, key in (("scenes", "title"), ("npcs", "name"), ("handouts", "title"))
        for number in range(184)
    )
    seats["Dealer"].call("PUT", "story/from/file", content=f'title = "Full"\n{more}')
    seats["Dealer"].do("start_session").do("set_scene", title="The Dividend House")
    seats["Dealer"].do("open", who=ADA, trumps=SUITS[:-1], attempt="Everything at once")
    person, pushed = people.arrive(), []
    person.page.on("websocket", lambda s: s.on("framereceived", lambda m: pushed.append(len(m))))
    person.follow(seats[seat].link_to(seats[seat].frame()["seat"]))
    page = person.sees("Act on a Characteristic" if seat == ADA else "Show the waybill").page
    loaded = page.evaluate("""async () => { await document.fonts.ready;
        return ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
            .map((each) => [each.name, each.transferSize]); }""")
    assert [name for name, _ in loaded if not name.startswith((server.url, "data:"))] == []
    assert sum(address.endswith(".woff2") for address, _ in loaded) == 4
    assert 100_000 < sum(size for _, size in loaded) + pushed[0] <= 200_000
