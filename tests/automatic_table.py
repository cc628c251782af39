"""A table with the automatic Dealer, at which a test says who wins, or plays at random."""

from random import Random

from benchmarks import evenings
from tests.adventures import TOLL_BRIDGE, adventure_in
from texarkana.engine.audit import impossibility_in
from texarkana.engine.model import commands as c
from texarkana.engine.model.sheet import Character, Trait, Weapon
from texarkana.files.adventures.adventure import our_adventure
from texarkana.views.frame import frame_for

CHIPS = {"will": 6, "grit": 4, "coin": 2, "luck": 2}
ADA = Character(
    "Ada",
    motivation="To get over",
    characteristics=("Folksy",),
    flaws=("Drinker", "Paranoid", "Vain"),
    traits=(Trait("Brawler", modifier=2),),
    weapons=(Weapon("Colt", "firearm", 3),),
    **CHIPS,
)
BO, CY = (Character(name, characteristics=("Calm",), **CHIPS) for name in ("Bo", "Cy"))
_BEYOND_ANY_CARD = 50


class Table(evenings.Table):
    """It begins in the first scene."""

    def __init__(self, *posse, text=TOLL_BRIDGE, seed=0):
        super().__init__(posse, adventure_in(text), seed)
        self.pick(posse[0].name, "Begin")

    @property
    def state(self):
        return self.game.state

    @property
    def scene(self):
        return self.frame("Spectator").scene

    def pc(self, name):
        return self.state.pc_named(name)

    def facts(self, kind):
        return facts_in(self.game, kind)

    def whole_frame(self, name):
        return frame_for(self.game.campaign, self.state.seat_named(name))

    def options(self, name):
        return [each.option for each in self.frame(name).offers if isinstance(each, c.Pick)]

    def pick(self, name, *labels, **fields):
        for label in labels:
            self.do(name, c.Pick(label, **fields))
        return self

    def settle(self, invoking="", **won):
        """Plays out the open test or round. Each keyword is a PC, and says whether they win."""
        for name, wins in won.items():
            self.state.test_of(self.pc(name).id).difficulty = _BEYOND_ANY_CARD * (-1 if wins else 1)
        for name in won:
            if invoking:
                self.do(name, c.Invoke(invoking))
            self.do(name, c.Play(self.pc(name).hand[0]))
        while self.state.test and self.state.test.step != "play":
            name = self.state.name_of(self.state.test.pc)
            offers = self.frame(name).offers
            self.do(name, next(e for e in offers if isinstance(e, c.Stand | c.Draw | c.Burn)))
        return self


def facts_in(game, kind):
    return [fact for entry in game.entries for fact in entry.facts if isinstance(fact, kind)]


def play_at_random(table, *, meddling, player=evenings.at_random):
    """To the evening's end. `meddling` is the chance that any PC then sends any other offer."""
    rng = Random(table.chance.random())
    for _ in table.evening(player):
        assert impossibility_in(table.game.state) is None
        if table.game.state.in_session and rng.random() < meddling:
            pc = rng.choice(list(table.game.state.posse.values()))
            offers = frame_for(table.game.campaign, pc.id).offers
            kind = rng.choice(list(dict.fromkeys(map(type, offers))))
            table.do(pc.name, rng.choice([each for each in offers if type(each) is kind]))
            assert impossibility_in(table.game.state) is None
            if not table.game.state.in_session:
                break
    return table


def an_evening_of_ours(seed):
    """For one to six players. In every other one, they also skip, leave and take moves back."""
    ours = our_adventure().adventure
    table = evenings.Table(evenings.posses(1 + seed // 2 % 6, seed), ours, seed)
    play_at_random(table, meddling=0.15 * (seed % 2))
    assert ours.scene_called(table.frame("Spectator").scene).ending
    return table
