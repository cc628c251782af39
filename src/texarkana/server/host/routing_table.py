"""The routers that this computer's default routes lead to, read from its routing table.

Asking the system which address it would send from is shorter, but under a VPN the answer is the
VPN's. The table still lists the home router then.
"""

import re
import subprocess
import sys
from ipaddress import IPv4Address
from pathlib import Path

_IP = r"\d+\.\d+\.\d+\.\d+"


def default_routers() -> list[IPv4Address]:
    """The one that the system prefers comes first. None are known if the table cannot be read."""
    try:
        if sys.platform == "win32":
            return in_windows_table(_output_of("route", "print", "-4"))
        if sys.platform == "linux":
            return in_linux_table(Path("/proc/net/route").read_text(errors="replace"))
        return in_macos_table(_output_of("netstat", "-rn", "-f", "inet"))
    except (OSError, subprocess.SubprocessError):
        return []


def in_windows_table(table: str) -> list[IPv4Address]:
    # The headings are translated, so only the numbers are read.
    rows = re.findall(rf"^ *0\.0\.0\.0 +0\.0\.0\.0 +({_IP}) +{_IP} +(\d+)", table, re.MULTILINE)
    return [IPv4Address(router) for router, _ in sorted(rows, key=lambda row: int(row[1]))]


def in_linux_table(table: str) -> list[IPv4Address]:
    rows = re.findall(r"^\S+\s+0{8}\s+(\w{8})(?:\s+\w+){3}\s+(\d+)\s+0{8}", table, re.MULTILINE)
    return [
        IPv4Address(int(router, 16).to_bytes(4, sys.byteorder))
        for router, _ in sorted(rows, key=lambda row: int(row[1]))
    ]


def in_macos_table(table: str) -> list[IPv4Address]:
    return [IPv4Address(each) for each in re.findall(rf"^default +({_IP})", table, re.MULTILINE)]


def _output_of(*command: str) -> str:
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=2)
    return done.stdout.decode("ascii", errors="replace")
