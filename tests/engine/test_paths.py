"""Paths at a person's desk: what is on offer, what one tap does, and what a rewind takes back."""

import pytest
from msgspec.structs import replace

from tests.adventures import TOLL_BRIDGE, prepared_from
from tests.table import Table
from texarkana.engine.model import commands as c
from texarkana.engine.model.story import Force
from texarkana.views.desk import desk_for, scene_in_words


class Desk(Table):
    def __init__(self, scene="The near bank", **table):
        super().__init__(**table)
        self.game.campaign = replace(self.game.campaign, prepared=prepared_from(TOLL_BRIDGE))
        self.do("Dealer", "set_scene", title=scene)

    @property
    def desk(self):
        campaign = self.game.campaign
        return desk_for(campaign, campaign.prepared.of("scene").get, campaign.cover, Force(), ())

    def cue(self, label):
        return next(each for each in self.desk.cues if each.label == label)

    def choose(self, label):
        self.game.do("Dealer", self.cue(label).follow)
        return self

    def give_the_outcome(self, index=0):
        self.game.do("Dealer", self.desk.waiting[index].follow)
        return self

    def talk(self, outcome):
        option = self.cue("Talk him round").key
        if self.state.settings.cards == "real":
            return self.do("Dealer", "settle", who="Ada", outcome=outcome, option=option)
        return self.play(option=option).call(outcome)

    def standing(self):
        frame = self.frame("Dealer")
        return frame.scene, frame.hour, frame.path.keywords, self.ada.coin, frame.narration


def test_a_closed_option_says_what_it_needs_and_one_that_is_used_says_so():
    table = Desk()
    labels = ("Read the board", "Pay him", "Climb the pier")
    assert [table.cue(each).closed for each in labels] == ["", "needs “secret fare”", ""]
    table.choose("Read the board")
    assert [table.cue(each).closed for each in labels] == ["used", "", "not while “secret fare”"]
    assert (table.cue("Talk him round").modifier, table.frame("Ada").spotlight.title) == (
        2,
        "The tariff",
    )


@pytest.mark.parametrize("cards", ["dealt", "real"])
def test_one_tap_gives_a_tests_outcome_and_does_all_that_it_says(cards):
    table = Desk(cards=cards).talk("success")
    assert table.standing() == ("The near bank", "Noon", (), 1, ())
    assert [each.title for each in table.desk.waiting] == ["Success: Talk him round"]
    table.give_the_outcome()
    assert table.standing() == (
        "The span",
        "Three",
        ("secret ticket",),
        2,
        ("He gives you a ticket.",),
    )
    assert (table.frame("Wren").passages, table.desk.waiting) == (("It looks at your ticket.",), [])


def test_an_outcome_waits_through_another_test_and_a_change_of_scene_and_can_be_skipped():
    table = Desk().talk("failure").win(who="Ada", card="2 Clubs")
    [waiting] = table.do("Dealer", "set_scene", title="The mill").desk.waiting
    table.do("Dealer", "follow", option=waiting.follow.option)
    assert (table.desk.waiting, table.ada.luck, table.frame("Ada").hour) == ([], 1, "Noon")
    table.do("Dealer", "set_scene", title="The near bank")
    assert table.cue("Talk him round").closed == "used"


def test_a_rewind_takes_an_outcome_back_and_what_it_showed_stays_shown():
    table = Desk()
    before = table.standing()
    table.talk("success").give_the_outcome().do("Dealer", "rewind")
    assert (table.standing(), table.desk.waiting) == (before, [])
    assert table.cue("Talk him round").closed == ""
    assert {"The keeper", "The span"} <= {each.title for each in table.state.shown}
    assert not any("ticket" in line for line in table.log())


def test_a_rewind_keeps_a_scene_that_was_set_by_hand():
    table = Desk().talk("success").give_the_outcome().do("Dealer", "set_scene", title="The mill")
    assert table.do("Dealer", "rewind").standing()[:3] == ("The mill", "Noon", ())


def test_taking_back_an_outcome_puts_it_on_offer_again():
    table = Desk().talk("success").give_the_outcome().do("Dealer", "take_back")
    assert (len(table.desk.waiting), [each.title for each in table.state.shown]) == (
        1,
        ["The near bank"],
    )


