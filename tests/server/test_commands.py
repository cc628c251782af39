import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.running import ADA, JOSE, WREN


@pytest.fixture
def seats(server):
    seats = server.new_campaign()
    seats["Dealer"].do("start_session")
    return seats


def luck_of_ada(client):
    return client.frame()["posse"][0]["standing"]["luck"]


def test_healthz(server):
    assert server.http.get(f"{server.url}healthz").status_code == 200


def test_an_offer_can_be_sent_back_as_it_stands(seats):
    dealer, ada = seats["Dealer"], seats[ADA]
    dealer.do(**dealer.frame()["offers"][0])
    frame = ada.frame()
    assert [each["card"] for each in frame["offers"] if each["do"] == "play"] == frame["hand"]
    assert len(ada.do(**frame["offers"][0]).frame()["hand"]) == 6


@pytest.mark.parametrize(
    ("status", "fields"),
    [
        (409, {"do": "open", "who": ADA, "trumps": ["Hearts"], "difficulty": 4}),
        (409, {"do": "open", "who": ADA, "trumps": ["Skulls"]}),
        (409, {"do": "open", "who": ADA, "trumps": ["Hearts"], "modifier": 10**30}),
        (409, {"do": "proceed"}),
        (409, {"do": "end_session", "prompt": "an old one"}),
        (422, {"do": "open", "who": ADA, "trumps": ["Cups"]}),
        (422, {"do": "open", "who": ADA, "trumps": "Hearts"}),
        (422, {"do": "dance"}),
        (422, {"do": "end_session", "by": "Dealer"}),
        (422, {"do": "start_session", "deck": []}),
        (422, {"do": "end_session", "id": None}),
        (422, {"do": "end_session", "id": ""}),
        (422, {"do": "end_session", "prompt": 3}),
        (422, {"do": "edit_pc", "who": ADA, "changes": {"wings": 2}}),
    ],
)
def test_a_bad_command_gets_a_sentence_and_changes_nothing(seats, status, fields):
    dealer = seats["Dealer"]
    before = dealer.frame()
    response = dealer.send(**fields)
    assert response.status_code == status
    assert list(response.json()) == ["error"]
    assert response.json()["error"].endswith(".")
    assert dealer.frame() == before


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[]", b"\xff\xfe", b"[" * 100_000, b'{"id": "\\ud800", "do": "stand"}']
)
def test_what_is_not_a_command_is_malformed(seats, content):
    assert seats[ADA].request("POST", "commands", content=content).status_code == 422


def test_an_oversized_request_is_refused(seats):
    assert seats[ADA].send("ask", attempt="x" * 300_000).status_code == 413


def test_every_dealer_command_is_refused_from_a_player_and_a_spectator(seats):
    dealer = seats["Dealer"]
    spectator = dealer.use(dealer.link_to("spectator"))
    offers = dealer.frame()["offers"]
    dealer.do("open", who=ADA, trumps=["Hearts"])
    seats[ADA].play_any_card()
    offers += dealer.frame()["offers"]
    for offer in offers:
        assert spectator.send(**offer).status_code == 409
        if offer["do"] != "say" and offer != {"do": "edit_pc", "who": WREN, "changes": {}}:
            assert seats[WREN].send(**offer).status_code == 409, offer


def test_an_id_is_done_once_for_each_seat_even_after_a_restart(own_server):
    seats = own_server.new_campaign()
    gift = {"id": "one", "who": ADA, "what": "luck", "amount": 1, "reason": "A horseshoe"}
    seats["Dealer"].do("adjust", **gift).do("adjust", **gift)
    own_server.crash_and_restart()
    assert luck_of_ada(seats["Dealer"].do("adjust", **gift)) == 4
    assert luck_of_ada(seats[ADA].do("spend", id="one", what="luck", amount=2)) == 2


def test_a_late_tap_misses_the_next_test_but_outlives_other_peoples_business(seats):
    dealer, ada = seats["Dealer"], seats[ADA]
    test = {"who": ADA, "trumps": ["Hearts"]}
    old = dealer.do("open", **test).frame()["prompt"]
    prompt = dealer.do("cancel").do("open", **test).frame()["prompt"]
    assert ada.send("invoke", name="Diligent", prompt=old).status_code == 409
    seats[JOSE].do("spend", what="coin", amount=1).note("Hm.")
    ada.do("invoke", name="Diligent", prompt=prompt)


def test_racing_taps_play_one_card(seats):
    ada = seats[ADA]
    seats["Dealer"].do("open", who=ADA, trumps=["Hearts"])
    with ThreadPoolExecutor(7) as pool:
        replies = list(pool.map(lambda card: ada.send("play", card=card), ada.frame()["hand"]))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 6
    assert len(ada.frame()["hand"]) == 6


def test_the_log_comes_in_pages_with_only_this_seats_secrets(seats):
    for _ in range(100):
        seats["Dealer"].do("adjust", who=ADA, what="coin", amount=1, reason="Wages")
    page = seats[JOSE].frame()["log"]
    lines = page["lines"]
    assert len(lines) < 30
    while page["before"]:
        page = seats[JOSE].call("GET", f"log?before={page['before']}")
        lines = page["lines"] + lines
    text = json.dumps(lines)
    assert text.count("Wages") == 100
    assert all(card in text for card in seats[JOSE].frame()["hand"])
    assert not any(card in text for card in seats[ADA].frame()["hand"])
    assert seats[JOSE].request("GET", "log?before=x").status_code == 422


@pytest.mark.parametrize(("method", "path", "status"), [("GET", "no", 404), ("PUT", "frame", 405)])
def test_even_a_wrong_address_gets_a_sentence(server, method, path, status):
    response = server.stranger.request(method, path)
    assert (response.status_code, list(response.json())) == (status, ["error"])
