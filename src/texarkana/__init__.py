"""Texarkana, the card-based western horror RPG, as a library. docs/library.md has examples.

The names below are stable. The modules under this package are not, and may change in any release.
"""

from texarkana.engine.errors import Malformed, Refused, TexarkanaError
from texarkana.engine.frames.views import GameFrame as Frame
from texarkana.engine.odds import Chances
from texarkana.engine.sheet import Character
from texarkana.library import Game, odds, read_posse

__all__ = [
    "Chances",
    "Character",
    "Frame",
    "Game",
    "Malformed",
    "Refused",
    "TexarkanaError",
    "odds",
    "read_posse",
]
