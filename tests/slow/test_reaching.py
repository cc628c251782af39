"""Reaching every player: far away, on an iPhone, or with an old browser."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP
from tests.cloudflared import ADDRESS, WITHOUT_THE_WAIT, StandIn
from tests.running import ADA, Server

# Like Safari: no vibration, and sound only through a context that was made during a tap.
LIKE_AN_IPHONE = """
delete Navigator.prototype.vibrate;
window.rings = 0;
const Real = AudioContext;
window.AudioContext = class extends Real {
  duringTap = Boolean(window.event?.isTrusted && /click|touchend/.test(window.event.type));
  get state() { return this.duringTap ? "running" : "suspended"; }
};
OscillatorNode.prototype.start = () => window.rings++;
OscillatorNode.prototype.stop = () => {};
"""
# Texarkana, on a Windows laptop that is unplugged while the file named first exists.
ON_A_LAPTOP = """
import ctypes, os, sys, types
from texarkana.cli.app import main
from texarkana.server.host import awake

def power_status(status, unplugged=sys.argv.pop(1)):
    status[0] = 0 if os.path.exists(unplugged) else 1
    return 1

kernel32 = types.SimpleNamespace(GetSystemPowerStatus=power_status)
ctypes.windll = types.SimpleNamespace(kernel32=kernel32)
awake.sys = types.SimpleNamespace(platform="win32")
main()
"""


def test_the_host_plays_over_the_internet_and_hears_when_it_stops(people, tmp_path):
    stand_in = StandIn(tmp_path)
    with Server(tmp_path / "data", program=WITHOUT_THE_WAIT, env=stand_in.env) as server:
        server.new_campaign()
        host = people.arrive(server.link, LAPTOP).tap("Trial").tap("Invite the players")
        host.sees("passes through Cloudflare").tap("Play over the internet").sees("not installed")
        stand_in.install()
        host.tap("Play over the internet").sees("Opening a link")
        stand_in.connect()
        host.sees(f"Or open {ADDRESS}").tap("Close it to the internet").sees("works only on")
        for asked in tmp_path.glob("*.asked"):
            asked.unlink()

        host.tap("Play over the internet").sees(f"Or open {ADDRESS}").page.keyboard.press("Escape")
        stand_in.die()
        host.sees("The internet link has stopped.").tap("Open a new link")
        expect(host.page.get_by_text("has stopped")).to_have_count(0)
        host.tap("Invite the players").sees(f"Or open {ADDRESS}")
        assert "has stopped" in server.stop()


@pytest.mark.parametrize("in_the_invitation", [True, False])
def test_a_link_that_keeps_reconnecting_can_be_replaced(people, tmp_path, in_the_invitation):
    stand_in = StandIn(tmp_path).install()
    stand_in.connect()
    with Server(tmp_path / "data", program=WITHOUT_THE_WAIT, env=stand_in.env) as server:
        server.new_campaign()
        host = people.arrive(server.link, LAPTOP).tap("Trial").tap("Invite the players")
        host.tap("Play over the internet").sees(f"Or open {ADDRESS}")
        if not in_the_invitation:
            host.page.keyboard.press("Escape")
        stand_in.disconnect()
        host.sees("trying to reconnect").tap("Open a new link")
        host.until(lambda: len(stand_in.starts()) == 2)
        expect(host.page.get_by_text("trying to reconnect")).to_have_count(0)


def test_the_host_is_told_when_windows_is_on_battery(people, tmp_path):
    unplugged = tmp_path / "unplugged"
    with Server(
        tmp_path / "data", program=[sys.executable, "-c", ON_A_LAPTOP, unplugged]
    ) as server:
        assert server.host.call("GET", "host/power") == {"may_sleep": False}
        host = people.arrive(server.link, LAPTOP, clock=True).sees("New campaign")
        warning = host.page.get_by_text("Plug it in")

        def a_minute_passes():
            with host.page.expect_response("**/host/power"):
                host.page.clock.fast_forward("01:00")

        unplugged.touch()
        a_minute_passes()
        host.sees("Plug it in").tap("Carry on")
        a_minute_passes()
        expect(warning).to_have_count(0)

        unplugged.unlink()
        a_minute_passes()
        unplugged.touch()
        a_minute_passes()
        expect(warning).to_be_visible()


@pytest.mark.parametrize(("name", "notes"), [("table.test", 1), ("127.0.0.1", 0)])
def test_chrome_on_plain_http_is_told_how_to_keep_a_download(people, own_server, name, notes):
    own_server.host.call("PUT", "host/settings", {"public_url": "http://table.test/"})
    ada = own_server.new_campaign()[ADA]
    secret = ada.link_to(ada.frame()["seat"]).partition("#")[2]
    phone = people.arrive(f"http://{name}:{own_server.port}/#{secret}")
    phone.tab("Story").sees("Save your sheet and the story")
    expect(phone.view.get_by_text("choose Keep").locator("visible=true")).to_have_count(notes)
    phone.tab("Ledger").tap("Print and download").sees("The story, to keep")
    expect(phone.view.get_by_text("choose Keep")).to_have_count(notes)


def test_the_front_page_shows_that_phones_can_join(people, own_server):
    own_server.host.call("PUT", "host/lan", {"on": True})
    host = people.arrive(own_server.link).sees("Phones on this network can reach")
    host.tap("Who can reach").tap("Close it to the network").sees("Let phones join")
    expect(host.page.get_by_text("Phones on this network can reach")).to_have_count(0)


def test_a_browser_that_forgot_its_seat_is_shown_the_way_back(people, seats):
    ada = people.seat(seats[ADA])
    ada.page.evaluate("localStorage.clear()")
    ada.page.reload()
    ada.sees("Get your seat back").sees("with the Camera app")
    code = seats["Dealer"].call("GET", "invitation")["code"]
    ada.type("The code on the Dealer's screen", code).tap("Join").tap("Ada")
    people.seat(seats["Dealer"], LAPTOP).tap("Let in")
    assert ada.sees("Safety card").hand()


def test_the_bell_rings_on_an_iphone_once_a_tap_has_unlocked_it(people, seats):
    dealer, ada = seats["Dealer"], people.seat(seats[ADA])
    ada.page.add_init_script(LIKE_AN_IPHONE)
    ada.page.reload()
    dealer.do("open", who=ADA, trumps=["Hearts"])
    ada.page.wait_for_function("() => document.title.includes('Your move')")
    assert ada.page.evaluate("rings") == 0
    ada.commit_a_card().page.wait_for_function("() => !document.title.includes('Your move')")
    dealer.do("call", outcome="success").do("open", who=ADA, trumps=["Hearts"])
    ada.page.wait_for_function("() => rings === 1")


@pytest.mark.parametrize(
    "age", ["delete AbortSignal.timeout", "delete HTMLDialogElement", "CSS.supports = () => false"]
)
def test_a_browser_that_is_too_old_is_told_so(people, server, age):
    guest = people.arrive()
    guest.page.add_init_script(age)
    guest.page.goto(server.url)
    guest.sees("This browser is too old")
    assert "cannot be reached" not in guest.page.inner_text("body")
