"""A1 to A11: how the automatic Dealer runs a table."""

import msgspec
import pytest
from msgspec.structs import replace

from benchmarks import evenings
from tests.adventures import TOLL_BRIDGE, adventure_in
from tests.automatic_table import ADA, BO, CY, Table
from texarkana.automatic import AutomaticDealer
from texarkana.dealer import woe
from texarkana.engine.campaign import Campaign
from texarkana.engine.errors import Refused
from texarkana.engine.game import new_campaign
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.paths import PreparedTest, Upshot
from texarkana.engine.model.pc import DOWN, SITTING_OUT
from texarkana.engine.model.settings import Settings
from texarkana.files.lists.card_list import our_card_list
from texarkana.views.desk import words_on
from texarkana.views.outcomes import after_test
from texarkana.views.records.chronicle import chronicle

SOBER = replace(ADA, flaws=("Paranoid",), off_limits=("Paranoid",))
"""Nothing will tempt her."""
ELSE = "Try something else"


def narrated(table):
    return [each.text for each in table.facts(f.Narrated) if not each.sign]


def in_a_fight(*posse):
    table = Table(*posse).pick(posse[0].name, "Duck under the pole")
    table.settle(**{pc.name: True for pc in posse})
    return table.pick(posse[0].name, "Fight your way over")


def at_an_ending(*posse):
    return in_a_fight(*posse).pick(posse[0].name, "Run for it")


@pytest.mark.parametrize("other", [{"cards": "real"}, {"resolution": "called"}])
def test_a1_it_needs_dealt_cards_and_the_house_rule(other):
    with pytest.raises(Refused, match="needs dealt cards and the house rule"):
        new_campaign([ADA], Settings(dealer="automatic", **other))


def test_a1_a_new_dealer_at_every_move_plays_the_same_evening():
    steady, forgetful = (evenings.Table([ADA, BO], adventure_in(TOLL_BRIDGE), 3) for _ in range(2))
    prepared = forgetful.game.campaign.prepared
    for _ in forgetful.evening(evenings.at_random):
        stored = msgspec.json.encode(forgetful.game.entries)
        entries = msgspec.json.decode(stored, type=list[f.Entry])
        forgetful.game.campaign = Campaign(prepared=prepared).after_all(entries)
        forgetful.dealer = AutomaticDealer(prepared.as_a_file, our_card_list, forgetful.chance)
    list(steady.evening(evenings.at_random))
    assert forgetful.game.entries == steady.game.entries


def test_a2_players_see_the_open_options_and_no_more():
    table = Table(ADA, BO)
    assert "Pay him" not in table.options("Bo")
    sent = msgspec.json.encode([table.whole_frame(name) for name in ("Bo", "Spectator")]).decode()
    for hidden in ("secret ", "Pay him", "The paint", "The span", "choice/", "A jug"):
        assert hidden not in sent
    options = table.pick("Ada", "Read the board").options("Bo")
    assert "Pay him" in options
    assert {"Read the board", "Climb the pier"}.isdisjoint(options)
    with pytest.raises(Refused, match="not among the things"):
        table.pick("Bo", "Climb the pier")


def test_a2_a_test_goes_to_whoever_picked_it_with_its_bonus():
    test = (
        Table(ADA, BO).pick("Ada", "Read the board").pick("Bo", "Talk him round").frame("Bo").test
    )
    assert (test.pc, test.step, test.modifier) == (Table(ADA, BO).pc("Bo").id, "play", 2)


def test_a2_a_forced_test_comes_first_and_goes_to_whoever_was_tested_least():
    table = Table(BO, CY, text=TOLL_BRIDGE.replace("everyone = true", ""))
    table.pick("Bo", "Talk him round").settle(Bo=True)
    assert (table.state.test.pc, table.options("Bo")) == (table.pc("Cy").id, [])


