"""The twin test, at every move of many games."""

from tests.engine.test_twins import leaks
from tests.lengths import times


def test_no_seat_can_tell_twins_apart_in_many_games():
    assert list(leaks(range(1, times(3, 16)), 150)) == []
