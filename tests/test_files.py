import unicodedata
from typing import get_args

import pytest

from tests.running import POSSE
from texarkana.engine.cards import DECK
from texarkana.engine.errors import Malformed
from texarkana.engine.game import new_campaign
from texarkana.engine.sheet import Moniker
from texarkana.files.card_list import our_card_list, read_card_list
from texarkana.files.posse import read_posse, ready_made_posse

SAVED_AS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows-1252": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old Mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "loose accents": lambda text: unicodedata.normalize("NFD", text).encode(),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_posse_file_reads_the_same_however_it_was_saved(tmp_path, form):
    path = tmp_path / "posse.toml"
    path.write_bytes(SAVED_AS[form](POSSE.read_text(encoding="utf-8")))
    assert new_campaign(read_posse(path)).state == new_campaign(read_posse(POSSE)).state


def test_there_is_a_ready_made_pc_for_each_moniker():
    posse = ready_made_posse()
    assert sorted(pc.moniker for pc in posse) == sorted(get_args(Moniker))[1:]
    assert {(len(pc.characteristics), len(pc.flaws)) for pc in posse} == {(3, 3)}
    assert all(set(pc.cues) == set(pc.invokable) for pc in posse)


def test_our_card_list_has_two_different_words_with_cues_for_every_card():
    words = our_card_list()
    assert tuple(each.card for each in words) == DECK
    assert len({word for each in words for word in (each.characteristic, each.flaw)}) == 2 * 117
    assert all(each.characteristic_cue and each.flaw_cue for each in words)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("card,flaw\nA Horns,Mean", "No row has the headings"),
        ("card,characteristic,flaw\nA Cups,Wry,Mean", "Row 2: 'A Cups' is not a card"),
        ("card,characteristic,flaw\nA Horns,Wry,", "Row 2: The Flaw cannot be empty"),
        (
            "card,characteristic,flaw\nA Horns,a,b\nace of horns,c,d",
            "Row 3: A Horns is listed twice",
        ),
    ],
)
def test_a_bad_card_list_names_the_row(text, cause):
    with pytest.raises(Malformed, match=cause):
        read_card_list(text.encode())
