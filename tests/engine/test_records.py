"""Every record agrees with the rules and with the others, and an undo says what it undoes."""

import pytest
from msgspec.structs import replace

from tests.table import Table
from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model.prepared import Prepared
from texarkana.engine.model.story import Scene
from texarkana.views.offers import offers_for
from texarkana.views.undoing import rewind_preview

TAM = {"name": "Tam", "will": 5, "grit": 5, "coin": 5, "luck": 5}


def real():
    return Table(cards="real")


def settle(table, outcome, **fields):
    return table.do("Dealer", "settle", who="Ada", outcome=outcome, **fields)


def struck(table):
    return [line.text for line in table.frame("Wren").log.lines if line.undone]


def test_a_rewind_lists_what_else_it_undoes_and_the_log_strikes_it_out():
    table = Table().do("Dealer", "add_pc", character=TAM).lose()
    test = table.state.last_test.id
    table.do("Wren", "give", to="Ada", amount=1).do("Dealer", "arrive", who="Tam")
    table.tool("set_status", who="Wren", status="Dead")
    table.do("Ada", "edit_pc", who="Ada", changes={"background": "Kept."})
    listed = rewind_preview(table.game.campaign, test, table.game.entries[test - 1 :]).also_undone
    for words in ("Ada gains 1 Coin as a gift", "Tam joins the session", "marked 'Dead'"):
        assert any(words in line for line in listed)
    assert not any("sheet" in line or "plays" in line for line in listed)
    assert struck(table) == []
    assert set(listed) < set(struck(table.do("Dealer", "rewind")))
    assert not any("sheet" in line for line in struck(table))
    assert struck(table.do("Dealer", "take_back")) == [table.log()[-2]]


def test_a_rewind_lists_a_request_and_the_death_that_dropped_it():
    table = Table().lose().do("Wren", "ask", attempt="Calm the mules")
    table.tool("set_status", who="Wren", status="Dead")
    listed = rewind_preview(table.game.campaign, 1, table.game.entries).also_undone
    for words in ("Calm the mules", "marked 'Dead'"):
        assert any(words in line for line in listed)


def test_a_temptation_leaves_a_request_waiting():
    table = Table().do("Ada", "ask", attempt="Calm the mules")
    assert table.do("Dealer", "tempt", who="Ada", flaw="Drinker").ada.asking == "Calm the mules"
    assert table.do("Dealer", "cancel").open().ada.asking is None


@pytest.mark.parametrize(
    ("traits", "hint"), [([], "Skulls is a bust"), (["Steady"], "cannot bust")]
)
def test_the_hint_for_a_flip_knows_who_cannot_bust(traits, hint):
    table = Table(resolution="house").open(traits=traits)
    assert hint in table.frame("Ada").resolution.flip_hint


def test_r_the_dealer_is_told_when_damage_recorded_by_hand_reaches_a_foes_grit():
    table = real().do("Dealer", "add_foes", name="Bandit")
    assert table.do("Dealer", "set_foe", name="Bandit", damage=1).frame("Dealer").questions == []
    [asked] = table.do("Dealer", "set_foe", name="Bandit", damage=2).frame("Dealer").questions
    assert asked.text == "The Damage to Bandit has reached their Grit."
    assert table.do("Dealer", "set_foe", name="Bandit", down=True).frame("Dealer").questions == []


def test_a_player_is_told_that_no_test_is_needed():
    table = Table().do("Ada", "ask", attempt="Open the door").do("Dealer", "drop_ask", who="Ada")
    assert table.log("Ada")[-1] == "The Dealer says that Ada needs no test."


def test_r_a_temptation_is_recorded_as_one():
    [wager] = settle(real(), "failure", name="Drinker", tempted=True).ledger().sessions[0].wagers
    assert (wager.invoked, wager.consequence) == ("as a temptation", "")


def test_a_result_lists_the_woe_for_a_played_skulls_card():
    table = Table().play("3 Skulls").tool("adjust", who="Wren", what="coin", amount=1)
    changes = [line.text for line in table.call("success").frame("Wren").test.result.changes]
    assert changes == ["The Dealer gains 1 Woe for the Skulls card played.", "Ada draws 1 card."]


def test_a_death_between_sessions_is_in_the_recap():
    table = Table().do("Dealer", "end_session").tool("set_status", who="Wren", status="Dead")
    assert table.recap() == table.do("Dealer", "start_session").recap() == ["Wren: Dead."]


