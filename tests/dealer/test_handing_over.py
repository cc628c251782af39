"""A1 and A11: the seat passes between a person and the automatic Dealer at any point."""

from random import Random

import pytest
from msgspec.structs import replace

from benchmarks import evenings
from tests.adventures import TOLL_BRIDGE, adventure_in, prepared_from
from tests.automatic_table import ADA, BO, CY, Table, play_at_random
from tests.random_play import PREPARED, next_move
from texarkana.engine.decide import objection
from texarkana.engine.model import commands as c

AUTOMATIC = c.Configure(dealer="automatic")


def interrupted(seed):
    """A person takes the seat in mid-evening, does anything at all, and hands it back."""
    rng = Random(seed)
    table = evenings.Table([ADA, BO, CY][: 1 + seed % 3], adventure_in(TOLL_BRIDGE), seed)
    game = table.game
    for _ in zip(range(rng.randint(1, 12)), table.evening(evenings.at_random), strict=False):
        pass
    npcs = {id_: replace(e, adventure=game.campaign.in_play) for id_, e in PREPARED.npcs.items()}
    game.campaign = replace(
        game.campaign, prepared=prepared_from(TOLL_BRIDGE).with_more({"npc": npcs})
    )
    game.do("Dealer", c.Configure(dealer="human"))
    moves = rng.randint(0, 25)
    while moves > 0 or objection(game.campaign, "dealer", AUTOMATIC):
        seat, command = next_move(game, rng)
        if not isinstance(command, c.Configure | c.EndCampaign | c.TakeBack | c.Rewind):
            game.do(game.state.name_of(seat), command)
            moves -= 1
    table.do("Dealer", AUTOMATIC)
    return table


@pytest.mark.parametrize("seed", range(30))
def test_it_plays_on_from_whatever_a_person_leaves(seed):
    table = interrupted(seed)
    if table.game.state.in_session:
        play_at_random(table, meddling=0.1)
    assert not table.game.state.in_session


def handed_back(table, *commands):
    for command in (c.Configure(dealer="human"), *commands):
        table.game.do("Dealer", command)
    table.do("Dealer", AUTOMATIC)
    return table


def test_a_demand_for_cards_that_a_person_left_is_let_go_and_is_no_defeat():
    table = handed_back(Table(BO), c.DemandCards("Bo", "swap", 1, "A draught"))
    assert (table.scene, table.pc("Bo").demand) == ("The near bank", None)


def test_where_a_person_left_no_way_on_it_goes_to_the_defeat():
    table = Table(BO).pick("Bo", "Duck under the pole").settle(Bo=True)
    fight = next(each.key for each in table.state.picks if each.kind == "fight")
    handed_back(table, c.Follow(fight)).pick("Bo", "Try something else").settle(Bo=True)
    assert table.scene == "Ending: The river"
