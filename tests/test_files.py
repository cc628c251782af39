"""The reader of posses, card lists and NPCs, against files as people really save them."""

import csv
import io
import json
import unicodedata
import zipfile
from importlib.resources import files
from typing import get_args

import openpyxl
import pytest

from tests.running import POSSE, run
from texarkana.engine.errors import Malformed
from texarkana.engine.model.cards import DECK
from texarkana.engine.model.npc import Npc
from texarkana.engine.model.sheet import Moniker, Weapon
from texarkana.files.exports.markup import markdown_table
from texarkana.files.house_rules import read_house_rules
from texarkana.files.lists.card_list import our_card_list, read_card_list
from texarkana.files.lists.npcs import read_npcs
from texarkana.files.lists.posse import read_posse, ready_made_posse
from texarkana.files.text import GUESSED, decode

WANTED = read_posse(POSSE.read_bytes()).items
HEADER = [
    "name",
    "moniker",
    "will",
    "grit",
    "coin",
    "luck",
    "characteristics",
    "flaws",
    "motivation",
]


def rows(joint=", ", number=int):
    def cell(value):
        if isinstance(value, tuple):
            return joint.join(value)
        return number(value) if isinstance(value, int) else value

    return [HEADER, *([cell(getattr(pc, field)) for field in HEADER] for pc in WANTED)]


def text(grid, separator=",", ending="\n"):
    output = io.StringIO()
    csv.writer(output, delimiter=separator, lineterminator=ending).writerows(grid)
    return output.getvalue()


def workbook(grid):
    book, output = openpyxl.Workbook(), io.BytesIO()
    sheet = book.create_sheet()
    for row in grid:
        sheet.append(row)
    book.save(output)
    return output.getvalue()


def numbered():
    spread = [f"{kind} {n}" for kind in ("Characteristic", "Flaw") for n in (1, 2)]
    lists = [[*pc.characteristics, *pc.flaws, ""][:4] for pc in WANTED]
    return [[*row[:6], *more, row[8]] for row, more in zip(rows(), [spread, *lists], strict=True)]


LOUD = [
    " NAME",
    "Monikers",
    "WILL ",
    "Grit:",
    "Coins",
    "luck",
    "Characteristic",
    "FLAW",
    "Motivations",
]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in rows()[1:]]
FORMS = {
    "CSV": text(rows()).encode(),
    "byte-order mark": text(rows()).encode("utf-8-sig"),
    "UTF-16 with tabs": text(rows(), "\t", "\r\n").encode("utf-16"),
    "Windows-1252 with semicolons": text(rows(), ";", "\r\n").encode("cp1252"),
    "old Mac line ends": text(rows(), ending="\r").encode(),
    "loose accents": unicodedata.normalize("NFD", text(rows())).encode(),
    "title and empty rows": text(
        [["Our posse"], [], *rows()[:2], [""] * 9, *rows()[2:], []]
    ).encode(),
    "columns reversed": text([row[::-1] for row in rows()]).encode(),
    "loud headings": text([LOUD, *rows()[1:]]).encode(),
    "7.0": text(rows(number=float)).encode(),
    "7,0": text(rows(number=lambda n: f"{n},0"), ";").encode(),
    "lists by semicolon": text(rows("; ")).encode(),
    "lists by line": text(rows("\n")).encode(),
    "numbered columns": text(numbered(), "\t").encode(),
    "xlsx": workbook([["Our posse"], *rows("\n", float)]),
    "a PC to a column": text(zip(*rows(), strict=True)).encode(),
    "a PC to a column in xlsx": workbook([["Our posse"], [], *zip(*rows("\n"), strict=True)]),
    "Markdown in UTF-16": markdown_table(HEADER, rows()[1:]).encode("utf-16"),
    "UTF-16 with no byte-order mark": text(rows()).encode("utf-16-be"),
    "ended by Ctrl-Z": text(rows()).encode() + b"\x1a",
    "4,000 empty rows": text(rows()).encode() + b"\r\n" * 4000,
    "JSON list": json.dumps(RECORDS).encode(),
    "JSON object in UTF-16": json.dumps({"Posse": RECORDS}, indent=2).encode("utf-16"),
    "TOML with a byte-order mark": POSSE.read_text(encoding="utf-8").encode("utf-8-sig"),
    "TOML in Windows-1252": POSSE.read_text(encoding="utf-8")
    .replace("\n", "\r\n")
    .encode("cp1252"),
}


def test_the_example_reads_as_written():
    assert [(pc.name, pc.moniker, pc.will, pc.flaws) for pc in WANTED][1:] == [
        ("José Ybarra", "Buffalo", 5, ("Drinker",)),
        ("Wren O'Malley", "The Kid", 6, ("Belligerent", "Paranoid")),
    ]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_alike(form):
    assert read_posse(FORMS[form])[:2] == (WANTED, [GUESSED] if "Windows-1252" in form else [])