def test_a_campaign_that_is_taken_up_again_has_no_epilogues():
    table = Table().do("Dealer", "end_session").do("Dealer", "end_campaign")
    assert table.do("Ada", "epilogue", who="Ada", text="She rests.").ledger().posse[0].epilogue
    assert table.do("Dealer", "start_session").ledger().posse[0].epilogue is None


def test_house_rules_are_logged_in_words():
    table = Table().do("Dealer", "configure", house_rules={"ace": 14, "trump": "bonus"})
    assert table.log()[-1].endswith("an Ace is 14, a trump gives a fixed bonus.")


def test_a_private_limit_is_in_nobodys_log():
    table = Table().do("Ada", "edit_pc", who="Ada", changes={"off_limits": ["Drinker"]})
    assert (table.ada.sheet.off_limits, table.log("Wren")) == (("Drinker",), [])


def test_text_that_runs_right_to_left_keeps_its_direction_in_the_log():
    table = Table().do("Ada", "ask", attempt="שלום Bob עולם")
    assert table.log() == ["Ada asks for a test: \u2068שלום Bob עולם\u2069."]


def test_an_edit_of_a_sheet_that_has_changed_meanwhile_is_refused():
    table, was = Table(), {"flaws": ["Drinker", "Paranoid"]}
    table.tool("edit_pc", who="Ada", changes={"flaws": [*was["flaws"], "Vain"]}, was=was)
    late = {"who": "Ada", "changes": {"flaws": [*was["flaws"], "Proud"]}, "was": was}
    table.refuses("Dealer", "edit_pc", "changed on another device", reason="Why not", **late)


def test_g_coin_cannot_be_minted_or_given_by_the_dead():
    table = Table().do("Dealer", "add_pc", character=TAM)
    table.refuses("Tam", "give", "not begun play", to="Ada", amount=1)
    table.do("Dealer", "arrive", who="Tam").do("Tam", "give", to="Ada", amount=5)
    table.refuses("Tam", "edit_pc", "begun play", who="Tam", changes={"coin": 9})
    table.tool("set_status", who="Wren", status="Dead")
    table.refuses("Wren", "give", "is dead", to="Ada", amount=1)
    table.refuses("Ada", "give", "is dead", to="Wren", amount=1)


@pytest.mark.parametrize("field", ["who", "attempt"])
def test_text_past_its_limit_is_refused_before_its_accents_are_composed(field, monkeypatch):
    table, composed = Table(), []
    monkeypatch.setattr("unicodedata.normalize", lambda _, text: composed.append(text) or text)
    with pytest.raises(Refused):
        table.open(**{field: "a" + "\u0301\u0316" * 20_000})
    assert max(map(len, composed), default=0) < 100


def test_the_recap_ends_on_the_last_scene_and_tells_of_an_overcome_flaw():
    table = Table()
    for title in ("The landing", "The ferry", "The landing"):
        table.do("Dealer", "set_scene", title=title)
    table.do("Dealer", "tempt", who="Ada", flaw="Drinker").do("Ada", "play", card="9 Hearts")
    table.call("success").tool("demand", who="Ada", action="burn", count=1)
    table.do("Ada", "choose", cards=["2 Clubs"])
    assert table.do("Dealer", "end_session").recap() == [
        "The scenes: The ferry; The landing.",
        "Ada overcame Drinker.",
    ]
    table.do("Dealer", "recap", text="It rained.")
    assert c.TakeBack() not in offers_for(table.game.campaign, "dealer", "at_hand")[0]


def test_the_recap_has_every_scene():
    table, titles = Table(), [f"Scene {number}" for number in range(25)]
    scenes = {title: Scene(title) for title in titles}
    table.game.campaign = replace(table.game.campaign, prepared=Prepared({"scene": scenes}))
    for title in titles:
        table.do("Dealer", "set_scene", title=title)
    assert table.do("Dealer", "end_session").recap() == [f"The scenes: {'; '.join(titles)}."]


def test_a_session_sealed_by_a_download_says_so_and_offers_no_rewind():
    table = Table().do("Dealer", "end_session").do("Dealer", "seal")
    table.refuses("Dealer", "take_back", "has been downloaded")
    table.do("Dealer", "start_session").refuses("Dealer", "take_back", "it stands")
