"""K: several PCs face one thing."""

import random

from msgspec.structs import asdict, replace

from tests.random_play import play
from tests.table import Table
from texarkana.engine.chance import Shuffler
from texarkana.engine.game import Game
from texarkana.engine.model import commands as c
from texarkana.views.offers import offers_for


def in_a_round(table=None, **terms):
    terms = {"who": ["Ada", "Wren"], "trumps": ["Tomes"]} | terms
    return (table or Table()).do("Dealer", "open_round", **terms)


def both_down(**terms):
    return in_a_round(**terms).do("Wren", "play", card="K Masks").do("Ada", "play", card="3 Skulls")


def test_k1_a_round_is_two_to_eight_different_pcs_with_dealt_cards():
    for who, because in ((["Ada"], "from 2 to 8"), (["Ada", "ADA"], "only once")):
        Table().refuses("Dealer", "open_round", because, who=who, trumps=["Tomes"])
    Table(cards="real").refuses(
        "Dealer", "open_round", "real cards", who=["Ada", "Wren"], trumps=["Tomes"]
    )
    in_a_round().refuses("Dealer", "amend", "Nobody can help", who="Ada", helper="Wren")


def test_k1_all_the_hidden_woe_is_set_aside_and_only_what_is_revealed_is_paid():
    Table().refuses(
        "Dealer", "open_round", "from 0 to 1", who=["Ada", "Wren"], trumps=["Tomes"], woe=2
    )
    table = in_a_round(woe=1).do("Dealer", "manifest").refuses("Dealer", "manifest", "no Woe")
    table.do("Wren", "play", card="K Masks").do("Dealer", "proceed").call("success")
    assert (table.state.woe, table.state.spendable_woe, table.state.moment) == (
        1,
        1,
        "between_tests",
    )


def test_k2_a_card_face_down_stays_in_the_hand_and_is_told_to_nobody_else():
    table = both_down()
    assert (table.state.woe, "3 Skulls" in table.ada.hand) == (3, True)
    assert table.frame("Ada").round.own_card == "3 Skulls"
    for other in ("Dealer", "Wren", "Spectator"):
        assert "3 Skulls" not in repr(table.frame(other))
    for do, fields in (("play", {"card": "2 Clubs"}), ("invoke", {"name": "Folksy"})):
        table.refuses("Ada", do, "already played", **fields)


def test_k2_no_players_choice_voids_anothers_tap():
    table = in_a_round()
    prompt = table.frame("Wren").prompt
    table.do("Ada", "invoke", name="Folksy").do("Ada", "withdraw").do(
        "Ada", "point_out", name="Steady"
    )
    table.do("Ada", "play", card="2 Clubs").do("Ada", "take_back")
    assert table.frame("Wren").prompt == prompt


def test_k2_a_disallowed_wager_has_its_player_choose_both_again():
    table = in_a_round().do("Ada", "invoke", name="Folksy").do("Ada", "play", card="2 Clubs")
    table.refuses("Dealer", "disallow", "say who").do("Dealer", "disallow", who="Ada")
    table.refuses("Dealer", "proceed", "Nobody has played").do("Ada", "play", card="9 Hearts")
    table.do("Dealer", "proceed").do("Dealer", "invoke", name="Drinker")
    assert (table.state.test.card, table.state.test.wager.name) == ("9 Hearts", "Drinker")


def test_k3_each_is_an_ordinary_test_in_the_dealers_order():
    table = in_a_round().do("Dealer", "amend", who="Ada", traits=["Brawler"])
    table.do("Wren", "play", card="K Masks").do("Ada", "play", card="3 Skulls")
    table.do("Dealer", "proceed")
    assert (table.step, table.state.test.card, table.state.woe) == ("respond", "3 Skulls", 4)
    assert table.state.test.terms.total_modifier == 2
    table.call("failure")
    assert (table.step, table.state.test.card) == ("respond", "K Masks")
    assert table.state.test.terms.total_modifier == 0
    rows = table.call("success").frame("Spectator").round.rows
    assert [row.test.result.outcome for row in rows] == ["failure", "success"]