def test_an_extra_column_is_reported_and_not_fatal():
    grid = [
        [*row, extra] for row, extra in zip(rows(), ["Player", "Sam", "Kit", "Lee"], strict=True)
    ]
    found = read_posse(text(grid).encode())
    assert (found.items, found.notes) == (WANTED, ["Not known, and so left out: 'Player'."])


def test_every_error_is_reported_at_once_with_its_row_field_and_cure():
    grid = rows()
    grid[1][1], grid[1][5] = "Duke", ""
    grid[2][2], grid[2][3] = 12, 7.5
    grid[3][0] = "ada merritt"
    with pytest.raises(Malformed) as refusal:
        read_posse(text([["Our posse"], *grid]).encode())
    assert str(refusal.value).splitlines() == [
        "Row 3 (Ada Merritt): Luck must be a whole number from 1 to 10, not empty.",
        "Row 3 (Ada Merritt): Moniker must be Buffalo, Calamity, Captain, Doc, Lucky or The Kid,"
        " not 'duke'.",
        "Row 4 (José Ybarra): Will must be a whole number from 1 to 10, not '12'.",
        "Row 4 (José Ybarra): Grit must be a whole number from 1 to 10, not '7.5'.",
        "Row 5 (ada merritt): There is already a PC called Ada Merritt.",
    ]


def zip_bomb():
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 20_000_000)
    return output.getvalue()


