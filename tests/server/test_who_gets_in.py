import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.running import ADA, JOSE, Client

HOSTS_ROUTES = [
    ("GET", "host"),
    ("PUT", "host/settings"),
    ("PUT", "host/lan"),
    ("POST", "host/key"),
    ("GET", "host/warnings"),
    ("GET", "host/power"),
    ("POST", "campaigns"),
    ("GET", "campaigns"),
    ("POST", "import"),
    ("POST", "campaigns/{}/dealer"),
    ("POST", "campaigns/{}/seats"),
    ("GET", "campaigns/{}/export"),
    ("PATCH", "campaigns/{}"),
    ("DELETE", "campaigns/{}"),
]
DEALERS_ROUTES = [
    ("GET", "invitation"),
    ("POST", "knock/answer"),
    ("GET", "documents/npcs"),
    ("GET", "export"),
    ("POST", "lists/posse"),
    ("PUT", "card-list"),
    ("DELETE", "pause"),
]


@pytest.fixture
def seats(server):
    return server.new_campaign()


def notices(client):
    return [notice["text"] for notice in client.frame()["room"]["notices"]]


@pytest.mark.parametrize(("method", "path"), HOSTS_ROUTES)
def test_coming_from_loopback_or_being_a_dealer_does_not_make_a_host(server, seats, method, path):
    path = path.format(seats[ADA].campaign)
    for client in (server.stranger, seats["Dealer"]):
        for claim in ({}, {"X-Forwarded-For": "127.0.0.1", "X-Real-IP": "127.0.0.1"}):
            assert client.request(method, path, {}, claim).status_code == 401


@pytest.mark.parametrize(("method", "path"), DEALERS_ROUTES)
def test_a_player_cannot_use_the_dealers_routes(seats, method, path):
    assert seats[ADA].request(method, path, {}).status_code == 403


def test_the_hosts_key_is_new_at_each_launch(own_server):
    old = own_server.host
    own_server.crash_and_restart()
    assert old.request("GET", "host").status_code == 401
    assert own_server.host.call("GET", "campaigns") == []


