import pytest

from tests.table import Table


def result(table):
    return table.frame("Wren").test.result


@pytest.mark.parametrize(("rank", "value"), [("A", 1), ("7", 7), ("J", 11), ("Q", 12), ("K", 13)])
def test_h1_the_score_is_the_card_plus_the_modifier(rank, value):
    card = f"{rank} Clubs"
    table = Table(ada={"hand": [card]}).play(card, modifier=-2).do("Dealer", "proceed")
    assert result(table).score.total == value - 2


def test_h2_only_a_trump_earns_a_flip_and_the_flip_adds():
    assert Table().play("2 Clubs").do("Dealer", "proceed").step is None
    table = Table().play().do("Dealer", "proceed")
    table.refuses("Dealer", "flip", "Only Ada").do("Ada", "flip")
    assert (result(table).score.total, result(table).target.total) == (9 + 4, 11 + 2)


def test_h2_flipping_skulls_is_a_bust_and_the_dealer_flips_nothing():
    table = Table(deck=["K Skulls"]).play().do("Dealer", "proceed").do("Ada", "flip")
    assert (result(table).outcome, result(table).how) == ("failure", "bust")
    assert table.state.discard == ("9 Hearts", "K Skulls")


def test_h2_for_a_pc_who_cannot_bust_skulls_add_nothing():
    table = Table(deck=["K Skulls", "2 Tomes"]).play(traits=["Steady"])
    table.do("Dealer", "proceed").do("Ada", "flip")
    assert (result(table).outcome, result(table).score.total) == ("success", 9)


@pytest.mark.parametrize(("woe", "outcome"), [(1, "success"), (2, "failure")])
def test_h3_the_score_must_reach_card_difficulty_woe_and_edge(woe, outcome):
    table = Table().play(difficulty=2, woe=woe).do("Dealer", "proceed").do("Ada", "stand")
    assert result(table).outcome == outcome
    assert [part.amount for part in result(table).target.parts] == [4, 2, woe, 2]


def test_the_resolution_changes_between_tests_but_not_during_one():
    table = Table().do("Dealer", "configure", resolution="called").play()
    table.refuses("Dealer", "configure", "must wait until the test is over", resolution="house")
    assert table.do("Dealer", "proceed").step == "flips"
