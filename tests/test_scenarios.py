from pathlib import Path

import pytest

from texarkana.files.scenario import replay_file

ROOT = Path(__file__).parent.parent
SCENARIOS = sorted((ROOT / "examples" / "scenarios").glob("*.toml"))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_scenario(path):
    assert "[expect" in path.read_text(encoding="utf-8")
    assert replay_file(path).unmet == []
