"""A bot that knows no rule: it plays whatever a seat is offered, and fills in forms at random."""

import random

from msgspec.structs import replace

from texarkana.engine.chance import Shuffler
from texarkana.engine.decide import objection
from texarkana.engine.game import Game
from texarkana.engine.model import commands as c
from texarkana.engine.model.cards import SUITS
from texarkana.engine.model.fight import Foe
from texarkana.engine.model.npc import Npc
from texarkana.engine.model.paths import Passage
from texarkana.engine.model.prepared import Prepared
from texarkana.engine.model.progress import Pickable
from texarkana.engine.model.seats import DEALER
from texarkana.engine.model.sheet import blank_character
from texarkana.engine.model.story import Cover, Handout, Scene
from texarkana.files.lists.posse import ready_made_posse
from texarkana.views.offers import offers_for

# Tests should fill most of a game, so that rare steps come up.
WEIGHTS = {
    **dict.fromkeys([c.Open, c.Invoke, c.Play, c.Proceed, c.Flip, c.Peek, c.Keep, c.Burn], 30),
    **dict.fromkeys([c.Forfeit, c.Choose, c.DealHarm, c.StartSession, c.Settle], 30),
    **dict.fromkeys([c.Call, c.Stand, c.Draw, c.MoveOn], 10),
    **dict.fromkeys([c.EndCampaign, c.Seal], 40),
    c.WriteEpilogue: 100,
    **dict.fromkeys([c.Present, c.Pick, c.DealIn], 12),
    **dict.fromkeys([c.Follow, c.Retract], 4),
    **dict.fromkeys([c.PointOut, c.OfferHelp, c.Amend, c.Decline], 3),
    **dict.fromkeys([c.Tempt, c.Again, c.Disallow, c.Withdraw, c.EndDemand, c.Arrive], 4),
    **dict.fromkeys([c.TakeBack, c.Configure, c.EndSession], 2),
    **dict.fromkeys([c.OpenRound, c.DropAsk, c.ClearActed, c.RemovePc, c.WriteRecap, c.TickOff], 8),
}


NPCS = {
    "n1": Npc("Widow Hale", {"Hearts": 2, "Pistols": -1}, "firearm", 3, grit=4),
    "n2": Npc("Bandit", {"Clubs": 1, "Masks": -2}, "melee", 1, grit=2),
    "n3": Npc("The thing in the well", {"Tomes": 3}, beast=True),
}
PREPARED = Prepared(
    {
        "adventure": {"only": Cover("The Crossing", clock=("Noon", "Dusk", "Dark"), deadline="s3")},
        "scene": {
            "s1": Scene("The landing"),
            "s2": Scene("The ferry", passages=(Passage("He knows you.", needs=("paid",)),)),
            "s3": Scene("Under the crossing"),
        },
        "npc": NPCS,
        "handout": {"h1": Handout("The surveyor's page"), "h2": Handout("A wet letter")},
    }
)
KEYWORDS = ("paid", "the chain is cut")


def new_game(seed):
    """Some PCs are poor and some are at full Will, to reach the edges of the wager rules."""
    rng = random.Random(seed)
    game = Game(Shuffler(seed))
    game.campaign = replace(game.campaign, prepared=PREPARED)
    for character in rng.sample(ready_made_posse(), 3):
        poor = {what: rng.choice([1, 1, 3]) for what in ("luck", "coin", "grit")}
        game.do("Dealer", c.AddPc(replace(character, will=rng.choice([3, 6, 10]), **poor)))
    if seed % 2:
        game.do("Dealer", c.Configure(show_odds=True))
    if seed % 6 == 5:
        game.do("Dealer", c.Configure(cards="real"))
    if seed % 6 == 4:  # this bot then sits in for the automatic Dealer
        game.do("Dealer", c.Configure(dealer="automatic"))
    game.do("Dealer", c.StartSession())
    for pc in game.state.present[:2]:
        game.do("Dealer", c.Adjust(pc.name, "luck", -9, "A bad week"))
    if seed % 7 == 3:
        game.do("Dealer", c.AddPc(blank_character("Cy"), draft=True))
    return game, rng


def next_move(game, rng):
    """A seat, and a command that is an offer or an accepted variation of one."""
    by_kind = {}
    for seat in (DEALER, *game.state.posse):
        for offer in offers_for(game.campaign, seat)[0]:
            by_kind.setdefault(type(offer), []).append((seat, offer))
    [kind] = rng.choices(list(by_kind), [WEIGHTS.get(kind, 1) for kind in by_kind])
    seat, offer = rng.choice(by_kind[kind])
    filled = fill_in(offer, game.state, seat, rng)
    return seat, offer if objection(game.campaign, seat, filled) else filled


def play(seed, moves):
    """Yields the game before each move, with the move that is about to be made."""
    game, rng = new_game(seed)
    for _ in range(moves):
        seat, command = next_move(game, rng)
        yield game, seat, command
        game.do(game.state.name_of(seat), command)


