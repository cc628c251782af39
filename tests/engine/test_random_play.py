"""Seeded random games, with every promise of the engine checked at every move."""

import random
from collections import Counter
from functools import cache
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from tests.random_play import PREPARED, play
from texarkana.engine.apply import apply
from texarkana.engine.audit import impossibility_in
from texarkana.engine.campaign import Campaign
from texarkana.engine.chance import Shuffler
from texarkana.engine.decide import decide
from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.seats import DEALER, SPECTATOR
from texarkana.engine.steps import Moment, Step
from texarkana.views.frame import Framer, frame_for
from texarkana.views.offers import offers_for
from texarkana.views.records.ledger import ledger_for

SEEDS = range(14)
MOVES = 250
CHANCE = Shuffler(0)
ONWARD = (c.StartSession, c.EndSession, c.Play, c.Call, c.Stand, c.Draw, c.Keep, c.Burn)
ONWARD += (c.Forfeit, c.DealHarm, c.Proceed, c.AddPc)
# These fields pick one offer out from another. The rest are a form's, and are free.
CHOICES = {
    **dict.fromkeys([c.Play, c.Keep, c.Burn], ("card",)),
    **dict.fromkeys([c.Invoke, c.PointOut, c.Use], ("name",)),
    c.Open: ("who", "invocation"),
    **dict.fromkeys([c.OpenRound, c.Amend, c.Disallow, c.Show, c.SetFoe, c.RemoveFoes], ()),
    **dict.fromkeys([c.Follow, c.BeginFight], ()),
    c.Pick: ("option",),
    c.Retract: (),
    c.Settle: ("who", "name"),
    c.Tempt: ("who", "flaw"),
    c.Call: ("outcome",),
    c.Forfeit: ("what",),
    c.Spend: ("what",),
    c.Decline: ("question",),
    c.TickOff: ("order",),
    c.Give: ("to",),
    c.EndDemand: ("who", "at_random"),
}


def choice(command):
    fields = CHOICES.get(type(command), ("who",))
    return type(command), *(getattr(command, field, None) for field in fields)


def check_offers(campaign, seat, known_commands, rng):
    frame = frame_for(campaign, seat)
    for offer in msgspec.json.decode(msgspec.json.encode(frame.offers), type=list[c.Command]):
        assert decide(campaign, seat, offer, CHANCE).facts
    for blocked in frame.blocked:
        with pytest.raises(Refused) as refusal:
            decide(campaign, seat, blocked.command, CHANCE)
        assert str(refusal.value) == blocked.reason
    offered = set(map(choice, frame.offers))
    for command in rng.sample(known_commands, min(len(known_commands), 40)):
        if choice(command) not in offered:
            with pytest.raises(Refused):
                decide(campaign, seat, command, CHANCE)


@cache
def checked_game(seed):
    """Plays one game, and counts what it reached."""
    rng = random.Random(seed)
    reached = Counter()
    known_commands = {}
    for number, (game, _, command) in enumerate(play(seed, MOVES)):
        campaign, state = game.campaign, game.state
        known_commands[choice(command)] = command
        reached.update([state.moment, type(command), *map(type, game.entries[-1].facts)])
        assert impossibility_in(state) is None

        before = msgspec.json.encode(state)
        seats = [DEALER, SPECTATOR, *state.posse]
        in_turn = [DEALER, state.test.pc] if state.test else [DEALER, *state.queue]
        for seat in {in_turn[number % len(in_turn)], seats[number % len(seats)]}:
            check_offers(campaign, seat, list(known_commands.values()), rng)
        assert msgspec.json.encode(state) == before, "deciding or refusing changed the state"

        offers = [offer for seat in in_turn for offer in offers_for(campaign, seat)[0]]
        onward = ONWARD[:-1] if state.in_session else ONWARD
        assert any(isinstance(offer, onward) for offer in offers), "a dead end"
    return game, reached


@pytest.mark.parametrize("seed", SEEDS)
def test_the_stored_facts_rebuild_the_live_campaign(seed):
    game, _ = checked_game(seed)
    stored = msgspec.json.encode(game.entries)
    rebuilt = Campaign(prepared=PREPARED).after_all(msgspec.json.decode(stored, type=list[f.Entry]))
    assert rebuilt == game.campaign
    assert ledger_for(rebuilt.state, DEALER) == ledger_for(game.state, DEALER)


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_frames_that_share_their_public_part_are_those_that_each_seat_gets_alone(seed):
    campaign, framer = Campaign(), Framer()
    for entry in checked_game(seed)[0].entries:
        campaign = campaign.after(entry)
        for seat in (DEALER, *campaign.state.posse, SPECTATOR):
            assert framer.frame_for(campaign, seat) == frame_for(campaign, seat)


def test_random_play_reaches_every_step_command_and_fact():
    reached = sum((checked_game(seed)[1] for seed in SEEDS), Counter())
    moments = [*get_args(Step), *get_args(get_args(Moment)[1])]
    everything = [*moments, *get_args(c.Command), *get_args(f.Fact)]
    assert [each for each in everything if not reached[each]] == [f.SheetFinished]  # only stored


@pytest.mark.parametrize("seed", SEEDS)
def test_take_back_never_follows_a_reveal(seed):
    """Judged by what moved, and not by the list of facts that the rule itself consults."""
    campaign = Campaign()
    for entry in checked_game(seed)[0].entries:
        if entry.facts[0] == f.TakenBack() and not isinstance(
            campaign.recent[-1].facts[0], f.Rewound
        ):
            assert not anything_came_to_light(campaign.previous.state, campaign.recent[-1])
        campaign = campaign.after(entry)


def anything_came_to_light(before, entry):
    after = before.copy()
    for fact in entry.facts:
        apply(after, fact)
    if not after.in_session:
        return False
    held_before, held_after = (
        {c for pc in s.posse.values() for c in pc.hand} for s in (before, after)
    )
    left_hiding = set(before.deck) - set(after.deck) or held_before - held_after
    was_secret = before.test and not before.test.reveal
    now_told = any(
        test and test.reveal and was_secret and test.id == before.test.id
        for test in (after.test, after.last_test)
    )
    return bool(left_hiding or now_told)


def rewinds_that_restore_a_seen_deck(entries):
    """Judged by the cards that left the deck, and not by what the facts say of themselves."""
    campaign, found = Campaign(), 0
    for entry in entries:
        before, campaign = campaign, campaign.after(entry)
        # At every moment, as if the Dealer rewound to each test in turn.
        for point in campaign.checkpoints if before.state.deck != campaign.state.deck else ():
            if set(before.state.deck) - set(campaign.state.deck) and not undoes(entry):
                rewind = decide(campaign, DEALER, c.Rewind(point.test), CHANCE)
                found += campaign.after(rewind).state.deck == point.state.deck
    return found


def undoes(entry):
    return isinstance(entry.facts[0], f.UndoFact)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_rewind_restores_a_deck_order_that_was_seen(seed):
    assert rewinds_that_restore_a_seen_deck(checked_game(seed)[0].entries) == 0


@pytest.mark.parametrize("fact", [f.Drew, f.Peeked, f.Flipped, f.TurnedOver])
def test_a_fact_that_lies_about_showing_the_deck_is_caught(fact, monkeypatch):
    games = [checked_game(seed)[0].entries for seed in SEEDS]
    monkeypatch.setattr(fact, "nature", replace(fact.nature, reveals="nothing"))
    assert any(map(rewinds_that_restore_a_seen_deck, games))
