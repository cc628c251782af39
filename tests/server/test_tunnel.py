"""Play over the internet. The tunnel's name is only ever put in headers, and never looked up."""

import math
import os
import signal
from contextlib import closing

import pytest

from tests.cloudflared import ADDRESS, LAST_WORDS, NAME, WITHOUT_THE_WAIT, StandIn
from tests.running import Server
from tests.waiting import eventually
from texarkana.server.host import cloudflared, tunnel

THROUGH_IT = {"Host": NAME, "Origin": f"https://{NAME}"}


@pytest.fixture
def stand_in(tmp_path):
    return StandIn(tmp_path).install()


@pytest.fixture
def server(tmp_path, stand_in):
    with Server(tmp_path / "data", program=WITHOUT_THE_WAIT, env=stand_in.env) as running:
        yield running


@pytest.fixture
def link(stand_in, monkeypatch):
    """A tunnel with no server, whose waits a test can change."""
    monkeypatch.setenv("PATH", stand_in.env["PATH"])
    with closing(tunnel.Tunnel()) as unopened:
        yield unopened


def wait_for_a_whole_look_at(stand_in):
    looks = stand_in.folder / "looks"
    for _ in range(2):
        looks.unlink(missing_ok=True)
        eventually(looks.exists)


def switch(server, on):
    return server.host.call("PUT", "host/tunnel", {"on": on})


def reaches(server, state):
    eventually(lambda: server.host.call("GET", "host/tunnel")["state"] == state)
    return server.host.call("GET", "host/tunnel")


def lets_it_in(server):
    return server.stranger.request("GET", "front-door", headers=THROUGH_IT).status_code == 200


def test_its_address_is_used_once_it_is_ready_and_until_it_is_closed(server, stand_in):
    dealer = server.new_campaign()["Dealer"]
    switch(server, True)
    [start] = eventually(stand_in.starts)
    assert start["url"] == f"http://127.0.0.1:{server.port}"
    assert (switch(server, True)["state"], lets_it_in(server)) == ("starting", False)

    stand_in.connect()
    assert (reaches(server, "on")["address"], lets_it_in(server)) == (ADDRESS, True)
    [way] = dealer.call("GET", "invitation", headers=THROUGH_IT)["ways"]
    assert way["link"].startswith(f"{ADDRESS}#join=")
    assert server.stranger.request("GET", "host", headers=THROUGH_IT).status_code == 401

    assert switch(server, False)["state"] == "off"
    assert (stand_in.is_running(), lets_it_in(server)) == (False, False)
    assert dealer.call("GET", "invitation")["ways"][0]["address"] == server.url


def test_it_keeps_its_address_through_a_dropped_connection(server, stand_in):
    stand_in.connect()
    switch(server, True)
    reaches(server, "on")
    stand_in.disconnect()
    assert reaches(server, "reconnecting")["address"] == ADDRESS
    stand_in.connect()
    assert (reaches(server, "on")["address"], len(stand_in.starts())) == (ADDRESS, 1)


def test_its_death_is_reported_and_it_can_be_opened_again(server, stand_in):
    stand_in.connect()
    switch(server, True)
    reaches(server, "on")
    stand_in.die()
    problem = f"The internet link has stopped. cloudflared said: {LAST_WORDS}"
    assert (reaches(server, "failed")["problem"], lets_it_in(server)) == (problem, False)
    switch(server, True)
    reaches(server, "on")
    assert server.stop() == f"{problem}\n"


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_it_stops_with_the_server_and_is_not_saved(server, stand_in, how):
    stand_in.connect()
    switch(server, True)
    reaches(server, "on")
    server.host.call("PUT", "host/settings", server.host.call("GET", "host")["settings"])
    assert (server.stop(how).strip(), stand_in.is_running()) == ("", False)
    server.start()
    assert (server.host.call("GET", "host")["settings"], lets_it_in(server)) == ({}, False)


def test_a_pasted_quick_tunnel_is_used_and_not_saved(server):
    server.host.call("PUT", "host/settings", {"public_url": ADDRESS, "anyone_creates": True})
    assert lets_it_in(server)
    server.crash_and_restart()
    assert server.host.call("GET", "host")["settings"] == {"anyone_creates": True}


def test_only_the_host_can_open_it_or_ask_about_it(server):
    dealer = server.new_campaign()["Dealer"]
    assert dealer.request("PUT", "host/tunnel", {"on": True}).status_code == 401
    assert dealer.request("GET", "host/tunnel").status_code == 401


def test_it_connects_where_udp_is_blocked(server, stand_in):
    stand_in.block_udp()
    stand_in.connect()
    switch(server, True)
    assert reaches(server, "on")["address"] == ADDRESS


def test_one_that_cloudflare_has_forgotten_is_ended(server, stand_in):
    stand_in.connect()
    switch(server, True)
    reaches(server, "on")
    stand_in.forget()
    assert "will not work again" in reaches(server, "failed")["problem"]
    assert (stand_in.is_running(), lets_it_in(server)) == (False, False)
    assert "Cloudflare has ended" in server.stop()


def test_a_refusal_from_before_it_connected_does_not_end_it(server, stand_in):
    stand_in.forget()
    switch(server, True)
    wait_for_a_whole_look_at(stand_in)
    stand_in.connect()
    reaches(server, "on")
    stand_in.disconnect()
    assert reaches(server, "reconnecting")["address"] == ADDRESS


def test_one_that_is_reconnecting_can_be_given_up_for_a_new_one(server, stand_in):
    stand_in.connect()
    switch(server, True)
    reaches(server, "on")
    assert switch(server, True)["state"] == "on"
    stand_in.disconnect()
    reaches(server, "reconnecting")
    [old] = stand_in.starts()
    assert switch(server, True)["state"] == "starting"
    with pytest.raises(ProcessLookupError):
        os.kill(old["pid"], 0)
    stand_in.connect()
    reaches(server, "on")


def test_its_address_is_held_back_until_dns_has_had_time(link, stand_in, monkeypatch):
    monkeypatch.setattr(tunnel, "SECONDS_FOR_DNS", math.inf)
    stand_in.connect()
    link.open("http://127.0.0.1:1/")
    wait_for_a_whole_look_at(stand_in)
    assert (link.status.state, link.status.address) == ("starting", "")
    monkeypatch.setattr(tunnel, "SECONDS_FOR_DNS", 0)
    assert eventually(lambda: link.status.address) == ADDRESS


@pytest.mark.parametrize(("named", "advice"), [(True, "port 7844"), (False, "internet connection")])
def test_it_gives_up_on_one_that_never_connects(link, stand_in, monkeypatch, named, advice):
    if not named:
        stand_in.give_no_name()
    link.open("http://127.0.0.1:1/")
    eventually(stand_in.starts)
    monkeypatch.setattr(tunnel, "SECONDS_TO_CONNECT", 0)
    assert advice in eventually(lambda: link.status.problem)


@pytest.mark.parametrize(
    ("system", "advice"),
    [("win32", "winget install"), ("darwin", "brew install"), ("linux", "pkg.cloudflare.com")],
)
def test_without_the_program_it_says_how_to_install_it(system, advice, monkeypatch):
    monkeypatch.setattr(cloudflared.shutil, "which", lambda *_, **__: None)
    monkeypatch.setattr(cloudflared.sys, "platform", system)
    with pytest.raises(cloudflared.Refused, match=advice):
        cloudflared.find()
