"""The Ledger's lists of Flaws overcome and of deaths."""

from tests.table import Table


def deaths(table):
    return [(table.state.name_of(each.pc), each.when) for each in table.ledger().deaths]


def test_a_flaw_is_listed_only_while_it_is_marked_overcome():
    table = Table().win("Drinker")
    assert [(each.name, each.how) for each in table.ledger().overcome] == [
        ("Drinker", "In session 1")
    ]
    table.tool("mark", who="Ada", name="Drinker", mark="ready")
    assert table.ledger().overcome == []


def test_a_death_is_listed_at_once_and_not_after_it_is_lifted():
    table = Table().tool("set_status", who="Wren", status="Dead")
    assert deaths(table) == [("Wren", "In session 1")]
    table.tool("set_status", who="Wren", status="Dead", on=False)
    assert deaths(table) == []


def test_a_pc_who_died_without_playing_is_listed():
    cal = {"name": "Cal", "will": 5, "grit": 3, "coin": 1, "luck": 1}
    table = Table().do("Dealer", "end_session").do("Dealer", "add_pc", character=cal)
    table.tool("set_status", who="Cal", status="Dead")
    assert deaths(table) == [("Cal", "Before playing a session")]
