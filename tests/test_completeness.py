"""The checker that says whether play can stick, held against a plain brute force."""

import json
import re
from collections import Counter

import pytest

from tests.adventures import TOLL_BRIDGE, adventure_in, random_adventure
from tests.running import run
from texarkana.engine.checks import completeness
from texarkana.engine.checks.verdict import verdict_on
from texarkana.engine.model.paths import ALONE, Choice, Temptation, holds
from texarkana.engine.model.story import Adventure, Scene
from texarkana.files.adventures.adventure import our_adventure

NO_WAY_ON = TOLL_BRIDGE.replace(', to = "Ending: The river" }', " }")


def moves(adventure, position):
    """Each position that can follow, and whether players can count on it. Nothing is forgotten."""
    title, words, used, hour, been_late = position
    scene = adventure.scene_called(title)

    def after(words, used, hours, to):
        there, late = to or title, hours and hour + hours >= len(adventure.clock)
        if late and adventure.clock and not been_late and not adventure.scene_called(there).ending:
            there = adventure.deadline
        return there, words, used, min(hour + hours, 1), been_late or there == adventure.deadline

    if scene.ending:
        return
    options = [e for e in (*scene.choices, *scene.tests, *scene.temptations) if holds(e, words)]
    options = [e for e in options if id(e) not in used or (isinstance(e, Choice) and e.to)]
    forced = [each for each in options if getattr(each, "forced", False)]
    tempting = [each for each in options if isinstance(each, Temptation)]
    for option in forced[:1] + tempting if forced else options:
        first, chosen = id(option) not in used, isinstance(option, Choice)
        for upshot in [option] if chosen else [option.success, option.failure]:
            sure = option not in tempting and not (chosen and first and upshot.coin < 0)
            changed = (words | set(upshot.gain)) - set(upshot.lose), used | {id(option)}
            sits = first and upshot.sit_out
            yield after(*changed, upshot.time + (sits and ALONE in words), upshot.to), sure
            if sits:
                yield after(*changed, upshot.time + 1, upshot.to), False
    yield after(words ^ {ALONE}, used, 0, ""), False
    if not forced:
        yield after(words, used, 1, ""), False


def brute_force(adventure):
    """The scenes that can be reached, and those in which play can stick."""
    waiting, onward = [(adventure.first_scene, frozenset(), frozenset(), 0, False)], {}
    while waiting:
        if (position := waiting.pop()) not in onward:
            found = list(moves(adventure, position))
            onward[position] = {there for there, sure in found if sure}
            waiting += [there for there, _ in found]
    safe = {each for each in onward if adventure.scene_called(each[0]).ending}
    while more := {each for each in onward.keys() - safe if not onward[each].isdisjoint(safe)}:
        safe |= more
    return {each[0] for each in onward}, {each[0] for each in onward.keys() - safe}


def disagreements(seeds, verdicts):
    for seed in seeds:
        adventure = random_adventure(seed)
        verdict, (reached, sticking) = verdict_on(adventure), brute_force(adventure)
        verdicts[bool(sticking)] += 1
        named = set(re.findall("stick in “(.*?)”", " ".join(verdict.faults)))
        never = set(re.findall("The scene “(.*?)” can never", " ".join(verdict.remarks)))
        unreached = {each.title for each in adventure.scenes} - reached - {"Home"}
        if bool(named) != bool(sticking) or not named <= sticking or never != unreached:
            yield seed


def test_it_agrees_with_a_brute_force():
    verdicts = Counter()
    assert list(disagreements(range(300), verdicts)) == []
    assert min(verdicts[True], verdicts[False]) >= 30


def test_a_checker_that_forgets_too_much_is_caught(monkeypatch):
    monkeypatch.setattr(completeness, "_read_by", lambda way: way.needs)
    assert any(disagreements(range(1, 300), Counter()))


@pytest.mark.parametrize("adventure", [adventure_in(TOLL_BRIDGE), our_adventure().adventure])
def test_ours_are_complete_and_use_all_that_they_have(adventure):
    verdict = verdict_on(adventure)
    assert (verdict.faults, verdict.remarks) == ([], [])


def test_it_names_the_scene_and_the_way_there():
    verdict = verdict_on(adventure_in(NO_WAY_ON))
    assert verdict.faults == ["Play can stick in “The span”, after failing “Fight your way over”."]
    assert verdict.route[-1] == "failing “Fight your way over”"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('defeat = "Ending: The river"', 'defeat = "The mill"', "'defeat'.*must be an ending"),
        ("grit = 3", "", "A foe must have Grit.*Drowned man"),
        ('label = "Go back",', 'label = "Go back", coin = -1,', "stick in “The mill”"),
        ('label = "Go back",', 'label = "Go back", unless = ["alone"],', "stick in “The mill”"),
    ],
)
def test_what_makes_an_adventure_incomplete(old, new, said):
    [fault] = verdict_on(adventure_in(TOLL_BRIDGE.replace(old, new))).faults
    assert re.search(said, fault)


def test_it_tells_of_what_can_never_come_up():
    text = TOLL_BRIDGE.replace('gain = ["secret jug"]', "") + '[[scenes]]\ntitle = "The attic"'
    assert verdict_on(adventure_in(text)).remarks == [
        "The keyword “secret jug” is never gained.",
        "In “The near bank”, “A jug is cooling on a string.” can never come up.",
        "The scene “The attic” can never come up.",
    ]


def with_switches(count, *, read):
    words = tuple(f"switch {n}" for n in range(count))
    switches = (Choice(label=each, gain=(each,)) for each in words)
    hall = Scene("Hall", choices=(*switches, Choice(label="Go", needs=words * read, to="Home")))
    return Adventure("Switches", defeat="Home", scenes=(hall, Scene("Home", ending=True)))


def test_it_stops_at_its_limit_and_says_so():
    [fault] = verdict_on(with_switches(39, read=True)).faults
    assert f"over {completeness.MAX_STEPS:,} steps" in fault


def test_what_no_condition_reads_costs_nothing():
    assert len(completeness.Search(with_switches(39, read=False)).came_from) == 2


def test_the_command_exits_1_if_play_can_stick(tmp_path):
    (tmp_path / "whole.toml").write_text(TOLL_BRIDGE, encoding="utf-8")
    (tmp_path / "stuck.toml").write_text(NO_WAY_ON, encoding="utf-8")
    whole = run("adventure", tmp_path / "whole.toml", "--complete", "--json")
    assert (whole.returncode, json.loads(whole.stdout)["faults"]) == (0, [])
    stuck = run("adventure", tmp_path / "stuck.toml", "--complete")
    assert stuck.returncode == 1
    for words in ("The Toll Bridge is not complete.", "“The span”", "The way there:"):
        assert words in stuck.stdout
