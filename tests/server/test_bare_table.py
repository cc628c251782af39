import sys

from tests.running import ROOT, run


def test_tables_and_routes_play_a_wager_with_no_threads_sockets_uvicorn_or_locks(tmp_path):
    result = run(tmp_path, program=[sys.executable, "-m", "tests.server.bare_table"], cwd=ROOT)
    assert (result.stdout, result.stderr) == ("['Proud']\n", "")
