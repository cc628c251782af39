"""The Dealer's desk at 1280 by 800: how many taps each thing takes, with no scrolling or typing."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP
from tests.running import DATA
from tests.waiting import eventually

FOUR = ["Ada Merritt", "José Ybarra", "Wren O'Malley", "Silas Crane"]
ADA, JOSE, WREN, SILAS = FOUR


class Desk:
    """Four PCs face three foes in a scene of our adventure. The players act through the API."""

    def __init__(self, people, server):
        self.seats = server.new_campaign(
            "--adventure", DATA / "adventure.toml", posse=DATA / "posse.toml"
        )
        self.api = self.seats["Dealer"].do("start_session", present=FOUR)
        self.api.do("set_scene", title="The Dividend House").do(
            "add_foes", name="Company guard", count=3
        )
        self.dealer = people.seat(self.api, LAPTOP).sees("Keep Coker away")
        self.dealer.may_scroll = False

    def adds_a_drunk(self, **numbers):
        adventure = self.api.frame()["path"]["adventure"]
        self.api.put("npcs", "drunk", name="A drunk", adventure=adventure, **numbers)

    def plays(self, name):
        """A card that is no trump if there is one, and else the player stands."""
        seat = self.seats[name]
        eventually(lambda: seat.frame()["turn"]["yours"])
        seat.play_any_card()

    def proceed(self, name):
        """The Dealer's one tap, and whatever the player then has to do."""
        self.dealer.sees(re.compile(f"{name}('s test| is tempted)"), ".stage")
        prompt, seat = self.api.frame()["prompt"], self.seats[name]
        self.dealer.tap("Proceed")
        eventually(lambda: self.api.frame()["prompt"] != prompt)
        if seat.frame()["moment"] == "push":
            seat.do("stand")

    def taps(self):
        taps, self.dealer.taps = self.dealer.taps, 0
        assert self.dealer.page.evaluate("scrollY") == 0
        return taps


@pytest.fixture
def desk(people, server):
    return Desk(people, server)


def test_the_taps_that_each_thing_takes(desk):
    dealer = desk.dealer.picture("desk")

    dealer.tap(f"Test {SILAS}").pick("Horns", "Trumps").pick("+1", "Secret Difficulty")
    dealer.picture("desk-test").submit("Open the test")
    desk.plays(SILAS)
    dealer.sees("Proceed").picture("desk-respond")
    desk.proceed(SILAS)
    dealer.sees(re.compile(f"{SILAS} (succeeds|fails): .* House"), ".finished")
    assert desk.taps() <= 5

    dealer.tap(re.compile("Vengeful")).pick("+1", "Secret Difficulty").picture("desk-tempt").submit(
        "Tempt"
    )
    desk.plays(SILAS)
    desk.proceed(SILAS)
    dealer.sees("Vengeful", ".telling").picture("desk-tempted")
    assert desk.taps() <= 4

    dealer.tap("Company guard 2").pick("Shootout").picture("desk-attack").submit(JOSE)
    dealer.sees("Buffalo rifle (Damage 4) against a firearm (Damage 2)")
    desk.plays(JOSE)
    desk.proceed(JOSE)
    dealer.sees("Deal it to").picture("desk-harm").tap("Deal it to").sees(f"Acted: {SILAS}, {JOSE}")
    assert desk.taps() <= 5

    dealer.picture("desk-fought").tap("Test everyone").pick("Hearts", "Trumps").pick("Horror")
    dealer.pick("+1", "Secret Difficulty").submit("Open the round for 4")
    for name in FOUR:
        desk.plays(name)
    dealer.sees("Every card is down").picture("desk-round").tap("Turn the cards up")
    for name in FOUR:
        desk.proceed(name)
    expect(dealer.page.locator(".board .verdict")).to_have_count(4)
    assert desk.taps() <= 10

    dealer.picture("desk-board").tap(f"{ADA}: 6 Coin").tap("More Change").submit(
        f"Give {ADA} 2 Coin"
    )
    dealer.sees(f"{ADA} gains 2 Coin.")
    assert desk.taps() <= 3


def test_no_npc_leaves_no_rating_behind_and_the_weapon_is_proposed(desk):
    dealer = (
        desk.dealer.tap(f"Test {JOSE}").select("Against", "Lyle Coker").select("Against", "No NPC")
    )
    dealer.pick("Pistols", "Trumps").submit("Open the test").sees("Secret Difficulty 0").tap(
        "Cancel"
    )
    desk.adds_a_drunk(ratings={"Clubs": -2, "Pistols": 3})
    dealer.tap(f"Test {JOSE}").tap("Start again").select("Against", "A drunk").pick("Free-for-all")
    expect(dealer.view.get_by_label("Big hands (2)")).to_be_checked()
    dealer.submit("Open the test").sees("Big hands (Damage 2) against fists")
    dealer.sees("Secret Difficulty −2")
    dealer.may_scroll = True
    dealer.tap("Amend").pick("Buffalo rifle").submit("Amend it")
    dealer.sees("Secret Difficulty +3").sees("Escalating")
    dealer.tap("Amend").pick("Big hands").pick("Let proposed trumps follow").submit("Amend it")
    dealer.sees("Big hands (Damage 2)").sees("Pistols", ".stage").sees("Secret Difficulty +3")


def test_an_unarmed_win_asks_for_the_damage_and_a_friend_helps_in_one_tap(desk, people):
    desk.adds_a_drunk(grit=2)
    wren = people.seat(desk.seats[WREN])
    dealer = desk.dealer.tap("Foes").submit("1 of Mrs Rodda")
    dealer.may_scroll = True
    dealer.tap("Foes").submit("1 of A drunk").tap("A drunk").sees("Unarmed").submit(SILAS)
    wren.tap("Offer to help")
    dealer.tap("Accept").sees(f"{WREN} helps")
    desk.plays(SILAS)
    dealer.overrule("success").sees("How much Damage").tap("2 Damage").tap("They are down")
    wren.sees("A drunk Down").tap(f"Sheet for {SILAS}").sees("Bring this company home alive").tap(
        "Close"
    )
    wren.tap("That was my Motivation").type(
        "What did you do? You can leave this empty", "Took the blame"
    )
    wren.submit("Mark this moment")
    dealer.tap("End the session").sees("They marked: Took the blame")


def test_with_real_cards_a_prepared_test_is_settled_with_its_horror(people, server):
    seats = server.new_campaign("--adventure", DATA / "adventure.toml")
    api = seats["Dealer"].do("configure", cards="real").do("start_session")
    dealer = people.seat(api.do("set_scene", title="The time office")).tap("Turn over a check")
    dealer.sees("Difficulty −1").tap(ADA).pick("Diligent", "Wager").submit("Lost")
    dealer.sees(f"{ADA}: burn the played card").sees("give up 1 Luck")
