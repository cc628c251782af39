"""The automatic Dealer and dealt evenings, over HTTP."""

import json

import pytest

from tests.adventures import TOLL_BRIDGE, adventure_in
from tests.running import ADA, JOSE, POSSE, ROOT, WREN, Client, run
from tests.server.test_new_characters import knock, let_in
from texarkana.engine.checks.verdict import verdict_on

FILE = ROOT / "tests" / "lists" / "toll-bridge.toml"
INCOMPLETE = TOLL_BRIDGE.replace('defeat = "Ending: The river"', "")


@pytest.fixture
def seats(server):
    seats = server.new_campaign("--dealer", "automatic", "--adventure", FILE)
    seats[ADA].do("pick", option="Begin")
    return seats


def picks(client):
    return [each["option"] for each in client.frame()["offers"] if each["do"] == "pick"]


def play_to_the_end(seats):
    seats[ADA].do("pick", option="Duck under the pole").do("skip")
    seats[ADA].do("pick", option="Fight your way over").do("skip")
    for player in seats.values():
        player.do("pick", option="My Motivation did not come into it")


def test_new_seats_it_with_our_adventure_and_prints_no_token_for_it(server):
    seats = server.new_campaign("--dealer", "automatic")
    assert (set(seats), picks(seats[ADA])) == ({ADA, JOSE, WREN}, ["Begin"])
    assert seats[ADA].call("GET", "story")["title"] == "Quitting Time"


def test_a1_an_adventure_that_is_not_complete_is_refused_by_every_way_in(server, tmp_path):
    (tmp_path / "a.toml").write_text(INCOMPLETE, encoding="utf-8")
    options = ("--posse", POSSE, "--adventure", tmp_path / "a.toml", "--data", tmp_path)
    made = run("new", "Trial", "--dealer", "automatic", *options)
    assert made.returncode
    dealer = server.new_campaign("--adventure", tmp_path / "a.toml")["Dealer"]
    asked = dealer.send("configure", dealer="automatic"), dealer.request("POST", "story/hand-over")
    for said in (made.stderr, *(each.json()["error"] for each in asked)):
        assert "needs an adventure that is complete" in said


def test_a_person_who_hands_over_loses_the_dealers_seat(server):
    seats = server.new_campaign("--adventure", FILE)
    seats["Dealer"].call("POST", "story/hand-over")
    assert seats["Dealer"].request("GET", "story").status_code == 401
    assert seats[ADA].do("pick", option="Begin").frame()["scene"] == "The near bank"


def test_whoever_makes_the_campaign_is_a_player_who_lets_the_others_in(server):
    wanted = {
        "name": "Trial",
        "dealer": "automatic",
        "posse": server.stranger.call("GET", "ready-made")[:1],
    }
    host = Client(server, server.host.call("POST", "campaigns", wanted)["token"])
    assert host.do("pick", option="Begin").frame()["role"] == "player"
    friend = let_in(host, knock(host, name="Tam Okafor", ready_made=True))
    assert friend.do("deal_in", who="Tam Okafor").frame()["hand"]


def test_a11_nothing_moves_under_the_safety_card_and_any_player_may_skip_or_lift_it(seats):
    seats[ADA].do("pick", option="Climb the pier").call("POST", "pause")
    assert seats[ADA].send("play", card=seats[ADA].frame()["hand"][0]).status_code == 409
    assert seats[JOSE].do("skip").frame()["moment"] == "play"
    seats[WREN].call("DELETE", "pause")
    assert ("Climb the pier" in picks(seats[ADA]), "Read the board" in picks(seats[ADA])) == (
        False,
        True,
    )


def test_a11_the_host_can_take_the_seat_during_a_test_and_the_table_is_told(server, seats):
    seats[ADA].do("pick", option="Talk him round")
    taken = server.host.call("POST", f"campaigns/{seats[ADA].campaign}/dealer")
    frame = seats[ADA].play_any_card().frame()
    assert frame["moment"] == "respond"
    assert [each["text"] for each in frame["room"]["notices"]] == [
        "A device took the Dealer's seat."
    ]
    dealer = Client(server, taken["token"]).do("call", outcome="success")
    assert dealer.call("GET", "story/desk")["waiting"][0]["title"] == "Success: Talk him round"
    assert dealer.do("rewind").frame()["settings"].get("dealer", "human") == "human"


