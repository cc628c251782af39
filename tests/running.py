"""A real `texarkana serve` in a process of its own, and clients for its seats."""

import json
import re
import secrets
import signal
import subprocess
import sys
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path
from socket import create_server

import httpx
from typer.testing import CliRunner
from websockets.sync.client import connect

from tests.forking import CAN_FORK, Forked
from tests.lengths import times
from texarkana.cli.app import app

ROOT = Path(__file__).parent.parent
POSSE = ROOT / "examples" / "posse.toml"
DATA = ROOT / "src" / "texarkana" / "files" / "data"
TEXARKANA = [sys.executable, "-m", "texarkana"]
_BEFORE_THE_SERVER_HANGS_UP = httpx.Limits(keepalive_expiry=2)
ADA, JOSE, WREN = "Ada Merritt", "José Ybarra", "Wren O'Malley"


def launch(arguments, program, *, merged, **options):
    """A test that needs a new interpreter, as for another order of sets, names its `program`."""
    arguments = list(map(str, arguments))
    if times(CAN_FORK, False) and not program and not options:
        return Forked(arguments, merged=merged)
    errors = subprocess.STDOUT if merged else subprocess.PIPE
    command = [*(program or TEXARKANA), *arguments]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=errors, encoding="utf-8", **options
    )


def run(*arguments, program=None, **options):
    process = launch(arguments, program, merged=False, **options)
    try:
        output, errors = process.communicate(timeout=60)
    finally:
        process.send_signal(signal.SIGTERM)
    return subprocess.CompletedProcess(arguments, process.returncode, output, errors)


def unused_port():
    """Below those that the system hands out, which a connection could take during a restart."""
    while True:
        port = 20_000 + secrets.randbelow(12_000)
        with suppress(OSError), create_server(("", port)):
            return port


class Server:
    def __init__(self, data, *flags, program=None, **options):
        self.data, self.flags, self.program, self.options = data, flags, program, options
        self.port = unused_port()
        # It speaks plain HTTP, and loading certificates takes longer than many a test.
        self.http = httpx.Client(
            trust_env=False, verify=False, timeout=20, limits=_BEFORE_THE_SERVER_HANGS_UP
        )
        self.start()

    def command(self):
        return ["serve", "--port", self.port, "--data", self.data, *self.flags]

    def start(self):
        self.process = launch(self.command(), self.program, merged=True, **self.options)
        self.greeting = ""
        while "Ctrl+C" not in self.greeting:
            line = self.process.stdout.readline()
            assert line, f"the server did not start: {self.greeting}"
            self.greeting += line
        link = re.search(r"(http://\S+:(\d+)/)#host=(\w+)\S*", self.greeting)
        self.link, self.url, self.port = link[0], link[1], int(link[2])
        self.host = Client(self, link[3])
        self.stranger = Client(self, "")

    def stop(self, how=signal.SIGTERM):
        """Returns all that it printed after its greeting."""
        self.process.send_signal(how)
        return self.process.communicate(timeout=20)[0]

    def crash_and_restart(self):
        assert self.stop(signal.SIGKILL) == ""
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()
        if self.process.returncode is None:
            assert self.stop() == "", "a server that is well prints nothing more"

    def new_campaign(self, *flags, posse=POSSE):
        """Clients for the seats of a campaign made by `texarkana new`, by name."""
        arguments = ["new", "Trial", "--posse", str(posse), "--data", str(self.data), "--json"]
        arguments += map(str, flags)
        made = json.loads(CliRunner().invoke(app, arguments).stdout)
        return {name: Client(self, token, made["id"]) for name, token in made["seats"].items()}


class Client:
    def __init__(self, server, token, campaign=None):
        self.server, self.token, self.campaign = server, token, campaign

    def request(self, method, path, body=None, headers=None, **options):
        headers = (headers or {}) | (
            {"Authorization": f"Bearer {self.token}"} if self.token else {}
        )
        url = f"{self.server.url}api/{path}"
        return self.server.http.request(method, url, json=body, headers=headers, **options)

    def call(self, method, path, body=None, **options):
        response = self.request(method, path, body, **options)
        assert response.status_code == 200, response.text
        return response.json()

    def frame(self):
        return self.call("GET", "frame")

    def send(self, do, **fields):
        return self.request("POST", "commands", {"id": uuid.uuid4().hex, "do": do, **fields})

    def do(self, do, **fields):
        response = self.send(do, **fields)
        assert response.status_code == 200, response.text
        return self

    def play_any_card(self):
        return self.do("play", card=self.frame()["hand"][0])

    def put(self, kind, id_, **body):
        return self.write_over(f"documents/{kind}/{id_}", body)

    def write_over(self, path, body):
        revision = "".join(each["revision"] for each in self.call("GET", path))
        return self.call("PUT", path, {"body": body, "revision": revision})

    def note(self, text):
        return self.write_over("documents/notes/only", text)

    def notes(self):
        return "".join(each["body"] for each in self.call("GET", "documents/notes"))

    def npcs(self):
        """Each with all the harm that they have taken."""
        harm = {e["id"]: e.get("harm") for e in self.call("GET", "story/contents")["parts"]}
        return [each["body"] | harm[each["id"]] for each in self.call("GET", "documents/npcs")]

    def link_to(self, seat):
        return self.call("POST", "links", {"seat": seat})[0]["link"]

    def use(self, link):
        seated = self.server.stranger.call("POST", "links/use", {"secret": link.split("=")[1]})
        return Client(self.server, seated["token"], seated["campaign"])

    @contextmanager
    def socket(self, path="live", **options):
        address = self.server.url.replace("http", "ws") + f"api/{path}"
        with connect(address, proxy=None, **options) as socket:
            socket.send(self.token)
            yield socket
