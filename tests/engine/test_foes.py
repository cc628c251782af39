"""V4 and V5: NPCs, foes on the table, and what the engine proposes."""

from msgspec.structs import replace

from tests.random_play import NPCS, PREPARED
from tests.table import ADA, WREN, Table
from texarkana.engine.model import commands as c
from texarkana.engine.model.prepared import Prepared

SABRE = {"name": "Sabre", "kind": "melee", "damage": 3}
SILAS = {"name": "Silas", "hand": ["5 Clubs", "6 Clubs"], "weapons": [ADA["weapons"][0], SABRE]}


def attack(table, who, foe, weapon="", kind="free_for_all"):
    violence = {"kind": kind, "weapon": weapon}
    return table.do("Dealer", "open", who=who, against=foe, violence=violence)


def finish(table, outcome="success", **harm):
    pc = table.state.posse[table.state.test.pc]
    return table.do(pc.name, "play", card=pc.hand[0]).call(outcome).do("Dealer", "harm", **harm)


def with_npc(table, id_, **changes):
    npcs = NPCS | {id_: replace(NPCS[id_], **changes)}
    table.game.campaign = replace(table.game.campaign, prepared=PREPARED.with_more({"npc": npcs}))
    return table


def asked(table):
    return {each.text: each.replies[0].command for each in table.frame("Dealer").questions}


def test_v5_the_difficulty_is_the_rating_in_the_first_trump_and_follows_it():
    table = Table().open(against="widow hale", trumps=["Hearts", "Pistols"])
    assert (table.state.test.difficulty, table.state.test.terms.fight) == (2, None)
    assert table.do("Dealer", "amend", trumps=["Pistols"]).state.test.difficulty == -1
    assert table.do("Dealer", "amend", trumps=["Masks"]).state.test.difficulty == 0
    assert table.frame("Ada").test.terms.against == "Widow Hale"
    table = Table().do(
        "Dealer", "open", who="Ada", invocation="Second Sight", against=NPCS["n3"].name
    )
    assert table.state.test.difficulty == 3


def test_v5_a_rating_edited_during_a_test_does_not_move_it_on():
    table = Table().open(against="Widow Hale", trumps=["Hearts"])
    before = table.frame("Ada")
    with_npc(table, table.state.test.opponent.npc, ratings={"Hearts": -3})
    assert table.do("Dealer", "amend", modifier=0).state.test.difficulty == 2
    assert table.frame("Ada").prompt == before.prompt


def test_v5_a_difficulty_that_the_dealer_set_stays_even_if_it_is_0():
    table = (
        Table().open(against="Widow Hale", difficulty=0).do("Dealer", "amend", trumps=["Pistols"])
    )
    assert table.state.test.difficulty == 0
    Table().refuses(
        "Dealer", "open", "no NPC called", who="Ada", trumps=["Hearts"], against="Nobody"
    )


def test_v4_offers_propose_the_most_damaging_weapon_that_is_not_escalating():
    table = Table().do("Dealer", "add_foes", name="Bandit")
    offers = [o for o in table.frame("Dealer").offers if isinstance(o, c.Open) and o.violence]
    assert {(o.who, o.violence.kind): (o.violence.weapon, *o.trumps) for o in offers} == {
        ("Ada", "free_for_all"): ("Knife", "Clubs"),
        ("Ada", "shootout"): ("Colt", "Pistols"),
        ("Wren", "free_for_all"): ("", "Clubs"),
        ("Wren", "shootout"): ("Rifle", "Pistols"),
    }


def test_v4_again_arms_a_pc_whose_forerunner_had_no_blade():
    table = finish(attack(Table(posse=[ADA, WREN, SILAS]), "Ada", "Bandit", "Knife"))
    assert table.do("Dealer", "again", who="Wren").state.test.terms.fight.weapon is None
    assert table.do("Wren", "play", card="A Horns").call("success").frame("Dealer").test.asks_damage
    table.do("Dealer", "harm", damage=1).do("Dealer", "again", who="Silas")
    assert table.state.test.terms.fight.weapon.name == "Sabre"


def test_v4_the_weapon_can_be_amended_and_the_trumps_and_rating_follow():
    table = attack(Table(), "Ada", "Widow Hale")
    assert (table.state.test.terms.fight.weapon, table.state.test.difficulty) == (None, 0)
    test = table.do("Dealer", "amend", weapon="Colt").state.test
    assert (test.terms.trumps, test.difficulty) == (("Pistols",), -1)


def test_v4_the_dealer_is_told_when_damage_reaches_grit_and_decides():
    table = finish(attack(Table(), "Ada", "Widow Hale", "Colt"))
    assert asked(table) == {}
    finish(table.do("Dealer", "again", who="Wren"))
    assert [(foe.hurt, foe.down, foe.secret) for foe in table.frame("Ada").foes] == [
        (True, False, None)
    ]
    table.game.do("Dealer", asked(table)["The Damage to Widow Hale has reached their Grit."])
    assert (table.frame("Ada").foes[0].down, asked(table)) == (True, {})
    violence = {"kind": "free_for_all"}
    table.refuses(
        "Dealer", "open", "Hale is down", who="Ada", against="Widow Hale", violence=violence
    )
    table.do("Dealer", "set_foe", name="Widow Hale", down=False)
    finish(attack(table, "Ada", "Widow Hale"), "failure")
    assert list(asked(table)) == ["Ada has no Grit left. Are they down?"]
    assert asked(table.tool("set_status", who="Ada", status="Dead")) == {}


