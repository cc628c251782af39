"""The automatic Dealer and dealt evenings, many times over."""

from collections import Counter
from statistics import mean

import pytest

from benchmarks import evenings
from tests.automatic_table import an_evening_of_ours
from tests.dealt_evenings import check_a_campaign, check_an_evening
from tests.lengths import times
from texarkana.evenings.stock import RECKONING, trail, troubles
from texarkana.files.adventures.adventure import our_adventure

EVENINGS, POSSES, CAMPAIGNS = times(50, 500), times(250, 1000), times(12, 200)


def failing(check, count, results):
    """Each seed that fails, with why. One failure should not hide the others."""
    for seed in range(count):
        try:
            results.append(check(seed))
        except Exception as error:
            yield seed, repr(error)


def test_every_evening_of_ours_reaches_an_ending():
    def ending_of(seed):
        return an_evening_of_ours(seed).frame("Spectator").scene

    endings = []
    assert list(failing(ending_of, EVENINGS, endings)) == []
    assert len(set(endings)) > 2


def test_every_posse_is_dealt_a_sound_evening():
    dealt = []
    assert list(failing(lambda seed: check_an_evening(seed).dealt, POSSES, dealt)) == []
    assert {each.part for parts in dealt for each in parts} == {*troubles(), *trail()}


def test_every_campaign_is_played_to_its_end():
    met = []
    assert list(failing(check_a_campaign, CAMPAIGNS, met)) == []
    ends = Counter((len(each), RECKONING in each) for each in met)
    print(f"Campaigns, by troubles met and whether one was the reckoning: {sorted(ends.items())}")
    assert ends[len(troubles()), True]


def test_sensible_play_of_our_adventure_is_rewarded_and_meets_flaws_and_uses_up_the_woe():
    ours = our_adventure().adventure
    good, aimless = (
        [
            evenings.play(evenings.posses(1 + seed % 6, seed), ours, seed, player)
            for seed in range(times(30, 60))
        ]
        for player in (evenings.sensible, evenings.at_random)
    )
    best, by_luck = (
        mean(e.ending == evenings.best_ending(ours) for e in each) for each in (good, aimless)
    )
    assert max(1 / 3, 2 * by_luck) < best < 3 / 4
    assert mean(each.met_a_flaw for each in good) >= 0.9
    assert mean(each.woe for each in good) <= 2


@pytest.mark.parametrize("trouble", troubles())
def test_with_sensible_play_a_troubles_best_ending_is_neither_rare_nor_sure(trouble):
    def ends_well(seed):
        posse = evenings.posses(1 + seed % 6, seed)
        dealt = evenings.dealt(trouble, posse, seed)
        return evenings.play(posse, dealt, seed, evenings.sensible).ending == evenings.best_ending(
            dealt
        )

    assert 0.2 < mean(map(ends_well, range(times(18, 36)))) < 0.9
