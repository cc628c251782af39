import pytest

from tests.table import Table


@pytest.mark.parametrize(
    ("table", "hint"),
    [
        (lambda: Table().tool("set_status", who="Ada", status="Dead"), "Ada is dead."),
        (lambda: Table().tool("set_status", who="Ada", status="Sitting out"), "is sitting out"),
        (lambda: Table().do("Dealer", "leave", who="Ada"), "not in this session"),
        (lambda: Table({"hand": []}), "has no Will left"),
    ],
)
def test_a_player_who_cannot_be_tested_is_told_why(table, hint):
    [told] = table().frame("Ada").hints
    assert hint in told
    assert table().frame("Wren").hints == []