def fill_in(offer, state, seat, rng):
    def sometimes(value, otherwise, chance=0.25):
        return value if rng.random() < chance else otherwise

    secrets = {"difficulty": rng.randint(-3, 3), "woe": sometimes(rng.randint(1, 2), 0)}
    who = getattr(offer, "who", "")
    pc = state.pc_named(who) if who and isinstance(who, str) else None
    npc = rng.choice(list(NPCS.values())[:2]).name
    rated = sometimes({"against": npc, "difficulty": None}, {})
    anyone = rng.choice(list(state.posse.values())) if state.posse else None
    match offer:
        case c.Open(violence=c.Attack()) | c.Amend(traits=(_, *_)):
            return offer
        case c.OpenRound():
            some = tuple(rng.sample(offer.who, rng.randint(2, len(offer.who))))
            trumps = tuple(rng.sample(SUITS[:-1], rng.randint(1, 4)))
            horror = sometimes(True, False, 0.5)
            return replace(offer, who=some, trumps=trumps, horror=horror, **secrets | rated)
        case c.AddFoes():
            return replace(offer, name=npc, count=rng.randint(1, 3), called=sometimes("A mask", ""))
        case c.BeginFight():
            return replace(offer, foes=(npc, npc), option="test/fight")
        case c.SetFoe():
            damage, called = sometimes(rng.randint(0, 5), None), sometimes("A hood", None, 0.5)
            return replace(offer, damage=damage, called=called)
        case c.Follow():
            chips = c.Chips(anyone.name, rng.randint(-3, 1), -1, 1, sometimes(True, False))
            return replace(
                offer,
                option=sometimes("test/one", "", 0.5),
                sign=sometimes("Wet boots", ""),
                gain=tuple(rng.sample(KEYWORDS, rng.randint(0, 2))),
                lose=sometimes(KEYWORDS[:1], ()),
                show=sometimes(("A wet letter",), ()),
                chips=sometimes((chips,), (), 0.5),
                time=rng.randint(-1, 2),
                to=sometimes("The ferry", "", 0.5),
            )
        case c.Present():
            kinds = rng.sample(["choice", "else", "answer"], 2)
            return c.Present(tuple(Pickable(e, e, tuple(state.posse), f"key/{e}") for e in kinds))
        case c.SetScene():
            return replace(offer, title=rng.choice([None, "The landing", "The ferry"]))
        case c.Open(invocation=""):
            attack = c.Attack(
                rng.choice(["shootout", "free_for_all"]),
                Foe("Drover", "melee", rng.randint(0, 2)),
                rng.choice([weapon.name for weapon in pc.sheet.weapons] or [""]),
            )
            return replace(
                offer,
                **secrets | rated,
                trumps=tuple(rng.sample(SUITS[:-1], rng.randint(1, 4))),
                modifier=rng.randint(-2, 2),
                horror=sometimes(True, False, 0.5),
                burns=sometimes(True, False, 0.1 if pc.luck else 0.4),
                traits=sometimes(tuple(trait.name for trait in pc.sheet.traits), ()),
                helper=sometimes(anyone.name, "", 0.1),
                violence=sometimes(attack, None),
                flaws=sometimes(pc.sheet.flaws[:1], None),
                option=sometimes("test/one", ""),
            )
        case c.Forfeit() if state.test.burned:  # the only way to the step `burn`
            return c.Forfeit("burn")
        case c.Tempt():
            return replace(offer, **secrets)
        case c.Settle():
            switches = {
                name: sometimes(True, False) for name in ("by_dealer", "horror", "burns", "tempted")
            }
            outcome = rng.choice(["success", "failure"])
            return replace(offer, outcome=outcome, woe=secrets["woe"], **switches)
        case c.Amend(helper=None) if state.test and state.test.terms.fight:
            weapons = state.posse[state.test.pc].sheet.weapons
            return replace(offer, weapon=rng.choice(["", *(each.name for each in weapons)]))
        case c.Amend(helper=None):
            return replace(offer, modifier=rng.randint(-2, 2), trumps=("Hearts", "Masks"))
        case c.Adjust():
            what = rng.choice(["will", "luck", "coin", "grit", "injuries"])
            return replace(offer, what=what, amount=rng.randint(-4, 3))
        case c.AdjustWoe():
            return replace(offer, amount=rng.randint(-2, 3))
        case c.DemandCards():
            action = rng.choice(["discard", "burn", "swap", "show"])
            return replace(offer, action=action, count=rng.randint(1, 2))
        case c.DealCards() | c.TurnOver():
            return replace(offer, count=rng.randint(1, 5))
        case c.SetStatus(on=True):
            return replace(offer, status=rng.choice(["Dead", "Sitting out", "Cursed", "Lame"]))
        case c.SetMark():
            mark = rng.choice(["ready", "used", "overcome"])
            return replace(offer, name=rng.choice(pc.sheet.invokable), mark=mark)
        case c.EditPc() if pc.draft:
            return replace(offer, changes={"will": rng.randint(1, 10), "flaws": ["Vain"]})
        case c.EditPc() if pc.sheet.flaws:
            old, *rest = pc.sheet.flaws
            renaming = replace(
                offer,
                changes={"flaws": [old + "!", *rest]},
                renamed={old: old + "!"},
                reason="A typo",
            )
            return renaming if seat == DEALER else replace(offer, changes={"off_limits": [old]})
        case c.EndSession():
            return replace(offer, rewards={anyone.name: rng.choice(["grit", "will"])})
        case c.WriteEpilogue():
            return replace(offer, was=pc.epilogue.text if pc.epilogue else "")
        case c.Tell():
            return replace(offer, part=rng.choice(["story", "consequence"]))
        case c.Configure(resolution="house"):
            rules = {"trump": sometimes("bonus", "flip"), "bust": sometimes("over", "skulls", 0.5)}
            return replace(offer, house_rules=rules | {"ace": rng.choice([1, 14])})
        case c.Configure(cards="real"):
            return sometimes(offer, c.Configure(resolution="called"), 0.5)
    return offer
