"""Whatever comes in, the readers answer with a result or a sentence, and never a crash."""

import tomllib
from contextlib import suppress
from typing import get_args

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.running import ROOT
from tests.table import Table
from texarkana.engine.audit import impossibility_in
from texarkana.engine.errors import TexarkanaError
from texarkana.engine.model.commands import Command
from texarkana.engine.model.sheet import Character
from texarkana.engine.parsing import read
from texarkana.files.lists.card_list import read_card_list
from texarkana.files.lists.npcs import read_npcs
from texarkana.files.lists.posse import read_posse
from texarkana.files.scenario import Scenario, replay
from texarkana.files.text import read_toml

SCENARIOS = [path.read_bytes() for path in sorted(ROOT.glob("examples/scenarios/*.toml"))]
WORDS = ["Ada", "wren", "Dealer", "Folksy", "Drinker", "Second Sight", "9 Hearts", "Hearts", ""]
WORDS += ["Skulls", "success", "luck", "will", "burn", "used", "real", "Brawler", "\0", "\ud800"]
KEYS = [*Character.__struct_fields__, "kind", "foe", "Ada", "Hearts", "Drinker"]
SCALARS = st.sampled_from([*WORDS, None, True, 0, 1, 2, -1, 11, 10**30, 1.5]) | st.text(max_size=5)
VALUES = SCALARS | st.recursive(
    SCALARS,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3)
    ),
    max_leaves=5,
)
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=400)


@seeded
@given(st.data(), st.sampled_from(["idle", "open", "played"]), st.sampled_from(["Dealer", "Ada"]))
def test_any_offer_with_any_field_spoiled(data, moment, seat):
    table = {"idle": Table, "open": lambda: Table().open(), "played": lambda: Table().play()}[
        moment
    ]()
    offer = data.draw(st.sampled_from(table.frame(seat).offers))
    field = data.draw(st.sampled_from([*offer.__struct_fields__, "do"]))
    tags = st.sampled_from([each.__struct_config__.tag for each in get_args(Command)])
    fields = msgspec.to_builtins(offer) | {field: data.draw(tags if field == "do" else VALUES)}
    before = table.game.campaign
    try:
        table.do(seat, **fields)
    except TexarkanaError:
        assert table.game.campaign is before
    assert impossibility_in(table.state) is None
    assert msgspec.json.encode([table.frame("Dealer"), table.game.entries])


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def replays_or_explains(document):
    with suppress(TexarkanaError):
        assert impossibility_in(replay(read(document(), Scenario)).game.state) is None


@seeded
@given(st.data(), st.sampled_from(SCENARIOS), VALUES)
def test_a_scenario_with_any_value_spoiled(data, source, value):
    document = tomllib.loads(source.decode())
    spots = list(places(document))
    holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    holder[key] = value
    replays_or_explains(lambda: document)


@seeded
@given(st.sampled_from(SCENARIOS), st.integers(0, 900), st.integers(0, 20), st.binary(max_size=4))
def test_a_scenario_with_any_bytes_spoiled(source, start, length, junk):
    replays_or_explains(lambda: read_toml(source[:start] + junk + source[start + length :]))


LISTS = [path.read_bytes() for path in sorted(ROOT.glob("tests/lists/*"))]
CELLS = ["Name", "NPCs", "Will", "Pistols", "Flaws", "Card", "Characteristic", "Beast", "Cues"]
CELLS += ["", "", "Ada", "2", "-1", "A Horns", "Total", "Max", "TRUE", "#N/A", "---", '"', "(", "•"]


def reads_or_explains(data):
    for reader in (read_posse, read_npcs, read_card_list):
        with suppress(TexarkanaError):
            found = reader(data)
            assert len(found.shown) == len(found.items) > 0
            assert {shown[0][0] for shown in found.shown} <= {"Name", "Card"}
            assert msgspec.json.encode(found)


@seeded
@given(st.sampled_from(LISTS), st.integers(0, 200), st.integers(0, 20), st.binary(max_size=4))
def test_a_list_with_any_bytes_spoiled(source, start, length, junk):
    reads_or_explains(source[:start] + junk + source[start + length :])


@seeded
@given(st.lists(st.lists(st.sampled_from(CELLS), max_size=5), max_size=6), st.sampled_from(",\t|"))
def test_a_list_with_any_cells_anywhere(rows, separator):
    reads_or_explains("\n".join(map(separator.join, rows)).encode())
