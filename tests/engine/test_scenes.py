"""Scenes, what is shown in them, and how they press on the posse's Flaws."""

import pytest

from tests.table import Table
from texarkana.views.records.chronicle import chronicle
from texarkana.views.story import PublicSide
from texarkana.views.undoing import rewind_preview


def tempted_and_lost():
    table = Table().do("Dealer", "tempt", who="Ada", flaw="Drinker", lure="A full glass")
    return table.do("Ada", "play", card="9 Hearts").call("failure")


def test_a_rewind_keeps_the_scene_what_was_shown_and_what_was_said():
    table = Table().lose().do("Dealer", "set_scene", title="the landing")
    table.do("Dealer", "show", name="Widow Hale")
    frame = table.do("Wren", "say", text="I take off my hat.").do("Dealer", "rewind").frame("Ada")
    assert (frame.scene, frame.spotlight.title) == ("The landing", "Widow Hale")
    assert [line.undone for line in frame.log.lines if "my hat" in line.text] == [False]


def test_only_the_dealer_sets_and_shows_and_only_what_exists():
    table = Table().refuses("Ada", "set_scene", "Only the Dealer", title="No such place")
    table.refuses("Dealer", "set_scene", "no scene called", title="Nowhere")
    table.refuses("Dealer", "show", "no NPC or handout", name="The landing")
    assert (
        table.do("Dealer", "set_scene", title="The ferry")
        .do("Dealer", "set_scene")
        .frame("Ada")
        .scene
        == ""
    )


def test_a_manifestation_takes_the_stage_from_the_last_result():
    frame = Table().win().do("Dealer", "manifest", text="Silt in every canteen.").frame("Wren")
    assert (frame.spotlight.title, frame.stage) == ("Silt in every canteen.", "scene")


def test_a_failed_temptation_asks_for_one_piece_of_writing():
    table = tempted_and_lost()
    assert [each.part for each in table.frame("Dealer").tellings] == ["consequence"]
    assert (
        table.do("Dealer", "tell", text="Asleep.", part="consequence").frame("Dealer").tellings
        == []
    )


def test_p15_the_dealer_can_have_them_sit_out_and_is_asked_at_each_change_of_scene():
    table = tempted_and_lost()
    [question] = table.frame("Dealer").questions
    table.game.do("Dealer", question.replies[0].command)
    assert (table.ada.statuses, table.frame("Dealer").questions) == (("Sitting out",), [])
    [question] = table.do("Dealer", "set_scene", title="The ferry").frame("Dealer").questions
    table.game.do("Dealer", question.replies[0].command)
    assert table.ada.statuses == ()


def test_the_dealer_sees_who_has_waited_longest_and_which_flaws_never_came_up():
    table = tempted_and_lost().next_session()
    glance = table.frame("Dealer").glance
    assert (glance.waited_longest, glance.never_came_up[table.ada.id]) == (
        [table.wren.id],
        ["Paranoid"],
    )


def test_a_moment_of_motivation_is_kept_until_the_next_session():
    table = Table().do("Dealer", "set_scene", title="The ferry").do("Ada", "driven")
    assert table.do("Ada", "driven", text="She went back").frame("Dealer").posse[0].driven == (
        "The ferry",
        "She went back",
    )
    assert table.next_session().ada.driven == ()


def test_the_recap_draws_on_the_story_until_the_dealer_writes_their_own():
    table = Table().refuses("Dealer", "recap", "No session has ended", text="Too soon")
    table.do("Dealer", "set_scene", title="The ferry").do("Ada", "say", text="The rope parted.")
    assert table.do("Dealer", "end_session").recap()[:2] == [
        "The scenes: The ferry.",
        "Ada: The rope parted.",
    ]
    table.do("Dealer", "recap", text="They drifted.").do("Dealer", "start_session")
    assert table.recap() == ["They drifted."]
    assert "They drifted." not in table.do("Dealer", "end_session").recap()


def test_a_telling_does_not_write_over_one_that_came_meanwhile():
    table = Table().win("Drinker").do("Dealer", "tell", text="She drank water.")
    table.refuses("Ada", "tell", "meanwhile", text="I poured it out.", was="")
    table.do("Ada", "tell", text="Both.", was="She drank water.")
    preview = rewind_preview(table.game.campaign, 1, table.game.entries)
    assert preview.also_undone == ["The story of Drinker leaves the Ledger, and stays in the log."]


def test_a_scene_that_was_set_before_the_session_is_in_its_recap():
    table = Table().do("Dealer", "end_session").do("Dealer", "set_scene", title="The ferry")
    table.do("Dealer", "start_session").do("Dealer", "end_session")
    assert table.recap()[0] == "The scenes: The ferry."


@pytest.mark.parametrize("last", [{}, {"title": "The ferry"}])
def test_a_scene_that_was_only_looked_at_is_not_filed_in_the_next_session(last):
    table = Table().do("Dealer", "end_session").do("Dealer", "set_scene", title="The landing")
    table.do("Dealer", "set_scene", **last).do("Dealer", "start_session").do(
        "Dealer", "end_session"
    )
    campaign = table.game.campaign
    shown = {(e.kind, e.id): PublicSide(e.kind, e.title, "", "") for e in campaign.state.shown}
    told = repr([table.recap(), chronicle(table.game.entries, campaign, shown)])
    assert ("The landing" in told, "The ferry" in told) == (False, bool(last))


def test_the_recap_keeps_every_added_line_and_marked_moment_and_no_chips():
    table = Table().tool("adjust", who="Ada", what="luck", amount=-1)
    for number in range(12):
        table.do("Dealer", "say", text=f"Line {number}")
    assert table.do("Ada", "driven", text="She went back").do("Dealer", "end_session").recap() == [
        *(f"Line {number}" for number in range(12)),
        "Ada's Motivation drove them: She went back.",
    ]


@pytest.mark.parametrize(
    "first",
    [
        {"do": "manifest", "text": "Silt."},
        {"do": "show", "name": "A wet letter"},
        {"do": "set_scene", "title": "The ferry"},
    ],
)
def test_the_recap_yields_the_stage_to_the_first_thing_shown(first):
    table = Table().next_session()
    assert (table.frame("Ada").stage, table.do("Dealer", **first).frame("Ada").stage) == (
        "recap",
        "scene",
    )


def test_a_wrong_tap_among_the_foes_is_taken_back():
    table = Table().win().do("Dealer", "add_foes", name="Bandit", count=2).do("Dealer", "take_back")
    assert (table.frame("Ada").foes, table.state.last_test.won) == ([], True)