REFUSED = {
    "none has Luck": b"name,will,grit,coin\nMae,1,1,1",
    "unclear which of 'will' and 'Will'": b"name,will,grit,coin,luck,Will\nMae,1,1,1,1,2",
    "more cells than headings": b"name,will,grit,coin,luck,flaws\nMae,1,1,1,1,Vain,Proud",
    "never closed": b'name,will,grit,coin,luck,flaws\nMae,1,1,1,1,"Vain\nTam,1,1,1,1,Proud\n',
    "nothing to read": b"\n",
    "The list is empty": b"name,will,grit,coin,luck\n",
    "larger than 1 MB": b"x" * 1_000_001,
    "more than 1000 rows": b"name,will,grit,coin,luck\n" + b"Mae,1,1,1,1\n" * 1000,
    "unpacks to more than": zip_bomb(),
    "not an xlsx workbook": FORMS["xlsx"][:900],
    "cannot be read as text": b"\x89PNG\r\n\x1a\n\0\0\0",
    "not valid TOML": b"[[posse]]\nname = Mae",
    "not valid JSON": b'[{"name": "Mae",}]',
    "no list called 'posse'": b"[[pcs]]\nname = 'Mae'",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_trusted_is_refused_with_the_cause(cause):
    with pytest.raises(Malformed, match=cause):
        read_posse(REFUSED[cause])


def test_the_posse_command_prints_json_whatever_the_file_is_called(tmp_path):
    (tmp_path / "posse.txt").write_bytes(FORMS["xlsx"])
    [_, jose, _] = json.loads(run("posse", tmp_path / "posse.txt", "--json").stdout)
    assert (jose["name"], jose["grit"], jose["flaws"]) == ("José Ybarra", 9, ["Drinker"])


def test_the_posse_command_shows_every_field_and_what_was_left_out(tmp_path):
    (tmp_path / "posse.csv").write_bytes(template("posse") + b"Total,,6,5,3,4\n")
    done = run("posse", tmp_path / "posse.csv")
    assert done.stdout.splitlines()[:3] == [
        "Mae ‘Calamity’ Tull: Will 6, Grit 5, Coin 3, Luck 4",
        "  Characteristics: Blunt, Handy",
        "  Flaws: Gambler, Proud",
    ]
    for line in ("Weapons: Coach gun (firearm 3)", "Contact: Her sister in Abilene", "Tomes: D"):
        assert f"  {line}\n" in done.stdout
    assert "Row 3 (Total) was left out" in done.stderr


def test_the_preview_shows_nested_fields_and_names_what_it_drops():
    toml = b"""title = "Ours"
    [[posse]]
    flaws = ["Slow, stubborn"]
    name = "Mae"
    will = 1
    grit = 2
    coin = 3
    luck = 4
    cues = { "slow, stubborn" = "Always.", Vain = "Never." }
    ratings = { clubs = "B" }
    traits = [{ name = "Brawler", trump = "clubs", modifier = 2, no_bust = true }]"""
    found = read_posse(toml)
    assert found.shown == [
        [
            *{"Name": "Mae", "Will": "1", "Grit": "2", "Coin": "3", "Luck": "4"}.items(),
            ("Flaws", "“Slow, stubborn”"),
            ("Cues", "Slow, stubborn: Always."),
            ("Traits", "Brawler (Clubs are trumps; +2; no bust)"),
            ("Clubs", "B"),
        ]
    ]
    assert found.notes == [
        "Not known, and so left out: 'title'.",
        "Entry 1 (Mae): The cue for 'Vain' was left out: the PC has nothing of that name.",
    ]


@pytest.mark.parametrize(
    ("toml", "cause"),
    [
        ("edge = 0x" + "f" * 5000, "number in the file is too large"),
        ("edge = 0b" + "1_" * 20_000 + "1", "number in the file is too large"),
        ("edge" + ".a" * 3000 + " = 1", "nested more than 20 deep"),
        ("[edge" + " . 'a.b'" * 3000 + "]", "nested more than 20 deep"),
        ('x = "\\\\"\nedge' + '."\\""' * 3000 + " = 1", "nested more than 20 deep"),
        ("edge = " + "{a.b.c.d.e.f.g.h.i = " * 200 + "1" + "}" * 200, "nested more than 20 deep"),
        ("edge = " + "[" * 5000, "nested more than 20 deep"),
    ],
    ids=lambda each: each[:12],
)
def test_toml_that_cannot_be_printed_or_walked_is_refused(toml, cause):
    with pytest.raises(Malformed, match=cause):
        read_house_rules(toml.encode())


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("mac-roman", ["Seán O’Neil", "José Ybarra", "Renée"]),
        ("mac-roman", ["O’Neil", "Mae ‘Calamity’ Tull"]),
        ("mac-roman", ["Señor Ruiz", "Zoë", "François"]),
        ("mac-roman", ["Jürgen Müller"]),
        ("mac-roman", ["Inés Peña", "Søren"]),
        ("cp1250", ["Łukasz"]),
        ("cp1251", ["Иван Петров"]),
        ("cp1252", ["O’Neil"]),
        ("cp1252", ["José Ybarra"]),
        ("cp1252", ["Señor Ruiz"]),
        ("utf-8", ["Zoë"]),
    ],
)
def test_names_survive_an_old_encoding(encoding, names):
    lines = ["Name,Will,Grit,Coin,Luck", *(f"{name},5,5,5,5" for name in names)]
    saved = ("\r" if encoding == "mac-roman" else "\r\n").join(lines).encode(encoding)
    assert [pc.name for pc in read_posse(saved).items] == names


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1250", "cp1252"])
@pytest.mark.parametrize("name", ["Ada", "José"])
def test_a_list_says_when_its_accents_were_guessed(encoding, name):
    notes = read_posse(f"Name,Will,Grit,Coin,Luck\n{name},5,5,5,5".encode(encoding)).notes
    assert notes == ([GUESSED] if encoding.startswith("cp") and name == "José" else [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_one_accent_at_the_end_of_a_long_file_is_read_right(encoding):
    assert decode(("plain\r\n" * 500_000 + "José").encode(encoding)) == "plain\n" * 500_000 + "José"


def template(name):
    return (files("texarkana.files") / "data" / f"{name}.csv").read_bytes()


def test_the_templates_read_with_nothing_left_out():
    [mae], notes, _ = read_posse(template("posse"))
    assert (mae.weapons, mae.ratings["Horns"], notes) == (
        (Weapon("Coach gun", "firearm", 3),),
        "A",
        [],
    )
    [sexton], notes, _ = read_npcs(template("npcs"))
    assert (sexton.ratings["Horns"], sexton.weapon, sexton.weapon_damage, notes) == (
        -1,
        "melee",
        2,
        [],
    )


def test_npcs_and_card_lists_go_through_the_same_reader():
    wolf = Npc("Wolf", {"Clubs": -2}, beast=True)
    assert read_npcs(workbook([["NPC", "clubs", "Beast"], ["Wolf", "−2", True]])).items == [wolf]
    with pytest.raises(
        Malformed, match=r"Row 2 \(Wolf\): Clubs must be a whole number from -3 to 3"
    ):
        read_npcs(b"name;clubs\nWolf;4")
    toml = b'[[cards]]\ncard = "ace of horns"\ncharacteristic = "Wry"\nflaw = "Mean"'
    assert [(each.card, each.flaw) for each in read_card_list(toml).items] == [("A Horns", "Mean")]
    with pytest.raises(Malformed, match=r"(?s)not a card.*Flaw cannot be empty.*listed twice"):
        read_card_list(b"card,characteristic,flaw\nA Cups,a,b\nA Horns,a,\nace of horns,c,d")


def test_there_is_a_ready_made_pc_for_each_moniker():
    posse = ready_made_posse()
    assert sorted(pc.moniker for pc in posse) == sorted(get_args(Moniker))[1:]
    assert {(len(pc.characteristics), len(pc.flaws)) for pc in posse} == {(3, 3)}
    assert all(set(pc.cues) == set(pc.invokable) and pc.traits and pc.weapons for pc in posse)


def test_our_card_list_has_two_different_words_with_cues_for_every_card():
    words = our_card_list()
    assert tuple(each.card for each in words) == DECK
    assert len({word for each in words for word in (each.characteristic, each.flaw)}) == 2 * 117
    assert all(each.characteristic_cue and each.flaw_cue for each in words)