def test_when_the_last_hour_passes_play_goes_to_the_deadline_but_only_once():
    table = Desk().do("Dealer", "follow", time=3)
    assert table.standing()[:2] == ("The near bank", "Dark")
    assert table.do("Dealer", "follow", time=1, to="The mill").standing()[0] == "The span"
    assert table.do("Dealer", "follow", time=1, to="The mill").standing()[0] == "The mill"
    ending = "Ending: The far bank"
    assert Desk().do("Dealer", "follow", time=9, to=ending).standing()[0] == ending


def test_keywords_and_the_hour_can_be_set_by_hand():
    table = Desk().do("Dealer", "follow", gain=["Rope", "lamp"], time=2)
    table.do("Dealer", "follow", lose=["rope"], time=-1)
    assert (table.standing()[1:3], table.frame("Ada").path) == (("Three", ("lamp",)), None)


def test_an_outcome_never_takes_the_last_grit_and_the_last_pc_loses_an_hour_for_sitting_out():
    table = Desk().do("Dealer", "follow", chips=[{"who": "Ada", "grit": -9, "sit_out": True}])
    assert (table.ada.grit, table.ada.statuses) == (1, ("Sitting out",))
    table.do("Dealer", "follow", chips=[{"who": "Wren", "sit_out": True}])
    assert (table.wren.statuses, table.frame("Ada").hour) == ((), "Three")


def test_in_a_test_for_everyone_chips_follow_each_result_and_the_rest_follows_half():
    table = Desk("The span", cards="real")
    for who, outcome in (("Ada", "failure"), ("Wren", "success")):
        option = table.cue("Keep your feet").key
        table.do("Dealer", "settle", who=who, outcome=outcome, option=option)
    [waiting] = table.desk.waiting
    assert waiting.follow.text.startswith("It goes hard with Ada")
    assert waiting.follow.text.endswith("The planks hold.")
    assert waiting.follow.chips == (c.Chips("Ada", grit=-1), c.Chips("Wren", luck=1))


def test_a_prepared_test_can_go_to_some_of_the_pcs():
    posse = [
        {"name": name, "hand": [f"9 {suit}"]}
        for name, suit in (("Ada", "Hearts"), ("Bo", "Clubs"), ("Cy", "Masks"))
    ]
    table = Desk("The span", posse=posse, resolution="called")
    option = table.cue("Keep your feet").key
    table.do("Dealer", "open_round", who=["Ada", "Cy"], trumps=["Hearts"], option=option)
    table.do("Ada", "play", card="9 Hearts").do("Cy", "play", card="9 Masks")
    table.do("Dealer", "proceed").call("failure").call("failure")
    assert [each.who for each in table.desk.waiting[0].follow.chips] == ["Ada", "Cy"]


def test_a_temptations_outcome_is_on_offer():
    table = Desk().choose("Look in the shed")
    cue = table.cue("A jug is cooling on a string.")
    table.do("Dealer", "tempt", who="Ada", flaw=cue.temptation.flaws[0], option=cue.key)
    table.do("Ada", "play", card="9 Hearts").call("failure").give_the_outcome()
    assert (table.ada.coin, table.frame("Wren").narration) == (0, ("You cough for an hour.",))


def test_a_prepared_fight_brings_on_its_foes_and_offers_either_outcome():
    table = Desk("The span")
    cue = table.cue("Fight your way over")
    table.do("Dealer", "begin_fight", foes=cue.test.foes, option=cue.key)
    assert [each.name for each in table.frame("Ada").foes] == [f"Drowned man {n}" for n in "123"]
    assert table.give_the_outcome(1).standing()[0] == "Ending: The river"


def test_reading_a_scene_shows_its_people_and_options_and_points_out_an_idle_temptation():
    prepared = prepared_from(TOLL_BRIDGE.replace('flaws = ["Drinker"]', ""))
    scene = prepared.by_name(next(iter(prepared.of("scene").values())))
    told = {title: lines for title, *lines in scene_in_words(scene)}
    assert told["People"] == ["The keeper"]
    assert "Paranoid: You ask who sent him." in told["Test: Talk him round"]
    assert "Temptation: it names no Flaw, so it will tempt nobody" in told


def test_a_used_sign_is_marked_and_leaves_the_question_of_sitting_out():
    table = Desk().do("Dealer", "tempt", who="Ada", flaw="Drinker")
    asked = table.do("Ada", "play", card="9 Hearts").call("failure").questions()
    table.do("Dealer", "manifest", text="Your boots are wet.")
    assert table.questions() == asked != []
    assert table.frame("Dealer").path.signs == ("Your boots are wet.",)
