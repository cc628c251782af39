"""No file can stall a reader. The caps are far above what a linear one needs."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest

pytest.importorskip("resource")
from tests.slow.costly_files import FILES, read_within_limits


@pytest.mark.parametrize("name", FILES)
def test_a_reader_keeps_within_its_time_and_memory(name):
    # Each gets a process of its own, forked from one that has done the importing.
    forking = multiprocessing.get_context("forkserver")
    forking.set_forkserver_preload(["tests.slow.costly_files", "chardet", "openpyxl"])
    with ProcessPoolExecutor(1, forking) as process:
        assert FILES[name][2] in process.submit(read_within_limits, name).result()