def test_a2_a_choice_with_a_price_is_for_those_who_can_pay_and_is_paid_once():
    table = Table(BO, replace(CY, coin=1)).pick("Cy", "Tip the miller", "Go back")
    assert table.pick("Cy", "Tip the miller", "Go back", "Read the board").pc("Cy").coin == 0
    assert ["Pay him" in table.options(name) for name in ("Bo", "Cy")] == [True, False]


def test_a2_the_first_scene_knows_whether_a_pc_is_alone():
    passages = [Table(*posse).frame("Bo").passages for posse in ([BO], [BO, CY])]
    assert passages == [("Nobody saw you come.",), ()]


def test_a3_a_trait_counts_on_the_players_honour():
    table = Table(ADA).pick("Ada", "Climb the pier")
    table.do("Ada", c.PointOut("Brawler"))
    assert table.frame("Ada").test.modifier == 2


def test_a3_a_pc_may_resist_a_listed_flaw_and_once_a_session_any_other():
    def resistible(table):
        offers = table.frame("Ada").offers
        return {each.name for each in offers if isinstance(each, c.Invoke)} - {"Folksy"}

    table = Table(ADA).pick("Ada", ELSE)
    assert resistible(table) == {"Drinker", "Paranoid", "Vain"}
    table.settle("Vain", Ada=True).pick("Ada", "Talk him round")
    assert (resistible(table), table.frame("Ada").test.terms.touches) == (
        {"Paranoid"},
        ("Paranoid",),
    )


@pytest.mark.parametrize(
    ("ada", "invoking", "wagers"),
    [(ADA, "", ["Paranoid"]), (ADA, "Folksy", ["Folksy"]), (SOBER, "", [])],
)
def test_a4_it_invokes_a_listed_flaw_whenever_the_rules_allow(ada, invoking, wagers):
    table = Table(ada).pick("Ada", "Talk him round").settle(invoking, Ada=False)
    assert [each.wager.name for each in table.state.ledger[-1].wagers] == wagers


def test_a5_a_temptation_comes_as_soon_as_it_is_open_and_only_one_a_scene():
    table = Table(ADA, replace(BO, flaws=("Drinker",)))
    test = table.pick("Ada", "Look in the shed").state.test
    assert (test.wager.name, test.wager.how, test.difficulty) == ("Drinker", "temptation", 1)
    table.settle(**{table.state.name_of(test.pc): True}).pick("Ada", "Read the board")
    assert (table.state.test, narrated(table)[0]) == (None, "You let the string go slack.")


def test_a5_by_the_middle_of_the_clock_the_card_lists_comes_and_no_pc_has_two():
    table = Table(replace(ADA, flaws=("Vain", "Drinker"), off_limits=("Drinker",)))
    assert table.pick("Ada", ELSE).settle(Ada=False).state.test is None
    test = table.pick("Ada", "Talk him round").settle(Ada=False).state.test
    assert test.terms.attempt.endswith(
        f"you are there. {words_on(our_card_list(), 'Vain', 'temptation')}"
    )
    table = Table(ADA).pick("Ada", "Look in the shed").settle(Ada=True)
    table.pick("Ada", "Sit out the afternoon").settle(Ada=True)
    assert (table.frame("Ada").hour, table.state.test) == ("Dark", None)


def test_a5_without_a_clock_the_card_lists_comes_in_the_third_scene():
    table = Table(ADA, text=TOLL_BRIDGE.replace("clock =", "# clock ="))
    assert table.pick("Ada", "Tip the miller").state.test is None
    assert table.pick("Ada", "Go back").state.test.wager.how == "temptation"


def test_a5_a_flaw_that_is_off_limits_is_never_used():
    table = Table(replace(ADA, flaws=("Drinker",), off_limits=("Drinker",)))
    table.pick("Ada", "Look in the shed", "Sit out the afternoon").settle(Ada=False)
    assert (table.state.test, table.state.ledger[-1].wagers) == (None, ())


