"""E1 to E4: dealing an evening from the posse's own Flaws."""

import re
from html import unescape

import pytest
from msgspec.structs import replace

from tests.automatic_table import ADA, BO, CY
from tests.dealt_evenings import check_a_campaign, check_an_evening, random_posse, with_trouble
from tests.running import POSSE, TEXARKANA, run
from texarkana.engine.game import new_campaign
from texarkana.engine.model.paths import upshots_of
from texarkana.engine.model.story import Dealt, options_of, parts_of
from texarkana.engine.text import find
from texarkana.evenings.casting import cast, history_of, presses, recast
from texarkana.evenings.stock import RECKONING, trail, troubles
from texarkana.evenings.weaving import weave
from texarkana.files.adventures.adventure import read_adventure_file
from texarkana.files.lists.card_list import our_card_list
from texarkana.views.prose import as_html


def history_for(*posse):
    return history_of(new_campaign(posse).campaign)


@pytest.mark.parametrize("seed", range(10))
def test_an_evening_is_complete_and_filled_in_and_tempts_each_pc(seed):
    assert len(check_an_evening(seed).dealt) in (3, 4)


@pytest.mark.parametrize("seed", range(3))
def test_a_campaign_is_played_to_its_end_and_repeats_nothing(seed):
    assert check_a_campaign(seed)


def test_e1_there_are_five_troubles_with_two_endings_and_twenty_trail_scenes():
    assert (len(troubles()), len(trail()) >= 20) == (5, True)
    for each in troubles().values():
        assert sum(scene.get("ending", False) for scene in each.keys["scenes"]) >= 2
    assert all(each.keys["content_note"] for each in (*troubles().values(), *trail().values()))


def test_e1_the_reckoning_comes_when_it_is_due_and_no_sooner():
    fresh = history_for(ADA)
    others = [(Dealt(name),) for name in troubles() if name != RECKONING]
    for early in (fresh, fresh._replace(sessions=4, evenings=others[:3])):
        assert RECKONING not in {cast(early, seed)[0].part for seed in range(20)}
    due = [fresh._replace(sessions=5), fresh._replace(evenings=others), history_for(BO)]
    due.append(history_for(replace(ADA, off_limits=ADA.flaws)))
    assert [cast(each, 0)[0].part for each in due] == [RECKONING] * 4
    assert cast(fresh, 0, reckoning=True)[0].part == RECKONING


def test_e2_the_trail_scenes_press_on_every_flaw_in_the_card_list():
    pressed = [flaw for scene in trail().values() for flaw in scene.flaws]
    assert [each.flaw for each in our_card_list() if not find(each.flaw, pressed)] == []


def test_e2_a_flaw_that_beat_a_pc_last_time_comes_first():
    history = history_for(ADA)
    beaten = history.posse[0]._replace(flaws=("Vain", "Drinker", "Paranoid"), beaten_by=("Vain",))
    for seed in range(10):
        scene = cast(history._replace(posse=[beaten]), seed)[1]
        assert presses(trail()[scene.part], beaten) == "Vain"


def test_e2_an_invented_flaw_gets_a_scene_that_names_it():
    history = history_for(replace(BO, flaws=("Afraid of geese",)))
    evening = weave(cast(history, 0), history)
    scene = evening.scene_called(evening.start)
    [own] = scene.temptations
    assert (own.who, own.flaws) == ("Bo", ("Afraid of geese",))
    assert "Afraid of geese" in scene.text


def test_e3_the_trail_scenes_go_to_those_who_have_waited_longest():
    history = history_for(*random_posse(5))
    first = cast(history, 0)
    second = cast(history._replace(evenings=[first]), 1)
    assert len({each.who for each in (*first[1:], *second[1:])}) == 6


def test_e3_each_trail_scene_leaves_keywords_that_are_read_before_the_end():
    history = history_for(ADA)
    for name, scene in trail().items():
        other = next(each for each in trail() if each != name)
        evening = weave([Dealt("well"), Dealt(name, "Ada"), Dealt(other, "Ada")], history)
        options = options_of(evening.scene_called(scene.keys["title"])).values()
        gained = {word for each in options for upshot in upshots_of(each) for word in upshot.gain}
        read = {word for e in evening.scenes for test in e.tests for word in test.bonus}
        assert {f"{scene.keys['title']} went {how}".lower() for how in ("well", "badly")} <= {
            word.lower() for word in gained & read
        }


def test_e4_the_same_posse_and_seed_give_the_same_evening_in_any_process(tmp_path):
    for name, seed in (("a", 7), ("b", 7), ("c", 8)):
        dealt = run(
            "evening",
            "--posse",
            POSSE,
            "--seed",
            seed,
            "--output",
            tmp_path / name,
            program=TEXARKANA,
        )
        assert (dealt.returncode, "with trail scenes for:" in dealt.stdout) == (0, True)
    a, b, other = (read_adventure_file(tmp_path / name) for name in "abc")
    assert a == b != other


@pytest.mark.parametrize("index", range(4))
def test_one_part_can_be_dealt_again_and_the_others_stay(index):
    history = history_for(ADA, BO, CY)
    parts = cast(history, 0)
    again = recast(history, parts, index, 1)
    assert [n for n in range(4) if again[n] != parts[n]] == [index]
    assert (again[index].who, len({each.part for each in again})) == (parts[index].who, 4)


def every_evening_for(pc):
    """Between them they have each trouble and each trail scene."""
    history, scenes = history_for(pc), [Dealt(name, pc.name) for name in trail()]
    for number in range(0, len(scenes), 2):
        trouble = Dealt(list(troubles())[number // 2 % 5])
        yield weave([trouble, scenes[number - 1], scenes[number]], history)


def prose_of(evening):
    for _, part in parts_of(evening):
        yield from (part.text, part.notes)
    for scene in evening.scenes:
        yield from (each.text for each in scene.passages)
        yield from (upshot.text for e in options_of(scene).values() for upshot in upshots_of(e))


@pytest.mark.parametrize(
    "words",
    [
        *("**x", "x*", "_x_", "<i>x", "[x](y)", "![x](y)", "x\\", "`x", "# x", "> x", "- x"),
        *("1. x", "x | y", "&amp;", "{contact}", "{name", '""" x', "~~x~~"),
    ],
)
def test_a_pcs_words_stay_words_wherever_they_are_cast(words):
    def as_read(own):
        pc = replace(BO, name=own, flaws=(own,), cues={own: own}, contact=own, motivation=own)
        return [as_html(text) for evening in every_evening_for(pc) for text in prose_of(evening)]

    for plain, odd in zip(as_read("Zyx"), as_read(words), strict=True):
        assert re.findall("<.*?>", odd) == re.findall("<.*?>", plain)
        assert unescape(odd) == unescape(plain).replace("Zyx", words)


def test_nothing_else_on_a_sheet_is_cast_and_no_flaw_that_is_off_limits():
    pc = replace(ADA, background="PRIVATE", equipment="PRIVATE", flaws=("Hums", "PRIVATE"))
    pc = replace(pc, off_limits=("PRIVATE",), cues={"PRIVATE": "PRIVATE"}, contact="Dell")
    evenings = repr(list(every_evening_for(pc)))
    assert ("PRIVATE" in evenings, "Hums" in evenings, "Dell" in evenings) == (False, True, True)


def test_an_evening_never_takes_the_title_of_an_earlier_one():
    history = history_for(ADA)
    title = with_trouble("well", history).title
    assert with_trouble("well", history._replace(titles=[title])).title == f"{title} (2)"
