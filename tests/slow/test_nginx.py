"""Behind nginx under a sub-path, with the very configuration that the manual gives."""

import re
import shutil
import socket
import subprocess
import time
from types import SimpleNamespace

import httpx
import pytest

from tests.browser.people import LAPTOP
from tests.browser.test_faults import JSQR, READ_QR
from tests.browser.wagers import play_the_four_wagers
from tests.running import ADA, ROOT, Server

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
CONFIG = """daemon off; master_process off; pid {folder}/pid; events {{}}
http {{ access_log {folder}/access.log; {temporary}
    server {{ listen 127.0.0.1:{port}; {location} }} }}"""


@pytest.fixture(params=["with WebSockets", "without"])
def proxied(request, tmp_path):
    if not NGINX:
        pytest.skip("nginx is not installed.")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    public = f"http://table.test:{port}/games/tex/"
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    location = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    if request.param == "without":
        location = re.sub(r".*(Upgrade|Connection).*\n", "", location)
    with Server(tmp_path / "data", "--public-url", public) as server:
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        config = CONFIG.format(
            folder=tmp_path,
            port=port,
            temporary=" ".join(f"{kind}_temp_path {tmp_path}/{kind};" for kind in kinds),
            location=location.replace("8117", str(server.port)),
        )
        (tmp_path / "nginx.conf").write_text(config)
        with subprocess.Popen([NGINX, "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as nginx:
            try:
                for _ in range(200):
                    if (tmp_path / "pid").exists():
                        break
                    time.sleep(0.05)
                yield SimpleNamespace(
                    server=server,
                    public=public,
                    link=f"{public}#host={server.host.token}",
                    direct=f"http://127.0.0.1:{port}/games/tex/",
                    sockets=request.param != "without",
                    log=tmp_path / "access.log",
                )
            finally:
                nginx.terminate()


def test_pages_links_the_qr_code_and_play(people, proxied):
    play_the_four_wagers(people, proxied)
    host = people.arrive(proxied.link, LAPTOP).tap("Dry Gulch").tab("Seats")
    host.sees("José Ybarra Here")
    host.tap("Invite the players").page.evaluate(JSQR.read_text(encoding="utf-8"))
    host.page.locator(".qr").wait_for()
    invitation = host.page.evaluate(READ_QR)
    assert invitation.startswith(f"{proxied.public}#join=")
    people.arrive(invitation).sees("Who are you playing?")
    for context in people.contexts:
        context.close()
    logged = proxied.log.read_text()
    assert ('/api/live HTTP/1.1" 101' in logged) == proxied.sockets
    assert not re.search(r"[0-9a-f]{40}", logged), "a secret reached the proxy's log"


def test_the_proxy_makes_nobody_a_host_and_the_checks_still_hold(proxied):
    token = proxied.server.new_campaign()[ADA].token

    def status(method, path, **headers):
        return httpx.request(
            method, proxied.direct + path, headers=headers, trust_env=False
        ).status_code

    seat = {"Authorization": f"Bearer {token}", "Host": "table.test"}
    assert status("GET", "api/frame", **seat) == 200
    assert status("GET", "api/frame", **seat | {"Origin": proxied.public.split("/games")[0]}) == 200
    assert status("GET", "api/frame", **seat | {"Origin": "http://other.test"}) == 403
    assert status("GET", "api/frame", **seat | {"Host": "other.test"}) == 403
    assert status("GET", f"api/frame?token={token}") == 401
    for forwarded in ({}, {"X-Forwarded-For": "127.0.0.1", "X-Real-IP": "127.0.0.1"}):
        assert status("GET", "api/host", **forwarded) == 401
        assert status("POST", "api/campaigns", **forwarded) == 401
