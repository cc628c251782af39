import random

import pytest

from texarkana.engine.model import commands as c
from texarkana.server.tables import practice
from texarkana.views.offers import offers_for

MOVES = (c.Play, c.Invoke, c.Withdraw, c.Flip, c.Stand, c.Peek, c.Draw, c.Keep, c.Burn, c.TakeBack)


@pytest.mark.parametrize("seed", range(40))
def test_whatever_the_learner_taps_the_story_meets_all_three_wagers(seed):
    game, rng = practice.game(), random.Random(seed)
    [pc] = game.state.present
    for _ in range(2000):
        coach = practice.coach(game.state)
        if coach.finished:
            break
        if coach.next:
            game.do("Dealer", practice.next_test(game.state))
        else:
            offers, _ = offers_for(game.campaign, pc.id)
            game.do(pc.name, rng.choice([each for each in offers if isinstance(each, MOVES)]))
        while reply := practice.reply(game.state):
            game.do("Dealer", reply)
    wagers = [each.wager for each in game.state.ledger[0].wagers]
    assert [wager.name for wager in wagers] == ["Folksy", "Stubborn", "Drinker"]
    assert wagers[-1].how == "temptation"


@pytest.mark.parametrize("seed", range(60))
def test_no_new_name_or_limit_jams_the_game_and_the_dealer_keeps_every_limit(seed):
    game, rng = practice.game(), random.Random(seed)
    for step in range(2000):
        [pc], coach = game.state.present, practice.coach(game.state)
        if coach.finished:
            break
        if rng.random() < 0.2:
            limits = rng.sample(pc.sheet.flaws, rng.randrange(3))
            game.do(pc.name, c.EditPc(pc.name, {"name": f"Tex {step}", "off_limits": limits}))
        elif coach.next:
            game.do("Dealer", practice.next_test(game.state))
        else:
            offers, _ = offers_for(game.campaign, pc.id)
            game.do(pc.name, rng.choice([each for each in offers if isinstance(each, MOVES)]))
        while reply := practice.reply(game.state):
            game.do("Dealer", reply)
        [pc], test = game.state.present, game.state.test
        if test and test.wager and not test.reveal:
            assert test.wager.name not in pc.sheet.off_limits
    assert coach.finished
