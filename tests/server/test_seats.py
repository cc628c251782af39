"""A seat belongs to a person, in a campaign."""

import pytest

from tests.running import ADA, JOSE, Client
from tests.server.test_new_characters import knock, lobby


@pytest.fixture
def seats(server):
    return server.new_campaign()


def die_and_make_another(seats):
    seats["Dealer"].do("set_status", who=ADA, status="Dead", reason="Shot")
    knocked = seats[ADA].call("POST", "another-pc", {"name": "Mae"})
    seats["Dealer"].call("POST", "knock/answer", {"number": knocked["number"], "admit": True})


def test_an_invitation_tells_two_campaigns_of_one_name_apart(server, seats):
    first, second = (lobby(each["Dealer"]) for each in (seats, server.new_campaign()))
    assert first["campaign_name"] == second["campaign_name"]
    assert first["campaign"] == seats[ADA].campaign != second["campaign"]


@pytest.mark.parametrize("way", ["link", "knock"])
def test_a_new_phone_takes_the_new_pc_with_the_notes_and_signs_out_the_old_phone(seats, way):
    dealer, dead = seats["Dealer"], seats[ADA].frame()["seat"]
    seats[ADA].note("Cole lies.")
    seats[ADA].call("POST", "whispers", {"pc": dead, "text": "I took it."})
    old = dealer.use(dealer.link_to(dead))
    die_and_make_another(seats)
    mae = old.frame()["seat"]
    if way == "link":
        new = dealer.use(dealer.link_to(mae))
    else:
        knocked = knock(dealer, seat=mae).json()
        dealer.call("POST", "knock/answer", {"number": knocked["number"], "admit": True})
        new = Client(dealer.server, knocked["token"])
    assert (new.frame()["name"], new.notes()) == ("Mae", "Cole lies.")
    assert new.call("GET", "whispers")[mae][0]["text"] == "I took it."
    assert old.request("GET", "frame").status_code == 401
    assert "I took it." not in seats[JOSE].request("GET", "whispers").text


def test_after_a_rewind_past_a_death_the_phone_is_back_with_the_first_pc(seats):
    dealer = seats["Dealer"].do("start_session").do("open", who=JOSE, trumps=["Hearts"])
    hand = seats[ADA].frame()["hand"]
    die_and_make_another(seats)
    assert seats[ADA].frame()["name"] == "Mae"
    dealer.do("rewind")
    assert (seats[ADA].frame()["name"], seats[ADA].frame()["hand"]) == (ADA, hand)


def test_nobody_is_let_in_to_a_pc_who_has_been_removed(seats):
    dealer = seats["Dealer"]
    knocked = knock(dealer, seat=seats[ADA].frame()["seat"]).json()
    dealer.do("remove_pc", who=ADA)
    answer = dealer.request("POST", "knock/answer", {"number": knocked["number"], "admit": True})
    status = Client(dealer.server, knocked["token"]).call("GET", "knock")
    assert answer.json()["error"] == status["refusal"] == f"{ADA} is no longer in the posse."
    assert status["seated"] is None
