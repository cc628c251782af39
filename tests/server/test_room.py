"""What lies outside the facts: notes, whispers, the safety card, NPCs and the card list."""

import pytest

from tests.running import ADA, JOSE


@pytest.fixture
def seats(server):
    seats = server.new_campaign()
    seats["Dealer"].do("start_session")
    return seats


def test_notes_belong_to_one_seat(seats):
    seats[ADA].note("José is a ghost.")
    assert [seats[name].notes() for name in (ADA, JOSE, "Dealer")] == [
        "José is a ghost.",
        "",
        "",
    ]


def test_whispers_pass_only_between_the_dealer_and_one_player(seats):
    ada, jose = (seats[name].frame()["seat"] for name in (ADA, JOSE))
    seats["Dealer"].call("POST", "whispers", {"pc": ada, "text": "Run."})
    assert seats[JOSE].request("POST", "whispers", {"pc": ada, "text": "Hi"}).status_code == 403
    assert [each["text"] for each in seats[ADA].call("GET", "whispers")[ada]] == ["Run."]
    assert seats[JOSE].call("GET", "whispers") == {jose: []}


def test_notes_and_whispers_are_not_moves_and_are_not_rewound(seats):
    dealer, ada = seats["Dealer"], seats[ADA].frame()["seat"]
    dealer.do("open", who=ADA, trumps=["Hearts"])
    seats[ADA].call("POST", "whispers", {"pc": ada, "text": "Must I?"})
    dealer.do("take_back").do("open", who=ADA, trumps=["Clubs"]).note("!")
    dealer.do("rewind")
    assert (len(dealer.call("GET", "whispers")[ada]), dealer.notes()) == (
        1,
        "!",
    )


def test_the_safety_card_pauses_play_and_names_nobody(seats):
    dealer, frames = seats["Dealer"], []
    for name in (ADA, JOSE):
        seats[name].call("POST", "pause")
        frames.append([client.frame() for client in seats.values()])
        assert dealer.send("end_session").json() == {"error": "The table is paused."}
        dealer.call("DELETE", "pause")
    assert frames[0] == frames[1]
    dealer.do("end_session")


def test_an_npcs_counter_follows_harm_and_a_rewind(seats):
    dealer = seats["Dealer"]
    dealer.put("npcs", "a", name="The Sexton", damage=1, ratings={"clubs": 2})
    fight = {"kind": "shootout", "foe": {"name": "the sexton"}}
    dealer.do("open", who=ADA, trumps=["Pistols"], violence=fight)
    seats[ADA].play_any_card()
    [hurt] = dealer.do("call", outcome="success").do("harm", damage=4).npcs()
    assert (hurt["damage"], hurt["injuries"], hurt["ratings"]) == (5, 1, {"Clubs": 2})
    assert dealer.do("rewind").npcs()[0]["damage"] == 1
    too_good = {"body": {"name": "The Devil", "ratings": {"Masks": 4}}}
    assert "from -3 to 3" in dealer.request("PUT", "documents/npcs/b", too_good).json()["error"]


def test_x5_a_personality_is_dealt_from_our_list_or_the_tables_own(seats):
    dealer, ada = seats["Dealer"], seats[ADA]
    before = ada.frame()
    dealt = ada.call("POST", "personality")
    assert (len({each["card"] for each in dealt["cards"]}), dealt["ours"]) == (6, True)
    assert ada.frame() == before
    dealer.call("PUT", "card-list", content=b"Card;Characteristic;Flaw\nace of horns;Wry;Mean")
    own = {"cards": [{"card": "A Horns", "characteristic": "Wry", "flaw": "Mean"}], "ours": False}
    assert dealer.request("PUT", "card-list", content=b"nonsense").status_code == 422
    assert ada.call("POST", "personality") == own
    assert dealer.call("DELETE", "card-list") == {"cards": 117}