def test_a_renamed_npc_keeps_their_harm():
    table = with_npc(finish(attack(Table(), "Ada", "Widow Hale", "Colt")), "n1", name="Mrs Hale")
    [foe] = table.frame("Dealer").foes
    assert (foe.name, foe.secret.damage) == ("Mrs Hale", 3)


def test_three_bandits_each_take_their_own_harm_and_a_rewind_gives_it_back():
    table = Table().do("Dealer", "add_foes", name="Bandit", count=3)
    finish(attack(table, "Ada", "Bandit 2", "Knife"))
    assert [(foe.name, foe.hurt) for foe in table.frame("Wren").foes] == [
        ("Bandit 1", False),
        ("Bandit 2", True),
        ("Bandit 3", False),
    ]
    assert table.frame("Wren").acted == (table.ada.id,)
    assert table.do("Dealer", "clear_acted").frame("Wren").acted == ()
    assert not any(foe.hurt for foe in table.do("Dealer", "rewind").frame("Wren").foes)


def test_an_offer_to_help_voids_no_tap_and_is_accepted_in_one():
    table = Table().open()
    prompt = table.frame("Ada").prompt
    assert table.do("Wren", "offer_help").frame("Ada").prompt == prompt
    assert table.frame("Ada").test.offering == [table.wren.id]
    table.game.do("Dealer", asked(table)["Wren offers to help."])
    assert (table.state.test.terms.helper, table.state.test.terms.total_modifier) == (
        table.wren.id,
        1,
    )


def test_v2_no_helper_is_offered_in_a_shootout():
    table = attack(Table(), "Ada", "Widow Hale", kind="shootout").refuses(
        "Wren", "offer_help", "Shootout"
    )
    assert not [o for o in table.frame("Dealer").offers if isinstance(o, c.Amend) and o.helper]


def test_again_follows_the_npc_as_they_are_now_and_not_once_they_are_down():
    table = with_npc(
        finish(attack(Table(), "Ada", "Bandit", "Knife")), "n2", name="Jed", weapon_damage=5, grit=3
    )
    table.do("Dealer", "remove_foes").do("Dealer", "again", who="Ada")
    assert (table.state.test.terms.fight.foe.damage, table.frame("Ada").foes[0].name) == (5, "Jed")
    finish(table).do("Dealer", "manifest")
    assert list(asked(table)) == ["The Damage to Jed has reached their Grit."]
    table.do("Dealer", "set_foe", name="Jed", down=True).refuses(
        "Dealer", "again", "down", who="Wren"
    )
    table.do("Dealer", "remove_foes").refuses("Dealer", "again", "down", who="Wren")
    table.do("Dealer", "add_foes", name="Jed")
    assert [(foe.name, foe.hurt) for foe in table.frame("Ada").foes] == [("Jed 2", False)]


def test_a_foe_keeps_their_weapon_if_their_npc_is_deleted():
    table = Table().do("Dealer", "add_foes", name="Widow Hale")
    table.game.campaign = replace(table.game.campaign, prepared=Prepared())
    assert attack(table, "Ada", "Stranger 1").state.test.terms.fight.foe.damage == 3


def test_the_numbers_of_copies_tell_nothing_of_other_npcs():
    table = with_npc(Table(), "n3", name="Bandit 2").do(
        "Dealer", "add_foes", name="Bandit", count=3
    )
    names = [foe.name for foe in table.do("Dealer", "add_foes", name="Bandit 2").frame("Ada").foes]
    assert names == ["Bandit 1", "Bandit 2", "Bandit 3", "Bandit 2 2"]


def test_the_dealer_is_asked_about_foes_who_stay_into_another_scene_or_session():
    table = finish(attack(Table(), "Ada", "Widow Hale", "Knife")).next_session()
    assert (list(asked(table)), table.state.acted) == (["Are the foes left behind?"], ())
    table.game.do("Dealer", asked(table.do("Dealer", "set_scene"))["Are the foes left behind?"])
    assert (table.frame("Ada").foes, asked(table)) == ([], {})


def test_the_end_of_a_fight_is_in_the_log():
    table = Table().do("Dealer", "add_foes", name="Bandit", count=2).do("Dealer", "remove_foes")
    assert table.log()[-1] == "The Dealer takes 2 foes off the table."


def test_v4_the_question_of_a_spent_foe_outlasts_the_next_test():
    table = Table().do("Dealer", "add_foes", name="Bandit")
    table.do("Dealer", "set_foe", name="Bandit", damage=2).win()
    assert list(asked(table)) == ["The Damage to Bandit has reached their Grit."]


def test_v4_with_real_cards_the_dealer_is_told_of_grit_that_was_counted_down_by_hand():
    table = Table(cards="real").do("Dealer", "add_foes", name="Bandit")
    table.tool("adjust", who="Ada", what="grit", amount=-10)
    assert list(asked(table)) == ["Ada has no Grit left. Are they down?"]


def test_p15_the_dead_are_not_asked_to_sit_out():
    table = Table().do("Dealer", "tempt", who="Ada", flaw="Drinker")
    table.do("Ada", "play", card="9 Hearts").call("failure")
    assert list(asked(table)) == ["Does Drinker cost Ada the scene?"]
    assert asked(table.tool("set_status", who="Ada", status="Dead")) == {}
