"""Keeping the computer from idling to sleep, which would drop every player."""

import ctypes
import sys
import threading

from wakepy import keep

_POWER_STATUS_BYTES = 12


class KeepAwake:
    """The screen may still turn off, and closing a laptop's lid still puts it to sleep."""

    def __init__(self) -> None:
        self._released: threading.Event | None = None

    def set(self, wanted: bool) -> None:
        if wanted and not self._released:
            self._released = threading.Event()
            # Asking a Linux desktop can take seconds, and play must not wait for it.
            threading.Thread(target=_stay_awake_until, args=[self._released]).start()
        elif self._released and not wanted:
            self._released.set()
            self._released = None

    def close(self) -> None:
        self.set(False)


def may_sleep_anyway() -> bool:
    """On battery, Windows' Modern Standby drops our request soon after its own sleep timeout."""
    if sys.platform == "win32":
        # The first byte of a SYSTEM_POWER_STATUS is 0 on battery.
        status = (ctypes.c_ubyte * _POWER_STATUS_BYTES)()
        return bool(ctypes.windll.kernel32.GetSystemPowerStatus(status)) and status[0] == 0
    return False


def _stay_awake_until(released: threading.Event) -> None:
    # A server with no desktop has nothing to ask, and does not sleep.
    with keep.running(on_fail="pass"):
        released.wait()