def test_an_ending_offers_the_next_evening_by_title_and_content_note_alone(own_server):
    seats = own_server.new_campaign("--dealer", "automatic", "--adventure", FILE)
    seats[ADA].do("pick", option="Begin")
    seats[ADA].note("PRIVATE")
    play_to_the_end(seats)
    offered = seats[ADA].frame()["picks"]
    assert offered[0]["hint"].startswith("Content note: ")
    assert len(seats[ADA].call("GET", "story")["adventures"]) == 1
    own_server.crash_and_restart()
    frame = seats[JOSE].do("pick", option=offered[0]["label"]).frame()
    story = seats[JOSE].call("GET", "story")
    assert (frame["session"], f"Ride on: {story['title']}") == (2, offered[0]["label"])
    assert "Ending: The far bank" in [each["title"] for each in story["scenes"]]
    own_server.crash_and_restart()
    assert seats[JOSE].frame()["scene"] == frame["scene"] != ""
    assert run("check", "--data", own_server.data).returncode == 0


def test_the_book_and_the_chronicle_hold_the_players_own_words(seats):
    seats[ADA].do("pick", option="Try something else", text="Whistle a hymn", suit="Masks")
    seats[ADA].do("play", card=next(e for e in seats[ADA].frame()["hand"]))
    if seats[ADA].frame()["moment"] == "push":
        seats[ADA].do("stand")
    seats[ADA].do("say", text="I keep my hat on")
    for path in ("story/book", "chronicle.md", "keepsake.html"):
        text = seats[JOSE].request("GET", path).text
        assert all(e in text for e in ("A pole lies across", "Whistle a hymn", "I keep my hat on"))
        assert "secret" not in text


def test_loose_ends_are_all_that_could_start_a_scene(server):
    seats = server.new_campaign()
    dealer = seats["Dealer"].do("start_session")
    dealer.do("tempt", who=ADA, flaw="Addict", stakes="Her good name")
    seats[ADA].play_any_card().do("driven", text="She went back")
    dealer.do("call", outcome="failure")
    dealer.do("mark", who=JOSE, name="Drinker", mark="overcome", reason="Well played")
    dealer.do("end_session").do(
        "edit_pc", who=ADA, changes={"contact": "Dell", "motivation": "Home"}, reason="Agreed"
    )
    found = dealer.call("GET", "loose-ends")
    assert [(each["what"], each["text"]) for each in found if each["who"] == ADA] == [
        ("Beaten by a Flaw", "Addict"),
        ("A Flaw to face", "Proud"),
        ("Contact", "Dell"),
        ("Motivation", "Home"),
        ("A moment that they marked", "She went back"),
        ("Stakes lost", "Her good name"),
        ("A consequence that you owe", "Addict"),
    ]
    assert "Drinker" not in repr(found)


def test_a_dealer_deals_an_evening_deals_a_part_again_and_accepts_it(server, tmp_path):
    seats = server.new_campaign("--adventure", FILE)
    dealer = seats["Dealer"]
    seats[ADA].note("PRIVATE")
    seats[ADA].call("POST", "whispers", {"pc": seats[ADA].frame()["seat"], "text": "PRIVATE"})
    first = dealer.call("POST", "evening", {"seed": "1"})
    assert dealer.call("POST", "evening", {"seed": "1"}) == first
    assert all(each["content_note"] and each["about"] for each in first)
    again = dealer.call("POST", "evening", {"parts": [e["dealt"] for e in first], "again": 2})
    assert [n for n in range(4) if again[n] != first[n]] == [2]
    assert len(dealer.call("GET", "story")["adventures"]) == 1

    accepted = {"parts": [each["dealt"] for each in again]}
    assert seats[ADA].request("POST", "evening/accept", accepted).status_code == 403
    assert (
        dealer.request("POST", "evening/accept", {"parts": accepted["parts"][1:]}).status_code
        == 422
    )
    dealer.call("POST", "evening/accept", accepted)
    _, id_ = dealer.call("GET", "story/contents")["adventures"]
    written = dealer.request("GET", f"adventure?adventure={id_}").text
    assert (verdict_on(adventure_in(written)).faults, "PRIVATE" in written) == ([], False)
    assert again[1]["title"] not in json.dumps(seats[ADA].call("GET", "story"))

    output = tmp_path / "next.toml"
    run("evening", dealer.campaign, "--data", server.data, "--seed", 1, "--output", output)
    met = {each["dealt"]["part"] for each in again}
    assert met.isdisjoint(e.part for e in adventure_in(output.read_text(encoding="utf-8")).dealt)
