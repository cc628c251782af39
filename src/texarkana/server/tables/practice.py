"""The practice game: a short adventure for the automatic Dealer, on a stacked deck."""

from importlib.resources import files

from texarkana.engine.chance import Chance, Shuffler, Stacked
from texarkana.engine.game import Game, new_campaign
from texarkana.engine.model.cards import read_card
from texarkana.engine.model.settings import Settings
from texarkana.files.adventures.adventure import AdventureFile, read_adventure
from texarkana.files.lists.posse import ready_made_posse

_PC = "José Ybarra"
# A hand, and then low cards: good choices mostly win, and poor ones can still lose.
_DECK = (
    *("J Hearts", "K Horns", "9 Hearts", "3 Clubs", "6 Skulls"),
    *("3 Spades", "4 Tomes", "5 Masks", "7 Diamonds", "6 Pistols", "4 Clubs"),
    *("5 Spades", "6 Tomes", "7 Masks", "3 Diamonds", "5 Pistols", "4 Horns"),
)


def adventure() -> AdventureFile:
    """Each scene's notes are the advice that the player is given in it."""
    return read_adventure((files("texarkana.files") / "data" / "practice.toml").read_bytes())


def game() -> Game:
    posse = (pc for pc in ready_made_posse() if pc.name == _PC)
    return new_campaign(posse, Settings(dealer="automatic"))


def deck() -> Chance:
    return Stacked([*map(read_card, _DECK)], Shuffler())
