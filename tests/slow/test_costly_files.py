"""No file can stall a reader. The caps are far above what a linear one needs."""

from concurrent.futures import ProcessPoolExecutor

import pytest

from tests.forking import forking
from tests.lengths import times

pytest.importorskip("resource")
from tests.slow.costly_files import FILES, read_within_limits


@pytest.mark.parametrize("name", list(FILES)[:: times(3, 1)])
def test_a_reader_keeps_within_its_time_and_memory(name):
    with ProcessPoolExecutor(1, forking()) as process:
        assert FILES[name][2] in process.submit(read_within_limits, name).result()
