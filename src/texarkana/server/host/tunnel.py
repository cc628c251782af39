"""Playing over the internet through a quick tunnel, whose address is new at each start."""

import logging
import threading
import time

from texarkana.server.host import cloudflared
from texarkana.server.http.host_messages import TunnelStatus

SECONDS_TO_CONNECT = 60
# A new name reaches DNS late, and a resolver that is asked too soon remembers the miss for half an
# hour. Looking it up to see would cause that very miss, so we only wait.
SECONDS_FOR_DNS = 30
_SECONDS_BETWEEN_LOOKS = 0.5
_UNREACHABLE = "Cloudflare could not be reached. Check this computer's internet connection."
_BLOCKED = (
    "Cloudflare gave an address, but the link did not connect. A firewall or this network may"
    " block port 7844. Try another network, such as a phone's hotspot."
)
_FORGOTTEN = "Cloudflare has ended the internet link, and its address will not work again."
_log = logging.getLogger("texarkana")


class Tunnel:
    """A thread of its own runs the program and keeps `status` true."""

    def __init__(self) -> None:
        self.status = TunnelStatus("off")
        self._lock = threading.Lock()
        self._closing = threading.Event()
        self._thread: threading.Thread | None = None

    def open(self, to: str) -> None:
        """Returns before it is ready. `to` is the server's own address.

        A link that is trying to reconnect is given up for a new one.
        """
        with self._lock:
            if self.status.state in ("starting", "on"):
                return
            program = cloudflared.find()
            self._end_the_program()
            self.status = TunnelStatus("starting")
            self._closing.clear()
            self._thread = threading.Thread(target=self._run, args=[program, to.rstrip("/")])
            self._thread.start()

    def close(self) -> None:
        """Returns once the program has ended."""
        with self._lock:
            self._end_the_program()
            self.status = TunnelStatus("off")

    def _end_the_program(self) -> None:
        self._closing.set()
        if self._thread:
            self._thread.join()

    def _run(self, program: str, to: str) -> None:
        try:
            with cloudflared.quick_tunnel(program, to) as running:
                problem = self._watch(running)
        except OSError as error:
            problem = f"cloudflared could not be run ({error.strerror})."
        if problem:
            _log.error(problem)
            self.status = TunnelStatus("failed", problem=problem)

    def _watch(self, running: cloudflared.Running) -> str | None:
        """Returns what went wrong, or nothing if it was closed."""
        started_at = time.monotonic()
        connected_at: float | None = None
        while not self._closing.wait(_SECONDS_BETWEEN_LOOKS):
            if running.process.poll() is not None:
                said = running.last_words()
                return "The internet link has stopped." + (said and f" cloudflared said: {said}")
            if address := running.address():
                connected_at = connected_at or time.monotonic()
                if time.monotonic() >= connected_at + SECONDS_FOR_DNS:
                    self.status = TunnelStatus("on", address)
            elif self.status.address:
                if running.is_forgotten():
                    return _FORGOTTEN
                # It reconnects by itself, and a new start would cost every player their seat.
                self.status = TunnelStatus("reconnecting", self.status.address)
            elif time.monotonic() > started_at + SECONDS_TO_CONNECT:
                return _BLOCKED if running.name() and not connected_at else _UNREACHABLE
        return None