def test_a2_a_test_that_was_written_for_one_pc_is_theirs_while_they_are_there():
    aimed = TOLL_BRIDGE.replace(
        'attempt = "Talk him round"', 'attempt = "Talk him round"\nwho = "Bo"'
    )
    table = Table(SOBER, BO, text=aimed)
    assert ["Talk him round" in table.options(name) for name in ("Ada", "Bo")] == [False, True]
    assert "Talk him round" in Table(SOBER, text=aimed).options("Ada")


def test_a5_a_pc_with_a_temptation_of_their_own_is_kept_for_it():
    own = '[[scenes.temptations]]\nflaws = ["Vain"]\nwho = "Ada"\nlure = "A millpond"\n'
    text = TOLL_BRIDGE.replace(
        '[[scenes]]\ntitle = "The span"', own + '[[scenes]]\ntitle = "The span"'
    )
    table = Table(ADA, replace(BO, flaws=("Vain",)), text=text)
    assert table.pick("Ada", "Look in the shed").state.test is None
    test = table.pick("Bo", "Tip the miller").state.test
    assert (test.pc, test.terms.attempt) == (table.pc("Ada").id, "A millpond")


def test_a6_something_else_is_tried_once_a_scene_and_helps_the_next_test():
    table = Table(BO, CY).pick("Bo", ELSE, text="Whistle a hymn", suit="Masks")
    test = table.state.test
    assert (test.terms.attempt, test.terms.trumps) == ("Whistle a hymn", ("Masks",))
    assert test.difficulty == 1
    table.settle(Bo=True)
    assert [ELSE in table.options(name) for name in ("Bo", "Cy")] == [False, True]
    assert table.pick("Cy", "Talk him round").frame("Cy").test.modifier == 2
    assert table.settle(Cy=False).pick("Bo", "Climb the pier").frame("Bo").test.modifier == 0


def test_a6_a_failure_costs_an_hour_and_an_invocation_burns():
    table = Table(replace(BO, invocations=("Second Sight",)))
    table.pick("Bo", ELSE, invocation="Second Sight").settle(Bo=False)
    assert (table.frame("Bo").hour, table.pc("Bo").will) == ("Three", BO.will - 1)


def test_a7_hidden_woe_is_told_as_a_sign_after_the_reveal_for_nothing_more(monkeypatch):
    monkeypatch.setattr(woe, "hidden", lambda *_, **__: 1)
    table = Table(BO, CY).pick("Bo", "Climb the pier")
    assert table.facts(f.Narrated) == []
    [sign] = table.settle(Bo=True).facts(f.Narrated)
    assert (sign.sign, sign.text in adventure_in(TOLL_BRIDGE).force.signs) == (True, True)
    assert [each.amount for each in table.facts(f.WoeChanged) if each.amount < 0] == [-1]


@pytest.mark.parametrize(
    ("coin", "grit", "left", "why"),
    [
        (1, 2, (0, 2, 6), "in Coin"),
        (0, 2, (0, 1, 6), "in Grit, having no Coin"),
        (0, 1, (0, 1, 5), "with a card"),
    ],
)
def test_a8_a_forfeit_is_coin_else_grit_but_never_the_last_else_a_card(coin, grit, left, why):
    table = Table(BO)
    bo = table.pc("Bo")
    bo.luck, bo.coin, bo.grit = 0, coin, grit
    bo = table.pick("Bo", ELSE).settle("Calm", Bo=False).pc("Bo")
    assert (bo.coin, bo.grit, bo.will) == left
    assert why in narrated(table)[0]


def test_a8_it_tells_each_failure_and_writes_each_consequence():
    table = Table(ADA).pick("Ada", "Talk him round").settle(Ada=False)
    table.pick("Ada", "Look in the shed").settle(Ada=False)
    table.pick("Ada", ELSE).settle("Folksy", Ada=False)
    listed, tempted, folksy = table.state.ledger[-1].wagers
    assert "The old Flaw, Paranoid, is Ada's undoing" in listed.story + listed.consequence
    assert listed.consequence.endswith("You ask who sent him.")
    assert tempted.consequence == "The old Flaw, Drinker, is Ada's undoing. It is river water."
    assert folksy.story.startswith("Folksy")


