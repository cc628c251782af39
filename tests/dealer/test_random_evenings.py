"""Whole evenings with the automatic Dealer, and players who choose at random."""

from collections import Counter
from functools import cache
from itertools import islice

import pytest

from benchmarks import evenings
from tests.adventures import random_adventure
from tests.automatic_table import ADA, BO, CY, an_evening_of_ours, facts_in, play_at_random
from texarkana.engine.campaign import Campaign
from texarkana.engine.checks.verdict import verdict_on
from texarkana.engine.model import facts as f

SEEDS = range(24)
played = cache(an_evening_of_ours)


@pytest.mark.parametrize("seed", SEEDS)
def test_an_evening_of_ours_ends_with_every_consequence_written(seed):
    state = played(seed).game.state
    assert (state.in_session, state.foes) == (False, {})
    if seed % 2 == 0:  # in the others a player may skip one
        lost = [each for each in state.ledger[0].wagers if not each.won]
        assert all(each.consequence if each.has_consequence else each.story for each in lost)


def test_a7_it_hides_at_most_2_woe_and_mostly_on_horror():
    opened = [e for seed in SEEDS for e in facts_in(played(seed).game, f.Opened | f.RoundOpened)]
    tests = Counter(each.terms.horror for each in opened)
    hiding = Counter(each.terms.horror for each in opened if each.woe)
    assert {each.woe for each in opened} == {0, 1, 2}
    assert hiding[True] / tests[True] > 2 * hiding[False] / tests[False]


def test_a7_it_spends_woe_before_the_deadline_but_keeps_2_for_it():
    left = []
    for game in (played(seed).game for seed in SEEDS):
        campaign = Campaign(prepared=game.campaign.prepared)
        for entry in game.entries:
            before, campaign = campaign.state, campaign.after(entry)
            early = campaign.state.in_session and campaign.cover.deadline not in before.path.scenes
            if early and campaign.state.spendable_woe < before.spendable_woe:
                left.append(campaign.state.spendable_woe)
    assert min(left) == 2


def test_whatever_the_checker_calls_complete_is_played_to_an_ending():
    made = ((seed, random_adventure(seed)) for seed in range(1000))
    for seed, adventure in islice((e for e in made if not verdict_on(e[1]).faults), 60):
        table = evenings.Table([ADA, BO, CY][: 1 + seed % 3], adventure, seed)
        assert play_at_random(table, meddling=0.1).frame("Spectator").scene == "Home"
