import re
from pathlib import Path

import pytest

from texarkana.files.scenario import replay_file

ROOT = Path(__file__).parent.parent
SCENARIOS = sorted((ROOT / "examples" / "scenarios").glob("*.toml"))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_scenario(path):
    assert "[expect" in path.read_text(encoding="utf-8")
    assert replay_file(path).unmet == []


def test_each_rule_in_the_manual_has_a_test_named_for_it():
    manual = (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    rules = re.findall(r"^\| ([A-Z]\d*) \|", manual, re.MULTILINE)
    tests = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    assert len(rules) > 40
    assert [rule for rule in rules if f"def test_{rule.lower()}_" not in tests] == []
