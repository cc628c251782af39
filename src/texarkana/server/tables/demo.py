"""A game in the first scene of our adventure, with a wager waiting to be made."""

from msgspec.structs import asdict

from texarkana.engine.chance import Stacked
from texarkana.engine.game import Game, new_campaign
from texarkana.engine.model import commands as c
from texarkana.engine.model.cards import HEARTS, read_card
from texarkana.engine.model.story import Adventure
from texarkana.files.lists.posse import ready_made_posse

PLAYER = "José Ybarra"
_JOSES_HAND = ("Q Hearts", "7 Horns", "10 Clubs", "4 Tomes", "8 Skulls")
_WRENS_CARD = "5 Masks"


def game() -> Game:
    """As far as the deal. The rest needs the adventure, so it is played at the table."""
    ada, jose, wren, *_ = ready_made_posse()
    played = new_campaign([jose, wren, ada])
    top = [read_card(card) for card in (*_JOSES_HAND, _WRENS_CARD)]
    played.do("Dealer", c.StartSession(), Stacked(top, played.chance))
    return played


def opening_moves(adventure: Adventure) -> list[tuple[str, c.Command]]:
    scene, wren = adventure.scenes[0], ready_made_posse()[2].name
    [temptation] = [each for each in scene.temptations if "Belligerent" in each.flaws]
    [test] = [each for each in scene.tests if each.trumps == (HEARTS,)]
    return [
        ("Dealer", c.SetScene(scene.title)),
        ("Dealer", c.Show(scene.handouts[0])),
        ("Dealer", c.Tempt(wren, "Belligerent", lure=temptation.lure)),
        (wren, c.Play(read_card(_WRENS_CARD))),
        ("Dealer", c.Call("failure")),
        ("Dealer", c.Tell(temptation.consequence, part="consequence")),
        ("Dealer", c.Open(PLAYER, **asdict(test))),
    ]
