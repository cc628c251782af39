"""A small table on a stacked deck, for tests that should read like the game."""

import pytest
from msgspec.structs import replace

from tests.random_play import PREPARED
from texarkana.engine.errors import Refused
from texarkana.engine.parsing import read
from texarkana.files.scenario import Scenario, replay, take_step
from texarkana.views.frame import frame_for
from texarkana.views.records.ledger import ledger_for
from texarkana.views.records.recap import first_entry, recap

ADA = {
    "name": "Ada",
    "hand": ["9 Hearts", "2 Clubs", "3 Skulls"],
    "luck": 1,
    "coin": 1,
    "grit": 3,
    "characteristics": ["Folksy", "Diligent"],
    "flaws": ["Drinker", "Paranoid"],
    "invocations": ["Second Sight"],
    "traits": [
        {"name": "Steady", "no_bust": True},
        {"name": "Brawler", "trump": "Clubs", "modifier": 2},
        {"name": "Short Fuse", "burns": True},
    ],
    "weapons": [
        {"name": "Colt", "kind": "firearm", "damage": 3},
        {"name": "Knife", "kind": "melee", "damage": 2},
    ],
}
WREN = {
    "name": "Wren",
    "hand": ["A Horns", "K Masks"],
    "luck": 2,
    "coin": 2,
    "grit": 2,
    "weapons": [{"name": "Rifle", "kind": "firearm", "damage": 4}],
}
DECK = ["4 Spades", "J Tomes", "6 Pistols", "7 Diamonds"]
TEN_CARDS = ["9 Hearts", *(f"{rank} Horns" for rank in range(2, 11))]


class Table:
    """Ada and Wren in mid-session. Keywords are those of a scenario's [table]."""

    def __init__(self, ada=None, posse=None, **table):
        posse = posse or [ADA | (ada or {}), WREN]
        if table.get("cards") == "real":
            posse = [pc | {"hand": None, "will": len(pc["hand"])} for pc in posse]
        scenario = {"table": {"deck": DECK, "woe": 3} | table, "posse": posse}
        self.game = replay(read(scenario, Scenario)).game
        self.game.campaign = replace(self.game.campaign, prepared=PREPARED)

    @property
    def state(self):
        return self.game.state

    @property
    def ada(self):
        return self.state.pc_named("Ada")

    @property
    def wren(self):
        return self.state.pc_named("Wren")

    @property
    def step(self):
        return self.state.test and self.state.test.step

    def do(self, by, do, **fields):
        take_step(self.game, {"by": by, "do": do, **fields})
        return self

    def refuses(self, by, do, because, **fields):
        with pytest.raises(Refused, match=because):
            self.do(by, do, **fields)
        return self

    def open(self, **terms):
        return self.do("Dealer", "open", **{"who": "Ada", "trumps": ["Hearts"]} | terms)

    def play(self, card="9 Hearts", invoking=None, **terms):
        self.open(**terms)
        if invoking:
            self.do("Ada", "invoke", name=invoking)
        return self.do("Ada", "play", card=card)

    def call(self, outcome):
        return self.do("Dealer", "call", outcome=outcome)

    def win(self, invoking=None, **terms):
        return self.play(invoking=invoking, **terms).call("success")

    def lose(self, invoking=None, **terms):
        return self.play(invoking=invoking, **terms).call("failure")

    def tool(self, do, **fields):
        return self.do("Dealer", do, reason="the book says so", **fields)

    def next_session(self, **fields):
        return self.do("Dealer", "end_session").do("Dealer", "start_session", **fields)

    def frame(self, name):
        return frame_for(self.game.campaign, self.state.seat_named(name))

    def log(self, name="Spectator"):
        return [line.text for line in self.frame(name).log.lines]

    def orders(self, name="Dealer"):
        return [line for order in self.frame(name).orders for line in order.lines]

    def questions(self):
        return [question.text for question in self.frame("Dealer").questions]

    def reply(self, label):
        replies = (each for asked in self.frame("Dealer").questions for each in asked.replies)
        self.game.do("Dealer", next(each.command for each in replies if each.label == label))
        return self

    def recap(self):
        campaign = self.game.campaign
        return recap(self.game.entries[first_entry(campaign, 1) - 1 :], campaign)

    def ledger(self, name="Spectator"):
        return ledger_for(self.state, self.state.seat_named(name))
