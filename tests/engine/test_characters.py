import pytest

from tests.table import Table
from texarkana.engine.errors import Malformed

TAM = {"name": "Tam Okafor", "will": 4, "grit": 5, "coin": 5, "luck": 5}


def test_x1_the_moniker_is_worn_inside_the_name():
    table = Table().do("Dealer", "add_pc", character=TAM | {"moniker": "Lucky"})
    assert table.frame("Ada").posse[-1].worn_name == "Tam ‘Lucky’ Okafor"


def test_x2_ticked_traits_add_trumps_and_change_the_score():
    table = Table().open().do("Ada", "point_out", name="brawler")
    assert table.frame("Dealer").test.pointed_out == ("Brawler",)
    assert table.frame("Ada").test.modifier == 0
    test = table.do("Dealer", "amend", traits=["Brawler"]).frame("Ada").test
    assert (test.trumps, test.modifier) == (("Hearts", "Clubs"), 2)
    assert table.do("Ada", "play", card="2 Clubs").do("Dealer", "proceed").step == "push"


def test_x2_a_special_action_burns_a_card_each_time_with_or_without_a_test():
    table = Table().win(traits=["Short Fuse"]).do("Ada", "use", name="Short Fuse", card="2 Clubs")
    assert (table.ada.hand, table.ada.will, table.ada.used) == (("3 Skulls",), 1, ())


def test_x3_an_invocation_has_tomes_as_trumps_burns_and_works_once():
    table = Table().do("Dealer", "open", who="Ada", invocation="second sight")
    assert table.frame("Ada").test.trumps == ("Tomes",)
    table.do("Ada", "play", card="9 Hearts").call("success")
    assert (table.ada.will, table.ada.used) == (2, ("Second Sight",))
    table.refuses("Dealer", "open", "already used", who="Ada", invocation="Second Sight")


def test_x3_without_a_test_the_player_picks_the_card():
    table = Table().refuses("Dealer", "use", "Only the player", who="Ada", name="Second Sight")
    table.do("Ada", "use", name="Second Sight", card="3 Skulls")
    assert (table.ada.will, table.ada.used, table.state.woe) == (2, ("Second Sight",), 4)


def test_x4_a_contact_has_a_rating_from_a_to_d():
    table = Table().tool("edit_pc", who="Ada", changes={"contact_rating": "D"})
    assert table.ada.sheet.contact_rating == "D"
    with pytest.raises(Malformed, match="contact_rating"):
        table.do("Dealer", "edit_pc", who="Ada", changes={"contact_rating": "E"})


def test_a_player_builds_their_sheet_freely_until_they_first_play():
    table = Table().do("Dealer", "add_pc", character=TAM)
    edit = {"who": "Tam Okafor", "changes": {"will": 9, "flaws": ["Gambler"]}}
    table.refuses("Ada", "edit_pc", "Only Tam Okafor or the Dealer", **edit)
    table.do("Tam Okafor", "edit_pc", **edit).do("Dealer", "arrive", who="Tam Okafor")
    assert len(table.state.pc_named("Tam Okafor").hand) == 9
    table.refuses(
        "Tam Okafor", "edit_pc", "ask the Dealer", who="Tam Okafor", changes={"flaws": []}
    )
    table.refuses("Dealer", "edit_pc", "begun play", who="Tam Okafor", changes={"luck": 9})
    table.do("Tam Okafor", "edit_pc", who="Tam Okafor", changes={"background": "A riverboat."})


def test_a_player_cannot_move_a_mark_by_swapping_two_names():
    swap = {"Drinker": "Paranoid", "Paranoid": "Drinker"}
    table = Table().lose("Drinker")
    table.refuses("Ada", "edit_pc", "ask the Dealer", who="Ada", changes={}, renamed=swap)


def test_a_renamed_pc_keeps_the_hand():
    table = Table().do("Ada", "edit_pc", who="Ada", changes={"name": "Дикий 龍"})
    assert "9 Hearts" in table.frame("дикий 龍").hand


def test_a_curled_apostrophe_is_the_same_name():
    table = Table().do("Ada", "edit_pc", who="Ada", changes={"name": "O’Malley"})
    assert table.open(who="o'malley").frame("O'Malley").name == "O’Malley"


def test_only_a_pc_who_never_played_can_be_removed():
    table = (
        Table().do("Dealer", "add_pc", character=TAM).do("Dealer", "remove_pc", who="Tam Okafor")
    )
    assert len(table.state.posse) == 2
    table.refuses("Dealer", "remove_pc", "in the Ledger", who="Ada")
