import json
import statistics
from xml.etree import ElementTree

import pytest

from tests.running import POSSE, TEXARKANA, run
from texarkana.analysis.campaign import Plan
from texarkana.analysis.simulate import Sums, simulate
from texarkana.engine.model.house_rules import HouseRules
from texarkana.files.lists.posse import ready_made_posse

SMALL = ("simulate", "--campaigns", 7, "--sessions", 2, "--tests", 10, "--posse", POSSE)


def findings(success_rate=None, bot="bold", **rules):
    plan = Plan(ready_made_posse(), HouseRules(**rules), 3, 24, success_rate, peek=True)
    return simulate(plan, [bot], 6, seed=1, jobs=1, tick=lambda: None).bots[bot]


def test_a_seed_gives_one_result_on_any_number_of_cores():
    one, three = (
        run(*SMALL, "--seed", 5, "--jobs", jobs, "--json", program=TEXARKANA).stdout
        for jobs in (1, 3)
    )
    assert one == three
    summary = json.loads(one)
    assert (summary["campaigns"], summary["tests"]) == (7, 140)
    assert summary["commands"] > 3 * 140
    assert (
        json.loads(run(*SMALL, "--seed", 6, "--jobs", 1, "--json").stdout)["bots"]
        != summary["bots"]
    )


def test_called_outcomes_follow_the_rate():
    lucky, doomed = findings(success_rate=1), findings(success_rate=0)
    assert (lucky.success["all"].mean, doomed.success["all"].mean) == (1, 0)
    assert (
        doomed.sessions[-1]["flaws_overcome"].mean == 0 < lucky.sessions[-1]["flaws_overcome"].mean
    )
    assert doomed.sessions[-1]["will"].mean < 4 < 8 < lucky.sessions[-1]["will"].mean


def test_the_house_rules_are_followed():
    assert (
        findings(edge=10).success["all"].mean < 0.2 < 0.9 < findings(edge=-10).success["all"].mean
    )


def test_only_the_bold_bot_wagers_on_a_poor_chance():
    assert set(findings(success_rate=0.4, bot="cautious").success) == {"all", "no_wager", "flaw"}
    assert "characteristic" in findings(success_rate=0.4, bot="bold").success


def test_the_margin_is_that_of_a_plain_mean_when_campaigns_are_the_same_size():
    sums, sample = Sums(), [3, 9, 4, 7, 7]
    for each in sample:
        sums.add(each, 2)
    assert sums.estimate().mean == 3
    assert sums.estimate().margin == pytest.approx(
        1.96 * statistics.stdev(sample) / 2 / 5**0.5, abs=1e-4
    )


def test_the_report_and_the_chart(tmp_path):
    result = run(*SMALL, "--jobs", 1, "--chart", tmp_path / "chart.svg")
    assert all(text in result.stdout for text in ("The cautious bot", "Flaws overcome", "±"))
    assert "Will, by session" in "".join(
        ElementTree.parse(tmp_path / "chart.svg").getroot().itertext()
    )


@pytest.mark.parametrize("flags", [("--success-rate", 60), ("--tests", 0), ("--chart", "x.bmp")])
def test_a_bad_flag_is_named(flags):
    result = run("simulate", *flags)
    assert (result.returncode, result.stderr.startswith(f"{flags[0]} must")) == (2, True)