def test_a8_a_player_is_invited_to_tell_a_success_and_play_does_not_wait():
    table = Table(BO).pick("Bo", ELSE, text="Whistle a hymn").settle("Calm", Bo=True)
    assert [each.yours for each in table.frame("Bo").tellings] == [True]
    assert "Read the board" in table.options("Bo")
    table.do("Bo", c.Tell("The mule joined in."))
    table.do("Bo", c.Say("I keep my hat on."))
    story = repr(chronicle(table.game.entries, table.game.campaign, {}))
    for own_words in ("Whistle a hymn", "The mule joined in.", "I keep my hat on."):
        assert own_words in story


def test_a9_each_pc_in_turn_strikes_one_of_at_most_as_many_foes():
    table = in_a_fight(SOBER, BO)
    assert [each.name for each in table.frame("Bo").foes] == ["Drowned man 1", "Drowned man 2"]
    assert table.options("Bo") == []
    table.pick("Ada", "Attack Drowned man 1: Colt").settle(Ada=True)
    assert table.options("Ada") == []
    assert table.options("Bo") == ["Attack Drowned man 2: bare hands", "Run for it"]
    table.pick("Bo", "Attack Drowned man 2: bare hands").settle(Bo=True)
    assert [each.harm.damage for each in table.facts(f.HarmDone)] == [3, 1]
    table.pick("Ada", "Attack Drowned man 2: Colt").settle(Ada=True)
    assert (table.scene, table.frame("Bo").foes) == ("Ending: The far bank", [])


def test_a9_running_is_a_failure():
    assert at_an_ending(BO, CY).scene == "Ending: The river"


def test_a9_luck_buys_back_grit_before_a_pc_is_counted_down():
    table = in_a_fight(replace(BO, grit=2)).pick("Bo", "Attack Drowned man: bare hands")
    assert table.settle(Bo=False).options("Bo") == [
        "Spend 2 Luck to get back 2 Grit",
        "Spend 1 Luck to get back 1 Grit",
        "Go down",
    ]
    bo = table.pick("Bo", "Spend 1 Luck to get back 1 Grit").pc("Bo")
    assert (bo.grit, bo.luck, bo.statuses) == (1, 2, ())


def test_a9_a_pc_is_down_until_the_fight_ends_and_it_is_lost_when_all_are():
    table = in_a_fight(replace(BO, grit=2), replace(CY, grit=2))
    table.pick("Bo", "Attack Drowned man 1: bare hands").settle(Bo=False).pick("Bo", "Go down")
    assert (table.pc("Bo").statuses, table.options("Bo")) == ((DOWN,), [])
    table.pick("Cy", "Attack Drowned man 1: bare hands").settle(Cy=False).pick("Cy", "Go down")
    assert table.scene == "Ending: The river"
    assert [(pc.grit, pc.statuses) for pc in table.state.present] == [(1, ())] * 2


def test_a10_an_ending_asks_each_player_of_their_motivation_and_then_offers_more():
    table = at_an_ending(BO, CY).pick("Bo", "My Motivation drove me: take 1 Will")
    assert (table.state.in_session, table.options("Bo")) == (True, [])
    table.pick("Cy", "My Motivation did not come into it")
    assert (table.state.in_session, table.state.ledger[0].rewards) == (
        False,
        {table.pc("Bo").id: "will"},
    )
    onward, *_, epilogues = table.options("Cy")
    assert onward.startswith("Ride on: ")
    table.pick("Cy", epilogues).do("Bo", c.WriteEpilogue("Bo", "Home."))
    assert table.state.ended