def test_others_make_campaigns_only_if_the_host_allows_it(own_server):
    own_server.host.call("PUT", "host/settings", {"anyone_creates": True})
    own_server.crash_and_restart()
    assert own_server.stranger.call("POST", "campaigns", {"name": "Mine"})["seat"] == "dealer"
    assert own_server.stranger.request("GET", "host").status_code == 401


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1"}, 200),
        ({"Host": "[::1]:1"}, 200),
        ({"Host": "192.0.2.1"}, 200),
        ({"Host": "elsewhere.test"}, 403),
        ({"Host": "localhost.elsewhere.test"}, 403),
        ({"Host": "[broken"}, 403),
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 200),
        ({"Host": "localhost:1", "Origin": "http://localhost:2"}, 403),
        ({"Origin": "http://elsewhere.test"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_host_and_origin_are_checked(seats, headers, status):
    assert seats[ADA].request("GET", "frame", headers=headers).status_code == status


def test_origin_is_checked_on_the_socket_too(seats):
    with pytest.raises(InvalidStatus, match="403"), seats[ADA].socket(origin="http://other.test"):
        pass


def test_the_public_address_is_let_in_and_invitations_follow_it(own_server):
    dealer = own_server.new_campaign()["Dealer"]
    assert own_server.host.request("PUT", "host/settings", {"public_url": "x"}).status_code == 409
    own_server.host.call("PUT", "host/settings", {"public_url": " https://Games.test:443/tex "})
    headers = {"Host": "games.test", "Origin": "https://games.test"}
    [way] = dealer.call("GET", "invitation", headers=headers)["ways"]
    assert way["link"].startswith("https://games.test/tex/#join=")


def test_a_token_counts_only_in_the_header_and_no_cookie_is_set(server, seats):
    token = seats[ADA].token
    assert server.stranger.request("GET", f"frame?token={token}").status_code == 401
    assert Client(server, token[:-1]).request("GET", "frame").status_code == 401
    assert "set-cookie" not in seats[ADA].request("GET", "frame").headers


def test_the_seat_comes_from_the_token_and_never_from_the_message(seats):
    assert seats[ADA].send("start_session", by="Dealer").status_code == 422
    assert seats[ADA].send("start_session").json() == {"error": "Only the Dealer can do that."}


def test_tokens_are_stored_hashed(server, seats):
    link = seats["Dealer"].link_to("spectator")
    device = seats[ADA].use(seats[ADA].link_to(seats[ADA].frame()["seat"]))
    stored = b"".join(path.read_bytes() for path in server.data.rglob("*") if path.is_file())
    assert seats[ADA].campaign.encode() in stored
    for secret in (seats[ADA].token, device.token, link.split("=")[1], server.host.token):
        assert secret.encode() not in stored


def test_a_link_works_once_and_is_no_token_itself(server, seats):
    link = seats["Dealer"].link_to(seats[ADA].frame()["seat"])
    secret = link.split("#link=")[1]
    assert Client(server, secret).request("GET", "frame").status_code == 401
    assert seats[ADA].use(link).frame()["name"] == ADA
    assert server.stranger.request("POST", "links/use", {"secret": secret}).status_code == 401


def test_a_new_device_is_announced_and_signs_out_the_old_one(seats):
    dealer, seat = seats["Dealer"].do("start_session"), seats[ADA].frame()["seat"]
    phone = dealer.use(dealer.link_to(seat))
    assert notices(seats[JOSE]) == [f"A device took {ADA}'s seat."]
    with phone.socket() as socket:
        socket.recv(timeout=10)
        dealer.use(dealer.link_to(seat))
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.recv(timeout=10)
    assert phone.request("GET", "frame").status_code == 401
    assert "the old one was signed out" in notices(seats[JOSE])[0]


def test_signing_out_revokes_script_tokens_but_spares_the_caller(seats):
    dealer, seat = seats["Dealer"], seats[ADA].frame()["seat"]
    assert seats[JOSE].request("POST", "sign-out", {"seat": seat}).status_code == 403
    assert seats[JOSE].request("POST", "links", {"seat": seat}).status_code == 403
    dealer.call("POST", "sign-out", {"seat": seat})
    dealer.call("POST", "sign-out", {"seat": "dealer"})
    assert seats[ADA].request("GET", "frame").status_code == 401
    assert dealer.frame()["role"] == "dealer"


def test_a_removed_pcs_token_opens_no_later_pcs_seat(seats):
    character = {"name": ADA, "will": 1, "grit": 1, "coin": 1, "luck": 1}
    seats["Dealer"].do("remove_pc", who=ADA).do("add_pc", character=character)
    assert seats[ADA].request("GET", "frame").status_code == 401


def test_the_host_renames_and_deletes_campaigns(server, seats):
    path = f"campaigns/{seats[ADA].campaign}"
    server.host.call("PATCH", path, {"name": "Dry Gulch"})
    assert seats[ADA].frame()["room"]["name"] == "Dry Gulch"
    with seats[ADA].socket() as socket:
        socket.recv(timeout=10)
        server.host.call("DELETE", path)
        with pytest.raises(ConnectionClosed, match="4401"):
            socket.recv(timeout=10)
    assert server.host.request("POST", f"{path}/dealer").status_code == 404


def test_the_invitation_seats_nobody_until_the_dealer_agrees(server, seats):
    dealer, stranger = seats["Dealer"], server.stranger
    lobby = stranger.call(
        "POST", "lobby", {"secret": dealer.call("GET", "invitation")["code"].lower()}
    )

    def knock(**wanted):
        return stranger.request("POST", "knock", {"invitation": lobby["invitation"], **wanted})

    assert knock(seat="dealer").status_code == 409
    assert knock(name=ADA.upper()).json() == {"error": f"There is already a PC called {ADA}."}
    admitted, refused = (knock(name=name).json() for name in ("Mae", "Nobody"))
    mae = Client(server, admitted["token"])
    assert mae.request("GET", "frame").status_code == 401
    assert seats[ADA].frame()["room"]["knocks"] == []
    dealer.call("POST", "knock/answer", {"number": admitted["number"], "admit": True})
    dealer.call("POST", "knock/answer", {"number": refused["number"], "admit": False})
    assert mae.frame()["name"] == "Mae"
    assert Client(server, refused["token"]).call("GET", "knock") == {
        "seated": None,
        "waiting": False,
        "refusal": "You were not let in. Check with the table, and ask again.",
    }
    dealer.call("POST", "invitation")
    assert knock(name="Late").status_code == 404


def test_the_server_starts_on_loopback_and_the_host_can_open_and_close_it(own_server):
    # A second loopback address stands in for the home network.
    def reachable():
        try:
            return httpx.get(
                f"http://127.0.0.2:{own_server.port}/healthz", trust_env=False
            ).is_success
        except httpx.TransportError:
            return False

    assert not reachable()
    own_server.host.call("PUT", "host/lan", {"on": True})
    assert reachable()
    own_server.host.call("PUT", "host/lan", {"on": False})
    assert not reachable()
    assert not own_server.host.call("GET", "host")["lan"]
