"""A question stays until it is answered, and a half-made PC is a draft."""

import pytest

from tests.table import Table

DOWN = "Ada has no Grit left. Are they down?"
FIGHT = {"against": "Bandit", "violence": {"kind": "free_for_all"}}


def asked_and_played():
    table = Table().open().do("Ada", "point_out", name="Brawler").do("Wren", "offer_help")
    return table.do("Ada", "play", card="9 Hearts")


def test_t1_what_was_asked_before_the_card_can_be_granted_after_it():
    table = asked_and_played()
    assert table.questions() == ["Ada points out Brawler.", "Wren offers to help."]
    table.reply("It applies").reply("Accept, for +1")
    assert (table.frame("Ada").test.modifier, table.questions()) == (3, [])
    assert not any("not counted" in line for line in table.call("success").log())


@pytest.mark.parametrize(
    "change",
    [
        {},
        {"modifier": 1},
        {"trumps": ["Clubs"]},
        {"traits": ["Brawler", "Steady"]},
        {"helper": "Wren", "help": -1},
    ],
)
def test_t1_nothing_else_can_be_amended_after_the_card(change):
    asked_and_played().refuses("Dealer", "amend", "only grant what was asked", **change)


@pytest.mark.parametrize("seat", ["Dealer", "Ada", "Wren"])
def test_both_sides_are_told_when_play_moves_past_a_question(seat):
    table = asked_and_played().call("success")
    assert table.questions() == []
    assert table.log(seat)[-2:] == [
        "Play has moved on, and Ada's Trait Brawler was not counted.",
        "Play has moved on, and Wren's offer of help was not counted.",
    ]


def test_a_player_is_told_of_a_no():
    table = asked_and_played().reply("It does not")
    assert table.log("Ada")[-1] == "The Dealer turns down Ada's Trait Brawler."
    table.refuses("Dealer", "amend", "only grant", traits=["Brawler"])


@pytest.mark.parametrize(
    ("reply", "fights"), [("They keep going", True), ("Have them sit out", False)]
)
def test_v4_a_pc_with_no_grit_is_not_offered_a_fight_until_the_dealer_answers(reply, fights):
    table = Table().lose(**FIGHT).do("Dealer", "harm", damage=3)
    table.open(who="Wren", **FIGHT)
    assert table.questions() == [DOWN]
    table.do("Wren", "play", card="K Masks").call("success").do("Dealer", "harm", damage=0)

    def fighters():
        return {
            each.who for each in table.frame("Dealer").offers if getattr(each, "violence", None)
        }

    assert (table.questions(), fighters()) == ([DOWN], {"Wren"})
    table.refuses("Dealer", "again", "whether they are down", who="Ada").reply(reply)
    assert (table.questions(), "Ada" in fighters()) == ([], fights)


def test_p13_an_owed_consequence_stays_on_the_desk_until_it_is_written():
    table = Table().do("Dealer", "tempt", who="Ada", flaw="Drinker")
    table.do("Ada", "play", card="2 Clubs").call("failure").win().next_session().open()
    [owed] = table.frame("Dealer").tellings
    assert owed.text == "Tell what serious consequence Drinker has for Ada."
    assert table.do("Dealer", "decline", question=owed.question).frame("Dealer").tellings == []
    table.do("Dealer", "take_back").do(
        "Dealer", "tell", test=owed.test, part=owed.part, text="Ruin."
    )
    assert (
        table.frame("Dealer").tellings
        == table.do("Dealer", "rewind").frame("Dealer").tellings
        == []
    )


def test_p15_a_sign_does_not_clear_the_question_of_sitting_out():
    table = Table().do("Dealer", "tempt", who="Ada", flaw="Drinker")
    table.do("Ada", "play", card="2 Clubs").call("failure").do("Dealer", "manifest", text="Silt.")
    assert table.questions() == ["Does Drinker cost Ada the scene?"]


def test_t7_cancelling_a_test_puts_back_the_request_that_it_answered():
    table = Table().do("Ada", "ask", attempt="Calm the mules").open()
    assert (table.ada.asking, table.do("Dealer", "cancel").ada.asking) == (None, "Calm the mules")


def test_x1_a_half_made_pc_is_dealt_in_only_when_finished_and_no_rewind_resets_them():
    cy = {"name": "Cy", "will": 5, "grit": 5, "coin": 5, "luck": 5}
    table = Table().do("Dealer", "add_pc", character=cy, draft=True).next_session()
    assert [pc.name for pc in table.state.present] == ["Ada", "Wren"]
    table.refuses("Dealer", "arrive", "still being made", who="Cy")
    table.refuses("Wren", "give", "still being made", to="Cy", amount=1).open()
    table.do("Cy", "edit_pc", who="Cy", changes={"will": 8, "grit": 7, "coin": 1, "luck": 6})
    assert len(table.do("Dealer", "arrive", who="Cy").state.pc_named("Cy").hand) == 8
    made = table.do("Dealer", "rewind").state.pc_named("Cy")
    assert (made.will, made.grit, made.coin, made.luck, made.draft) == (8, 7, 1, 6, False)
