"""The automatic Dealer and dealt evenings, many times over.

`EVENINGS=500 POSSES=1000 CAMPAIGNS=200 make test-slow` does so at full length.
"""

import os
from collections import Counter

from tests.automatic_table import an_evening_of_ours
from tests.dealt_evenings import check_a_campaign, check_an_evening
from texarkana.evenings.stock import trail, troubles

EVENINGS = int(os.environ.get("EVENINGS", "500"))
POSSES = int(os.environ.get("POSSES", "1000"))
CAMPAIGNS = int(os.environ.get("CAMPAIGNS", "200"))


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
    lengths = Counter(map(len, met))
    print(f"Campaigns, by the troubles that they met: {sorted(lengths.items())}")
    assert lengths[len(troubles())]