def test_k4_cancelling_shows_no_card_and_leaves_finished_tests_standing():
    table = both_down().do("Dealer", "proceed").do("Dealer", "cancel")
    assert "K Masks" not in repr(table.frame("Dealer"))
    assert (table.state.moment, table.state.woe, len(table.ada.hand)) == ("between_tests", 3, 3)
    table = both_down(horror=True).do("Dealer", "proceed").call("failure").do("Dealer", "cancel")
    assert (table.ada.will, table.wren.will, table.state.moment) == (2, 2, "between_tests")


def test_k4_a_rewind_to_any_of_its_tests_goes_to_before_the_round():
    table = both_down(horror=True).do("Dealer", "proceed").call("failure")
    table.do("Dealer", "rewind", test=table.state.test.id)
    assert table.state.posse == Table().state.posse
    assert (table.state.moment, table.state.round) == ("between_tests", None)


def test_k4_a_pc_counts_as_tested_until_their_turn_is_over():
    table = both_down().refuses("Dealer", "end_session", "cannot be done now")
    table.do("Dealer", "proceed").refuses(
        "Dealer", "adjust", "must wait", who="Wren", what="coin", amount=1
    )
    table.call("success").do("Dealer", "adjust", who="Ada", what="coin", amount=1)


def next_step(game, rng):
    mover = game.state.mover
    onward = (
        c.Proceed,
        c.Call,
        c.Flip,
        c.Stand,
        c.Draw,
        c.Peek,
        c.Keep,
        c.Burn,
        c.Forfeit,
        c.Invoke,
    )
    offers = offers_for(game.campaign, mover, "moves")[0]
    return game.state.name_of(mover), rng.choice([o for o in offers if isinstance(o, onward)])


def played_both_ways(campaign, command, seed):
    together, in_turn = (Game(Shuffler(seed)) for _ in range(2))
    together.campaign = in_turn.campaign = campaign
    rng, choices = random.Random(seed), {name: [] for name in command.who}
    together.do("Dealer", command)
    for name in rng.sample(command.who, len(command.who)):
        for kind in (c.Invoke, c.Play)[rng.randrange(2) :]:
            offers = offers_for(together.campaign, together.state.seat_named(name), "moves")[0]
            if fitting := [each for each in offers if isinstance(each, kind)]:
                choices[name].append(rng.choice(fitting))
                together.do(name, choices[name][-1])
    together.do("Dealer", c.Proceed())
    for name in command.who:
        in_turn.do("Dealer", c.Open(**asdict(command) | {"who": name}))
        for choice in choices[name]:
            in_turn.do(name, choice)
        while in_turn.state.test:
            step = next_step(in_turn, rng)
            in_turn.do(*step)
            together.do(*step)
    return together.state, in_turn.state


def where_it_ends(state):
    """Tests are numbered differently, and a round answers no request for a test."""
    posse = [replace(pc, last_tested=0, asking=None) for pc in state.posse.values()]
    wagers = [replace(each, test=0) for each in state.ledger[-1].wagers]
    return state.moment, posse, wagers, state.deck, state.discard, state.woe, state.latest_outcome


def test_a_round_ends_exactly_as_the_same_tests_one_by_one():
    compared = 0
    for seed in range(30):
        for game, _, command in play(seed, 150):
            # A request for a test gives a single test its attempt.
            if isinstance(command, c.OpenRound):
                command = replace(command, attempt="Hold fast")
                together, in_turn = played_both_ways(game.campaign, command, seed)
                assert where_it_ends(together) == where_it_ends(in_turn)
                compared += 1
    assert compared > 50


def test_the_board_shows_the_terms_that_all_share_and_leaves_a_request_standing():
    table = in_a_round(Table().do("Ada", "ask", attempt="Pick the lock"))
    table.do("Dealer", "amend", who="Ada", traits=["Brawler"])
    assert [table.frame(name).test.modifier for name in ("Ada", "Wren", "Spectator")] == [2, 0, 0]
    assert table.ada.asking == "Pick the lock"


def test_k2_a_trait_that_nobody_pointed_out_cannot_add_a_trump_or_a_burn_to_a_card_that_is_down():
    for trait in ("Brawler", "Short Fuse"):
        both_down().refuses("Dealer", "amend", "face down", who="Ada", traits=[trait])
