"""A wager from a fresh clone, on the oldest Python and the newest, in each browser engine."""

import json

import pytest

from tests.browser.people import PHONE
from tests.browser.wagers import play_as_a_trial
from tests.lengths import times
from tests.running import ADA
from tests.slow.installing import NEWEST, Download, needed, sh
from tests.slow.other_browsers import firefox, webkit
from tests.waiting import eventually


# All the other tests run on the oldest already.
@pytest.fixture(scope="module", params=times(["newest"], ["oldest", "newest"]))
def server(request, tmp_path_factory):
    python = needed("python3.11") if request.param == "oldest" else needed("python", NEWEST)
    download = Download(tmp_path_factory.mktemp(request.param))
    download.install_python(python)
    with download.serve() as running:
        assert sh(download.folder / ".tools/play/bin/python", "-V") == sh(python, "-V")
        yield running


def test_in_chromium(people, server):
    server.host.call("PUT", "host/settings", {"public_url": ""})
    play_as_a_trial(people, server)


def test_in_firefox(server, tmp_path):
    # Plain HTTP under a name is not a secure context, just as on a home network.
    address = f"http://table.test:{server.port}/"
    server.host.call("PUT", "host/settings", {"public_url": address})
    with firefox(tmp_path) as phone:
        play_a_wager(phone, server, address)
        assert not phone.evaluate("isSecureContext")


def test_in_webkit(server, tmp_path):
    with webkit(tmp_path) as phone:
        play_a_wager(phone, server, server.url)


def play_a_wager(phone, server, address):
    """One browser holds both seats, and moves between them."""
    seats = server.new_campaign()
    dealer, ada = seats["Dealer"].do("configure", resolution="called"), seats[ADA]
    dealer.do("start_session")
    held = [
        {"token": each.token, "campaign": each.campaign, "seat": each.frame()["seat"]}
        for each in (dealer, ada)
    ]
    as_dealer, as_ada = (f"{address}#at={each['campaign']}.{each['seat']}" for each in held)
    phone.driver.get(address)
    phone.sees("Join a table")
    phone.driver.execute_script("localStorage['texarkana.seats'] = arguments[0]", json.dumps(held))

    phone.driver.get(as_ada)
    phone.sees("Safety card")
    dealer.do("open", who=ADA, trumps=["Hearts"])
    hand = ada.frame()["hand"]
    phone.tap("Resist Proud").sees("Withdraw").pick_a_card().tap("Play ")
    assert phone.evaluate("innerWidth") == PHONE["width"]
    assert phone.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    eventually(lambda: ada.frame()["hand"] != hand)

    phone.driver.get(as_dealer)
    phone.tap("Call a success")
    eventually(lambda: dealer.frame()["test"]["result"])
    phone.driver.get(as_ada)
    phone.sees("Proud overcome")