def test_a10_sitting_out_lasts_through_the_next_scene():
    table = Table(BO, CY).pick("Bo", "Climb the pier").settle(Bo=False)
    assert (table.pc("Bo").grit, table.pc("Bo").statuses) == (1, (SITTING_OUT,))
    assert table.pick("Cy", "Tip the miller").options("Bo") == []
    assert table.pick("Cy", "Go back").pc("Bo").statuses == ()


def test_a10_those_who_sit_out_rejoin_when_nobody_else_can_be_tested():
    table = Table(BO, replace(CY, will=1, flaws=("Vain",)))
    table.pick("Bo", "Climb the pier").settle(Bo=False).pick("Cy", ELSE).settle("Vain", Cy=False)
    assert (table.pc("Cy").will, table.pc("Bo").statuses, table.scene) == (0, (), "The near bank")


def test_a10_when_nobody_has_will_it_goes_to_the_defeat():
    table = Table(replace(ADA, will=1)).pick("Ada", "Look in the shed").settle(Ada=False)
    assert table.scene == "Ending: The river"


def test_a11_it_deals_in_a_latecomer_even_during_a_test():
    table = Table(BO).pick("Bo", "Climb the pier")
    table.game.do("Dealer", c.AddPc(CY))
    table.do("Cy", c.DealIn("Cy"))
    assert (len(table.pc("Cy").hand), table.state.test.pc) == (CY.will, table.pc("Bo").id)
    assert "Read the board" in table.settle(Bo=True).options("Cy")


@pytest.mark.parametrize("pick", ["Climb the pier", "Duck under the pole"])
def test_a11_it_goes_on_without_someone_who_has_gone_in_a_test_or_a_round(pick):
    table = Table(BO, CY).pick("Bo", pick)
    table.do("Cy", c.GoWithout("Bo"))
    assert (table.pc("Bo").present, table.frame("Cy").turn.yours) == (False, True)
    with pytest.raises(Refused, match="Nobody would be left"):
        table.do("Cy", c.GoWithout("Cy"))


def test_a11_a_skipped_test_takes_its_success_without_chips_or_words():
    table = Table(BO, CY).pick("Bo", "Talk him round")
    table.do("Cy", c.Skip())
    assert (table.scene, table.pc("Bo").coin, narrated(table)) == ("The span", BO.coin, [])
    assert (len(table.pc("Bo").hand), table.state.path.keywords) == (BO.will, ("secret ticket",))


def test_a11_a_skipped_temptation_is_used_up():
    table = Table(ADA).pick("Ada", "Look in the shed")
    table.do("Ada", c.Skip())
    assert (table.state.test, table.state.ledger[-1].wagers, narrated(table)) == (None, (), [])
    assert table.pick("Ada", "Read the board").state.test is None


def test_a11_a_fight_can_be_skipped():
    table = in_a_fight(BO).pick("Bo", "Attack Drowned man: bare hands")
    table.do("Bo", c.Skip())
    assert (table.scene, table.frame("Bo").foes) == ("Ending: The far bank", [])


def test_a11_these_are_commands_of_their_own_and_never_picks():
    table = Table(BO, CY).pick("Bo", "Climb the pier")
    offers = table.whole_frame("Cy").offers
    assert (c.Skip() in offers, c.GoWithout("Bo") in offers, table.options("Cy")) == (
        True,
        True,
        [],
    )


def test_a2_those_who_fared_otherwise_in_a_test_for_everyone_are_named():
    test = PreparedTest(success=Upshot("You are over."), failure=Upshot("You fall."))
    texts = [
        after_test("test/0", test, dict(zip(("Ada", "*Bo*", "Cy"), won, strict=True))).text
        for won in ((True, True, True), (True, False, True), (True, False, False))
    ]
    assert [each.partition("\n")[0] for each in texts] == [
        "You are over.",
        "It goes hard with \\*Bo\\*, but the rest of you are enough.",
        "It would have gone well, if it had been left to Ada.",
    ]
