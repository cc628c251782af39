"""The shapes of requests and replies about the host, and about reaching this computer."""

from typing import Literal

from msgspec import Struct

from texarkana.server.tables.messages import Body
from texarkana.store.settings import HostSettings


class FrontDoor(Struct):
    host: bool
    may_create: bool
    reachable: bool
    """Can another device come to a table here?"""


class HostView(Struct):
    settings: HostSettings
    lan: bool


class HostKey(Struct):
    key: str


class Warnings(Struct):
    """Of damage to the data, and of a backup that failed."""

    sentences: list[str]


class Power(Struct):
    may_sleep: bool
    """Whether the computer is in a state in which it cannot be kept awake."""


class TunnelStatus(Struct, frozen=True):
    state: Literal["off", "starting", "on", "reconnecting", "failed"]
    address: str = ""
    problem: str = ""


class Switch(Body):
    on: bool


class SharedLink(Struct):
    """One address at which the table can be reached."""

    address: str
    link: str
    qr: str | None
    """An SVG image as a data URL. None if only the server's own computer can use the link."""
    public: bool = False
    """Whether it is for friends far away."""


class Invitation(Struct):
    ways: list[SharedLink]
    code: str
