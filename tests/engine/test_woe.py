import pytest

from tests.table import Table


def test_w1_a_session_starts_with_its_number_plus_one_plus_those_present():
    assert Table(session=2, woe=9).next_session().state.woe == 3 + 1 + 2
    assert Table().next_session(present=["Wren"]).state.woe == 2 + 1 + 1


def test_w1_a_pc_with_no_will_counts():
    assert Table(ada={"hand": []}).next_session().state.woe == 2 + 1 + 2


def test_w2_a_played_skulls_card_gives_one_woe_even_if_it_burns():
    assert Table(woe=0).play("3 Skulls", horror=True).call("failure").state.woe == 1


def test_w2_each_flipped_skulls_card_gives_one():
    table = Table(woe=0, resolution="called", deck=["4 Skulls", "5 Skulls"]).play()
    assert table.do("Dealer", "proceed").do("Ada", "flip").do("Dealer", "flip").state.woe == 2
    assert Table(woe=0, deck=["4 Skulls"]).play("2 Clubs").do("Dealer", "proceed").state.woe == 1


def test_w2_a_discard_gives_one_however_many_skulls():
    hand = ["2 Skulls", "3 Skulls"]
    table = Table(woe=0, ada={"hand": hand}).tool("demand", who="Ada", action="discard", count=2)
    assert table.do("Ada", "choose", cards=hand).state.woe == 1


def test_w2_drawing_skulls_gives_none():
    assert Table(woe=0, deck=["4 Skulls"]).win().state.woe == 0


@pytest.mark.parametrize(("outcome", "woe"), [("success", 0), ("failure", 1)])
def test_w2_a_failed_invocation_gives_one(outcome, woe):
    assert Table(woe=0).play(invocation="Second Sight").call(outcome).state.woe == woe


def test_w3_hidden_woe_is_set_aside_and_stays_secret_until_the_reveal():
    table = Table().play(woe=3)
    assert (table.frame("Ada").woe, table.frame("Ada").test.woe_possible) == (3, True)
    assert "disturbing" in table.frame("Dealer").hints[0]
    assert table.frame("Ada").hints == []
    table.refuses("Dealer", "manifest", "no Woe")
    table.refuses("Dealer", "adjust_woe", "only 0 Woe", amount=-1, reason="A storm")
    assert table.call("success").frame("Ada").woe == 0


def test_w3_no_woe_is_spent_on_an_invocation():
    Table().refuses("Dealer", "open", "No Woe", who="Ada", invocation="Second Sight", woe=1)


def test_w4_a_manifestation_costs_one_woe():
    table = Table().do("Dealer", "manifest", text="The well runs red")
    assert table.state.woe == 2
    assert table.log()[-1].endswith("The well runs red.")
