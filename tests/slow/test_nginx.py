"""Playing in a browser behind nginx, with and without WebSockets."""

import re

import pytest

from tests.browser.people import LAPTOP
from tests.browser.test_faults import JSQR, READ_QR
from tests.browser.wagers import play_as_a_trial
from tests.slow.nginx import Proxied


@pytest.mark.parametrize("sockets", [True, False], ids=["with WebSockets", "without"])
def test_pages_links_the_qr_code_and_play(people, tmp_path, sockets):
    with Proxied(tmp_path, sockets=sockets) as server:
        play_as_a_trial(people, server)
        host = people.arrive(server.link, LAPTOP).tap("Dry Gulch").tab("Tools")
        host.sees("José Ybarra Here")
        host.tap("Invite the players").page.evaluate(JSQR.read_text(encoding="utf-8"))
        host.page.locator(".qr").wait_for()
        invitation = host.page.evaluate(READ_QR)
        assert invitation.startswith(f"{server.public}#join=")
        people.arrive(invitation).sees("Who are you playing?")
        for context in people.contexts:
            context.close()
    logged = server.log.read_text()
    assert ('/api/page HTTP/1.1" 101' in logged) == sockets
    assert not re.search(r"[0-9a-f]{40}", logged), "a secret reached the proxy's log"
