"""A stand-in for `cloudflared`, on loopback. Run as a program, it is that stand-in."""

import argparse
import json
import os
import shlex
import signal
import sys
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

NAME = "dusty-trail-west-of-town-and-beyond.trycloudflare.com"
ADDRESS = f"https://{NAME}/"
LAST_WORDS = "ERR no more connections active and exiting"
FORGOTTEN = 'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found"'
# The stand-in's name is never looked up, so this Texarkana does not wait for DNS.
WITHOUT_THE_WAIT = [
    sys.executable,
    "-c",
    "from texarkana.server.host import tunnel; tunnel.SECONDS_FOR_DNS = 0\n"
    "from texarkana.cli.app import main; main()",
]


class StandIn:
    """A server started with `env` finds this and no real one, once it is installed."""

    def __init__(self, folder):
        self.folder = folder
        self.env = os.environ | {"PATH": str(folder)}

    def install(self):
        command = shlex.join([sys.executable, __file__, str(self.folder)])
        (self.folder / "cloudflared").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (self.folder / "cloudflared").chmod(0o755)
        return self

    def connect(self):
        (self.folder / "forgotten").unlink(missing_ok=True)
        (self.folder / "connected").touch()

    def disconnect(self):
        (self.folder / "connected").unlink()

    def block_udp(self):
        (self.folder / "no-udp").touch()

    def give_no_name(self):
        (self.folder / "no-name").touch()

    def forget(self):
        """Until it is connected again, it is refused at each try, and keeps running."""
        (self.folder / "forgotten").touch()
        (self.folder / "connected").unlink(missing_ok=True)

    def starts(self):
        """The process id and target of each time that it has run and been asked how it is."""
        return [json.loads(each.read_text()) for each in self.folder.glob("*.asked")]

    def die(self):
        [start] = self.starts()
        os.kill(start["pid"], signal.SIGUSR1)

    def is_running(self):
        [start] = self.starts()
        try:
            os.kill(start["pid"], 0)
        except ProcessLookupError:
            return False
        return True


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("command", choices=["tunnel"])
    for option in ("--config", "--url", "--metrics"):
        parser.add_argument(option, required=True)
    parser.add_argument("--protocol", choices=["auto", "http2", "quic"], default="quic")
    given = parser.parse_args()
    assert Path(given.config).exists()

    class Status(BaseHTTPRequestHandler):
        def do_GET(self):
            note = given.folder / str(os.getpid())
            note.write_text(json.dumps({"pid": os.getpid(), "url": given.url}))
            note.replace(note.with_suffix(".asked"))
            # As with the real one, the name is known before anything answers to it.
            ready = self.path == "/quicktunnel" or tries_to_connect()
            self.send_response(200 if ready else 503)
            self.end_headers()
            self.wfile.write(json.dumps({"hostname": "" if has("no-name") else NAME}).encode())

    def has(sign):
        return (given.folder / sign).exists()

    def tries_to_connect():
        (given.folder / "looks").touch()
        if has("connected"):
            return given.protocol == "http2" or not has("no-udp")
        if has("forgotten"):
            print(FORGOTTEN, file=sys.stderr, flush=True)
        return False

    def die(*_):
        print(LAST_WORDS, file=sys.stderr, flush=True)
        os._exit(1)

    signal.signal(signal.SIGUSR1, die)
    host, port = given.metrics.split(":")
    assert host == "127.0.0.1"
    HTTPServer((host, int(port)), Status).serve_forever()


if __name__ == "__main__":
    main()
