"""The playbooks file: ours, a table's own, and the errors that a mistake in one gets."""

import json

import pytest

from tests.running import run
from texarkana.engine.checks.playbooks import MONIKERS
from texarkana.engine.checks.sheets import checked_sheet
from texarkana.engine.errors import Malformed
from texarkana.engine.model.sheet import Sheet
from texarkana.files.lists.card_list import our_card_list
from texarkana.files.lists.posse import ready_made_posse
from texarkana.files.playbooks import our_playbooks, read_playbooks, write_playbooks

DOC = '[[playbooks]]\nmoniker = "Doc"\n'
MISTAKES = {
    "": "There are no playbooks here",
    "[playbooks]\nmoniker = 'Doc'": "each begun with a [[playbooks]] line",
    DOC + 'motivations = ["Run]': "line 3",
    DOC + DOC: "Two 'playbooks' are for Doc.",
    DOC + "[[playbooks]]\nmoniker = 'Sheriff'": "'playbooks' #2 (Sheriff): 'moniker' must be Buff",
    "[[playbooks]]\ntext = 'Nameless'": "'playbooks' #1: 'moniker' must be",
    "budget = 3\n" + DOC: "'budget' must be from 4 to 40, not 3.",
    "flaws = 13\n" + DOC: "'flaws' must be from 1 to 12, not 13.",
    "flaws = 'three'\n" + DOC: "'flaws' must be a whole number, not text.",
    "bugdet = 20\n" + DOC: "There is no field called 'bugdet'.",
    DOC + "motivation = 'Run'": "#1 (Doc): There is no field called 'motivation'.",
    DOC + "contacts = 'Dell'": "#1 (Doc): 'contacts' must be a list, not text.",
    DOC + "contacts = ['Dell', ' ']": "The playbook Doc: 'contacts' #2: It cannot be empty.",
    DOC + f"motivations = ['{'x' * 301}']": "Doc: 'motivations' #1: It is 301 characters long",
    DOC + f"equipment = {[str(each) for each in range(41)]}": "Doc: 'equipment' has 41 entries",
    DOC + "weapons = [{name = 'Colt', kind = 'gun', damage = 3}]": "#1: 'kind' must be fists",
    DOC + "weapons = [{name = 'Colt', kind = 'melee', damage = 100}]": "'weapons' #1: The Damage",
    DOC + "traits = [{name = 'A'}, {name = 'B', trump = 'Cups'}]": "(Doc): 'traits' #2: ",
    DOC + "traits = [{name = 'Grim', trump = 'Skulls'}]": "'traits' #1: Skulls are never trumps",
    DOC + "traits = [{name = 'Hex'}]\ninvocations = [{name = 'hex'}]": "Doc: two 'traits' or 'inv",
    DOC + "resources = {will = 11, grit = 1, coin = 1, luck = 1}": "'resources.will' must",
    DOC + "resources = {will = 1}": "(Doc): The field 'grit' is missing in 'resources'.",
}


def test_ours_give_every_moniker_enough_to_choose_from_within_the_budget():
    ours = our_playbooks()
    assert tuple(book.moniker for book in ours.playbooks) == MONIKERS
    for book in ours.playbooks:
        assert min(map(len, (book.motivations, book.backgrounds, book.contacts))) >= 4
        assert all((book.equipment, book.weapons, book.traits, book.invocations))
        has = book.resources
        assert has.will + has.grit + has.coin + has.luck == ours.budget


def test_our_ready_made_pcs_keep_to_our_own_guide():
    ours = our_playbooks()
    for pc in ready_made_posse():
        assert pc.will + pc.grit + pc.coin + pc.luck <= ours.budget
        assert (len(pc.characteristics), len(pc.flaws)) == (ours.characteristics, ours.flaws)


def test_nothing_in_ours_clashes_with_a_word_on_our_cards():
    words = {word for card in our_card_list() for word in (card.characteristic, card.flaw)}
    for book in our_playbooks().playbooks:
        names = tuple(each.name for each in book.invocations)
        sheet = Sheet("Mae", invocations=names, traits=book.traits, weapons=book.weapons)
        assert checked_sheet(sheet, []) == sheet
        assert words.isdisjoint(names)


def test_what_is_written_reads_back_the_same():
    assert read_playbooks(write_playbooks(our_playbooks())) == our_playbooks()


def test_a_moniker_is_read_in_any_case_and_a_repeated_example_is_kept_once():
    text = "[[playbooks]]\nmoniker = 'the kid'\ncontacts = ['Dell', ' Dell ']"
    [book] = read_playbooks(text.encode("utf-16")).playbooks
    assert (book.moniker, book.contacts) == ("The Kid", ("Dell",))


@pytest.mark.parametrize(("text", "place"), MISTAKES.items(), ids=range(len(MISTAKES)))
def test_an_error_names_the_place(text, place):
    with pytest.raises(Malformed) as raised:
        read_playbooks(f"{text}\n".encode())
    assert place in str(raised.value)


def test_the_command_prints_every_key_and_names_a_bad_file(tmp_path):
    assert len(json.loads(run("playbooks", "--json").stdout)["playbooks"]) == 6
    file = tmp_path / "own.toml"
    file.write_text(DOC + "traits = [{name = 'Calm'}]")
    printed = json.loads(run("playbooks", file, "--json").stdout)
    [book] = printed.pop("playbooks")
    assert printed == {"title": "", "characteristics": 3, "flaws": 3, "budget": 22}
    assert (book["motivations"], book["resources"], book["traits"][0]["burns"]) == ([], None, False)
    assert "Doc: 0 Motivations" in run("playbooks", file).stdout
    file.write_text(DOC + "contacts = [3]")
    failed = run("playbooks", file)
    assert (failed.returncode, failed.stdout) == (2, "")
    assert "own.toml: 'playbooks' #1 (Doc): 'contacts #1' must be text" in failed.stderr


def test_playbooks_are_read_as_a_chat_writes_them():
    weapon = "weapons = [{name = 'Colt', kind = 'Firearm', damage = '3'}]"
    found = read_playbooks(f"```toml\nflaws = '2'\n{DOC}{weapon}\n```".encode())
    [colt] = found.playbooks[0].weapons
    assert (found.flaws, colt.kind, colt.damage) == (2, "firearm", 3)
