"""A table's playbooks, the ready-made PCs in its lobby, and which sign-ins it is told of."""

import pytest

from tests.running import ADA, DATA, JOSE, Client

OWN = b"title = 'Page 12'\nflaws = 5\n[[playbooks]]\nmoniker = 'Doc'\ncontacts = ['Dell']"
TAM = "Tam Okafor"


@pytest.fixture
def seats(server):
    return server.new_campaign()


def lobby(dealer):
    code = dealer.call("GET", "invitation")["code"]
    return dealer.server.stranger.call("POST", "lobby", {"secret": code})


def knock(dealer, **wanted):
    wanted["invitation"] = lobby(dealer)["invitation"]
    return dealer.server.stranger.request("POST", "knock", wanted)


def let_in(dealer, knocked):
    dealer.call("POST", "knock/answer", {"number": knocked.json()["number"], "admit": True})
    return Client(dealer.server, knocked.json()["token"])


def notices(client):
    return [notice["text"] for notice in client.frame()["room"]["notices"]]


def test_the_dealer_downloads_replaces_and_restores_the_playbooks(seats):
    dealer, ada = seats["Dealer"], seats[ADA]
    ours = ada.call("GET", "playbooks")
    assert ours["ours"]
    assert dealer.request("GET", "playbooks/file").content == (DATA / "playbooks.toml").read_bytes()

    dealer.call("PUT", "playbooks", content=OWN)
    own = ada.call("GET", "playbooks")
    assert (own["ours"], own["playbooks"]["title"]) == (False, "Page 12")
    assert "playbooks" in ada.frame()["room"]["revisions"]
    assert len(ada.call("POST", "personality")["cards"]) == 8
    downloaded = dealer.request("GET", "playbooks/file").content
    assert dealer.call("PUT", "playbooks", content=downloaded) == own

    refused = dealer.request("PUT", "playbooks", content=OWN + b"\nweapons = ['Colt']")
    assert (refused.status_code, "(Doc): 'weapons' #1" in refused.text) == (422, True)
    assert ada.request("PUT", "playbooks", content=OWN).status_code == 403
    assert ada.request("DELETE", "playbooks").status_code == 403
    assert ada.call("GET", "playbooks") == own
    assert dealer.call("DELETE", "playbooks") == ours


def test_a_tables_playbooks_go_with_its_campaign(server, seats):
    own = seats["Dealer"].call("PUT", "playbooks", content=OWN)
    file = seats["Dealer"].request("GET", "export").content
    copy = Client(server, server.host.call("POST", "import", content=file)["token"])
    assert copy.call("GET", "playbooks") == own


def test_a_ready_made_pc_that_was_not_ticked_joins_only_when_let_in(seats):
    dealer = seats["Dealer"]
    offered = {each["name"]: each for each in lobby(dealer)["ready_made"]}
    assert ADA not in offered
    assert offered[TAM]["worn_name"] == "Tam ‘Lucky’ Okafor"
    first, second = (knock(dealer, name=TAM, ready_made=True) for _ in range(2))
    assert TAM not in [pc["name"] for pc in dealer.frame()["posse"]]

    sheet = let_in(dealer, first).frame()["posse"][-1]["sheet"]
    for key in ("name", "motivation", "characteristics", "flaws"):
        assert sheet[key] == offered[TAM][key]
    assert TAM not in [each["name"] for each in lobby(dealer)["ready_made"]]
    assert dealer.frame()["room"]["knocks"] == []
    late = Client(dealer.server, second.json()["token"]).call("GET", "knock")
    assert late["refusal"] == f"Someone else has just taken {TAM}, so choose another."
    assert knock(dealer, name="Nobody", ready_made=True).status_code == 409


def test_typing_a_ready_made_name_makes_a_blank_pc(seats):
    tam = let_in(seats["Dealer"], knock(seats["Dealer"], name=TAM))
    assert tam.frame()["posse"][-1]["sheet"] == {"name": TAM}


def test_the_lobby_describes_only_a_pc_that_nobody_has_made_their_own(seats):
    dealer = seats["Dealer"]
    dealer.call("POST", "sign-out", {"seat": seats[ADA].frame()["seat"]})
    ada, *taken = (each["profile"] for each in lobby(dealer)["seats"])
    assert ("Addict" in ada["flaws"], taken) == (True, [None, None])
    dealer.do("start_session")
    assert lobby(dealer)["seats"][0]["profile"] is None


def test_taking_a_pc_that_never_held_cards_is_not_announced_then_or_later(seats):
    dealer = seats["Dealer"]
    dealer.use(dealer.link_to(seats[ADA].frame()["seat"]))
    let_in(dealer, knock(dealer, seat=seats[JOSE].frame()["seat"]))
    let_in(dealer, knock(dealer, name="Mae"))
    assert notices(dealer) == []
    assert notices(dealer.do("start_session")) == []


def test_any_other_new_device_is_announced(seats):
    dealer, ada = seats["Dealer"], seats[ADA].frame()["seat"]
    for seat in (ada, ada, "spectator", "dealer"):
        dealer.use(dealer.link_to(seat))
    dealer.do("start_session").do("end_session")
    let_in(dealer, knock(dealer, seat=seats[JOSE].frame()["seat"]))
    assert notices(dealer) == [
        f"A new device took {ADA}'s seat, and the old one was signed out.",
        "A device took a spectator's seat.",
        "A device took the Dealer's seat.",
        f"A device took {JOSE}'s seat.",
    ]
