"""The practice game, which the automatic Dealer runs on a stacked deck."""

from random import Random

import pytest
from msgspec.structs import replace

from benchmarks import evenings
from tests.adventures import prepared_from
from tests.automatic_table import play_at_random
from tests.running import DATA, Client
from texarkana.automatic import AutomaticDealer
from texarkana.engine.checks.verdict import verdict_on
from texarkana.engine.model import commands as c
from texarkana.files.lists.card_list import our_card_list
from texarkana.server.tables import practice
from texarkana.views.frame import Framer

PREPARED = prepared_from((DATA / "practice.toml").read_text(encoding="utf-8"))
ADVENTURE = practice.adventure().adventure
ENDING = "Ending: The tracks go on"


class Practice(evenings.Table):
    def __init__(self, seed):
        self.chance, self._framer, self.game = Random(seed), Framer(), practice.game()
        self.game.chance = practice.deck()
        self.game.campaign = replace(self.game.campaign, prepared=PREPARED)
        self.dealer = AutomaticDealer(PREPARED.as_a_file, our_card_list, self.chance, goes_on=False)
        self.let_the_dealer_move()

    def wagers(self):
        return [(each.wager.name, each.wager.how) for each in self.game.state.ledger[0].wagers]


def advised(frame, chance):
    """Wagers what the scene's advice names, and is otherwise free."""
    advice = ADVENTURE.scene_called(frame.scene)
    if frame.moment == "play" and not frame.test.wager:
        named = (
            e for e in frame.offers if isinstance(e, c.Invoke) and f"{e.name}**" in advice.notes
        )
        return next(named, None) or c.Play(chance.choice(frame.hand))
    free = [each for each in frame.offers if not isinstance(each, c.Withdraw)]
    return chance.choice([each for each in free if each != c.Pick("Try something else")])


def test_it_is_complete():
    verdict = verdict_on(ADVENTURE)
    assert (verdict.faults, verdict.remarks) == ([], [])


@pytest.mark.parametrize("seed", range(30))
def test_whatever_the_learner_does_it_ends_and_nothing_follows(seed):
    table = play_at_random(Practice(seed), meddling=0.2 * (seed % 2))
    [pc] = table.game.state.posse.values()
    assert (table.frame(pc.name).scene, table.frame(pc.name).offers) == (ENDING, [])


@pytest.mark.parametrize("seed", range(20))
def test_a_learner_who_takes_the_advice_meets_all_three_wagers(seed):
    table = Practice(seed)
    list(table.evening(advised))
    assert table.wagers() == [
        ("Folksy", "player"),
        ("Stubborn", "player"),
        ("Drinker", "temptation"),
    ]


def test_a_learner_who_wagers_nothing_has_the_flaw_turned_against_them_as_promised():
    def wagering_nothing(frame, chance):
        return advised(
            replace(frame, offers=[e for e in frame.offers if type(e) is not c.Invoke]), chance
        )

    table = Practice(0)
    list(table.evening(wagering_nothing))
    assert table.wagers() == [("Stubborn", "dealer"), ("Drinker", "temptation")]


@pytest.mark.parametrize("seed", range(20))
def test_no_new_name_or_limit_jams_the_game_and_the_dealer_keeps_every_limit(seed):
    table, rng, kept = Practice(seed), Random(seed), set()
    for step, _ in enumerate(table.evening(evenings.at_random)):
        [pc], test = table.game.state.posse.values(), table.game.state.test
        if test and test.wager and test.wager.by_dealer and test.id not in kept:
            assert test.wager.name not in pc.sheet.off_limits
            kept.add(test.id)
        if rng.random() < 0.3 and not test:
            limits = rng.sample(pc.sheet.flaws, rng.randrange(3))
            table.do(pc.name, c.EditPc(pc.name, {"name": f"Tex {step}", "off_limits": limits}))
    assert table.frame("Spectator").scene == ENDING


def test_anyone_can_start_one_and_is_given_each_scenes_advice(server):
    learner = Client(server, server.stranger.call("POST", "practice")["token"])
    frame = learner.do("pick", option="Begin").frame()
    assert (frame["scene"], "J Hearts" in frame["hand"]) == ("The smithy", True)
    assert "<strong>Folksy</strong>" in learner.call("GET", "story/book")["advice"]
