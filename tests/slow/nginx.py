"""A server behind nginx under a sub-path, with the very configuration that the manual gives."""

import re
import shutil
import socket
import subprocess
import time

import pytest

from tests.running import ROOT, Server

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
CONFIG = """daemon off; master_process off; pid {folder}/pid; events {{}}
http {{ access_log {folder}/access.log; {temporary}
    server {{ listen 127.0.0.1:{port}; {location} }} }}"""


class Proxied(Server):
    """Its clients all go through nginx. Browsers use `public`, which names the same port."""

    def __init__(self, folder, *, sockets=True):
        if not NGINX:
            pytest.skip("nginx is not installed.")
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.front_port = probe.getsockname()[1]
        self.public = f"http://table.test:{self.front_port}/games/tex/"
        self.log = folder / "access.log"
        super().__init__(folder / "data", "--public-url", self.public)
        self.nginx = self._start_nginx(folder, sockets)

    def start(self):
        super().start()
        self.url = f"http://127.0.0.1:{self.front_port}/games/tex/"
        self.link = f"{self.public}#host={self.host.token}"

    def _start_nginx(self, folder, sockets):
        manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
        location = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
        if not sockets:
            location = re.sub(r".*(Upgrade|Connection).*\n", "", location)
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        config = CONFIG.format(
            folder=folder,
            port=self.front_port,
            temporary=" ".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds),
            location=location.replace("8117", str(self.port)),
        )
        (folder / "nginx.conf").write_text(config)
        nginx = subprocess.Popen([NGINX, "-e", "stderr", "-c", folder / "nginx.conf"])
        while nginx.poll() is None and not (folder / "pid").exists():
            time.sleep(0.02)
        return nginx

    def __exit__(self, *_):
        self.nginx.terminate()
        self.nginx.wait()
        super().__exit__()
