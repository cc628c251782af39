"""Lists as game masters lay them out. Each is read right, or refused with the cause."""

from pathlib import Path

import pytest

from tests.workbooks import workbook
from texarkana.engine.errors import Malformed
from texarkana.engine.model.npc import Npc
from texarkana.files.lists.card_list import our_card_list, read_card_list
from texarkana.files.lists.npcs import read_npcs
from texarkana.files.lists.posse import read_posse

SAMPLES = Path(__file__).parent / "lists"
ADA, BO = "Ada Pike|5|4|3|2", "Bo Reyes|5|4|3|2"
HEAD = "Name,Will,Grit,Coin,Luck"
TWO = f"{HEAD}\nAda Pike,5,4,3,2\nBo Reyes,5,4,3,2\n"
NPCS = [["Name", "Pistols"], ["Cole", 2], ["Dot", 1]]
BOTH = ["Cole|2", "Dot|1"]
TABLE = "| Name | Pistols |\n|-|-|\n| Cole | 2 |\n"


def as_bytes(file):
    return file.encode() if isinstance(file, str) else file


def check(reader, file, wanted, *notes):
    """There must be just as many notes, each holding the words given for it."""
    found = reader(as_bytes(file))
    assert ["|".join(text for _, text in shown) for shown in found.shown] == wanted
    assert len(found.notes) == len(notes), found.notes
    for words, note in zip(notes, found.notes, strict=True):
        assert words in note


KEPT = {
    "pc-per-column.csv": ([f"{ADA}|Calm|Proud", "Bo Reyes|6|4|3|2|Wry|Greedy"],),
    "tab-per-pc.xlsx": ([ADA, "Bo Reyes|6|4|3|2"], "'Ada' and the tab 'Bo' were read"),
    "total-row.csv": ([f"{ADA}|Calm|Proud", f"{BO}|Wry|Greedy"], "Row 4 (Total) was left out"),
    "hidden-row.xlsx": ([ADA], "Row 3 (Old Zeb) was left out: it is hidden"),
    "comma-in-brackets.csv": ([f"{ADA}|Calm|“Addict (whiskey, laudanum)”"],),
    "bullets.csv": ([f"{ADA}|Calm, Wry|Proud, Greedy"],),
    "tick-beside-flaw.xlsx": ([f"{ADA}|Proud"], "A tick under Flaws"),
    "merged-down.xlsx": ([f"{ADA}|Proud, Greedy"],),
    "two-row-header.xlsx": ([f"{ADA}|Proud"],),
    "nickname.tsv": ([f'"Slim" {ADA}|Calm|Proud'],),
    "md-markup.md": ([f"{each}|Calm|Proud" for each in (ADA, BO, "Cy Tull|5|4|3|2")],),
    "md-br.md": ([f"{ADA}|Calm, Wry|Proud, Greedy"],),
    "md-prose-after.md": ([f"{ADA}|Calm|Proud"],),
    "npc-title.csv": (["Cole|2"],),
    "npc-name-heading.csv": (["Cole|1"],),
    "npc-second-table.md": (["Cole|2"], "The table at line 5 was left out"),
}


@pytest.mark.parametrize("name", KEPT)
def test_a_sample_file(name):
    reader = read_npcs if name.startswith("npc") else read_posse
    check(reader, (SAMPLES / name).read_bytes(), *KEPT[name])


POSSES = {
    "empty corner": (
        ",Ada Pike\nWill,5\nGrit,4\nCoin,3\nLuck,2",
        [ADA],
        "Row 1 (Ada Pike) has no heading, and was read as Name",
    ),
    "side by side": (
        "Name,Ada Pike,,Name,Bo Reyes\nWill,5,,Will,5\n"
        "Grit,4,,Grit,4\nCoin,3,,Coin,3\nLuck,2,,Luck,2",
        [ADA, BO],
    ),
    "a column of totals": (
        "Name,Ada Pike,Party total\nWill,5,5\nGrit,4,4\nCoin,3,3\nLuck,2,2\nPlayer,Sam,",
        [ADA],
        "'Player'",
        "Column C (Party total)",
    ),
    "averages": (TWO + "Avg.,5.0,4,3,2\nTOTALS:,10,8,6,4", [ADA, BO], "Avg.", "TOTALS:"),
    "totals with no name": (TWO + ",10,8,6,4", [ADA, BO], "Row 4 (10) was left out: it sums"),
    "the highest": (
        f"{HEAD}\nA,1,9,1,1\nB,9,1,1,1\nMax,9,9,1,1",
        ["A|1|9|1|1", "B|9|1|1|1"],
        "(Max) was left out",
    ),
    "sums by any name": (
        f"{HEAD}\nA,1,2,3,4\nB,1,1,1,1\nTogether,2,3,4,5",
        ["A|1|2|3|4", "B|1|1|1|1"],
        "(Together) was left out: it sums",
    ),
    "Stat in the corner": ("Stat,Ada Pike\nWill,5\nGrit,4\nCoin,3\nLuck,2", [ADA]),
    "a title that begins like a font": ("OTTO'S GANG\n" + TWO, [ADA, BO]),
    "a PC called Max": (TWO + "Max,5,4,3,2", [ADA, BO, "Max|5|4|3|2"]),
    "PCs with numbers": (f"{HEAD}\nPC 1,5,4,3,2", ["PC 1|5|4|3|2"]),
    "a footnote": (TWO + "\nAs of session 3,,,,", [ADA, BO], "Row 5 (As of session 3)"),
    "loot below": (
        TWO + "\nItem,Owner\nRope,Ada",
        [ADA, BO],
        "(Item) was left out: it is part of another table",
        "(Rope)",
    ),
    "NPCs below": (TWO + "Name,Pistols\nCole,2", [ADA, BO], "(Name)", "(Cole)"),
    "a PC above": ("Old Zeb,1,1,1,1\n" + TWO, [ADA, BO], "Row 1 (Old Zeb) was left out"),
    "two rows of headings": (
        "Name,Resources,,,,Flaws\n,Will,Grit,Coin,Luck,\nAda Pike,5,4,3,2,Proud",
        [f"{ADA}|Proud"],
    ),
    "headings with asides": (
        'Full name,Starting Will,Grit (max),Coin,Luck,Flaws (2)\nAda Pike,5,4,3,2,"Proud, Vain"',
        [f"{ADA}|Proud, Vain"],
    ),
    "the plain heading wins": (f"{HEAD},Will (now)\nAda Pike,5,4,3,2,1", [ADA], "'Will (now)'"),
    "an exported tick box": (
        f"{HEAD},Flaws,\nAda Pike,5,4,3,2,FALSE,Proud\n,,,,,FALSE,",
        [f"{ADA}|Proud"],
        "A tick under Flaws",
    ),
    "a title like TOML": ("[Posse]\nWill = cards in hand\n" + TWO, [ADA, BO]),
    "a table in a cell": (
        f'{HEAD},Equipment\nAda Pike,5,4,3,2,"Packed:\n|a|b|\n|-|-|\n|1|2|"',
        [f"{ADA}|Packed:\n|a|b|\n|-|-|\n|1|2|"],
    ),
    "far down": (
        workbook(
            [HEAD.split(",")],
            cells=dict(
                zip(["A9000", "B9000", "C9000", "D9000", "E9000"], ADA.split("|"), strict=True)
            ),
        ),
        [ADA],
    ),
}


@pytest.mark.parametrize("kind", POSSES)
def test_a_posse(kind):
    check(read_posse, *POSSES[kind])


@pytest.mark.parametrize(
    "cell",
    [
        "1. Proud\n2) Vain",
        "* Proud\n+ Vain",
        "-Proud\n– Vain",
        "• Proud • Vain",
        "\uf0b7\tProud\n◦ Vain",
        "- [ ] Proud\n- [x] Vain",
        "☐ Proud ☑ Vain",
        "Proud ✓, Vain ✔️",
        "Proud, and Vain",
        "['Proud', 'Vain']",
    ],
)
def test_bullets_and_ticks_are_no_part_of_a_name(cell):
    [ada] = read_posse(f'{HEAD},Flaws\nAda,5,4,3,2,"{cell}"'.encode()).items
    assert ada.flaws == ("Proud", "Vain")


@pytest.mark.parametrize(
    "tick", ["TRUE", "False", "FALSCH", "☐", "✓", "✅", "🟢", "x", "[ ]", "0", "no"]
)
def test_a_tick_box_is_never_a_flaw(tick):
    file = f"{HEAD},Flaw,Flaw?\nAda Pike,5,4,3,2,Proud,{tick}"
    check(read_posse, file, [f"{ADA}|Proud"], "A tick under Flaws")


NPC_LISTS = {
    "one to a column": ("NPCs\nName,Cole,Dot\nPistols,2,1", BOTH),
    "a title, and an empty corner": ("NPCs\n,Cole,Dot\nPistols,2,1", BOTH, "read as Name"),
    "a title with a comma": ("NPCs, weapons\nName;Pistols;Clubs\nCole;2;1", ["Cole|2|1"]),
    "a title over names alone": (
        "NPCs\nName\nCole\nBeast\nSmith, J.",
        ["Cole", "Beast", "Smith, J."],
    ),
    "a title and one known heading": ("NPCs\nName,Role\nCole,Beast", ["Cole"], "'Role'"),
    "cells that look like headings": (
        "Name,Type,Kind\nCole,NPC,Man\nWolf,NPC,Beast\nDot,Beast,Man",
        ["Cole", "Wolf", "Dot"],
        "'Type' and 'Kind'",
    ),
    "a label above": ("Name:,Dry Fork\nNPC,Pistols\nCole,2", ["Cole|2"]),
    "fenced": ("```csv\nName,Pistols\nCole,2\n```\n", ["Cole|2"]),
    "fenced TOML": ("```\n[[npcs]]\nname = 'Cole'\npistols = 2\n```", ["Cole|2"]),
    "a trailing comma": ("Name,\nCole,", ["Cole"]),
    "bullets": ("# NPCs\n\n- Cole\n- Dot", ["Cole", "Dot"]),
    "numbered NPCs": ("NPC\nNPC 1\nNPC 2", ["NPC 1", "NPC 2"]),
    "headings again": ("Name,Pistols\nCole,2\n\nPistols,Name\n1,Dot", BOTH),
    "a column more": ("Name,Pistols\nCole,2\n\nName,Pistols,Clubs\nDot,1,0", ["Cole|2", "Dot|1|0"]),
    "ticked names": ("Name,Pistols\n☑ Cole,2\n2. Dot,1\nMob total,3", BOTH, "(Mob total)"),
    "subtitles": (
        "Name,Pistols\nIn town:,\nCole,2\nOutlaws,\nDot,1",
        ["Cole|2", "Outlaws", "Dot|1"],
        "(In town:) was left out",
        "(Outlaws) has only a name",
    ),
    "a merged subtitle": (
        workbook([*NPCS[:2], ["Outlaws"], NPCS[2]], merge=["A3:B3"]),
        BOTH,
        "(Outlaws) was left out",
    ),
    "a merged title": (
        workbook([["NPCs"], *zip(*NPCS, strict=True)], merge=["A1:C1"]),
        BOTH,
    ),
    "a shared rating": (workbook(NPCS, merge=["B2:B3"]), ["Cole|2", "Dot|2"]),
    "weapon over damage": (
        "Name,Ratings,Weapon,\n,Pistols,,Damage\nCole,2,melee,3",
        ["Cole|2|melee|3"],
    ),
    "ticks and dashes": ("Name,Clubs,Beast\nWolf,–1,✓\nCole,-,☐", ["Wolf|-1|yes", "Cole|no"]),
    "an average": ("Name,Pistols\nCole,2\nDot,1\nMean,1.5", BOTH, "(Mean)"),
    "formulas for totals": (workbook([*NPCS, [None, "=SUM(B2:B3)"]]), BOTH, "it sums up"),
    "a hidden NPC in a column": (
        workbook(zip(*NPCS, strict=True), hide=["B"]),
        ["Dot|1"],
        "Column B (Cole) was left out: it is hidden",
    ),
    "a hidden field": (workbook(NPCS, hide=["B"]), BOTH, "Column B (Pistols) is hidden"),
    "a hidden tab": (workbook(NPCS, NPCS, hide=["Two"]), BOTH, "'Two' was left out: it is hidden"),
    "the open tab": (workbook(NPCS, NPCS[:2], opened=1), ["Cole|2"], "'One' was left out"),
    "a tab of places": (workbook([["Name"], ["Saloon"]], NPCS), BOTH, "'One' was left out"),
    "a long tab of something else": (workbook([["x"]] * 1100, NPCS), BOTH, "'One' was left out"),
    "a stray cell": (workbook(NPCS, cells={"XFD1048576": "oops"}), BOTH, "Row 1048576 (oops)"),
    "a column with no heading": (workbook(NPCS, cells={"DZ2": "oops"}), BOTH, "Column DZ (oops)"),
    "nicknames": ('Name,Pistols\n"Doc" Cole,2\n"Dot, ""Red""",1', ['"Doc" Cole|2', 'Dot, "Red"|1']),
    "Obsidian": (
        "---\ntags: [npc]\n---\n# NPCs\n[[Town]]\n> [!note]\n> | **Name** | Pistols |\n> |-|-|\n"
        "> | ![[c.png]] [[npcs/C\\|Cole]] %%dead?%% | `2` |\n> | ==_Dot_==[^1] | <b>1</b> |\n> ^id",
        BOTH,
        "Line 11 (^id) was left out",
    ),
    "a table for each town": (
        TABLE + "\n## Dry Fork\n" + TABLE.replace("Cole | 2", "Dot | 1"),
        BOTH,
        "read as one list",
    ),
    "a table of places first": (
        "| Name |\n|-|\n| Saloon |\n\n" + TABLE,
        ["Cole|2"],
        "line 1 was left out",
    ),
    "struck out": (TABLE + "| ~~Dot~~ | 1 |", BOTH, "Row 4 has struck-out text"),
    "bars with no rule": ("| Name | Pistols |\n| Cole | 2 |", ["Cole|2"]),
}


@pytest.mark.parametrize("kind", NPC_LISTS)
def test_a_list_of_npcs(kind):
    check(read_npcs, *NPC_LISTS[kind])


def test_a_whole_card_list_with_a_card_to_each_column():
    fields = ("card", "characteristic", "flaw", "characteristic_cue", "flaw_cue")
    rows = [[field, *(getattr(each, field) for each in our_card_list())] for field in fields]
    wanted = [[getattr(each, field) for field in fields] for each in our_card_list()]
    found = read_card_list(workbook(rows))
    assert [[text for _, text in shown] for shown in found.shown] == wanted


def test_a_card_list_with_suits_for_subtitles_and_cards_not_yet_filled_in():
    file = "Cards\nCard,Characteristic,Flaw\nHorns\nA Horns,True,Mean\n2 Horns,,"
    check(read_card_list, file, ["A Horns|True|Mean"], "(Horns)", "(2 Horns)")


REFUSED = [
    (read_posse, (SAMPLES / "error-cell.xlsx").read_bytes(), "Flaws holds #N/A in cell F2"),
    (read_posse, f"{HEAD},Flaws\nAda,5,4,3,2,Proud\n,,,,,Vain", "Row 3: .* carries on"),
    (read_posse, f"{HEAD}\nAda,5,4,3,2\n,5,4,3,2", "Row 3: Name cannot be empty"),
    (read_posse, "Name,Ada\nWill,12\nGrit,1\nCoin,1\nLuck,1", r"Column B \(Ada\): Will must"),
    (read_posse, "Name,Ada\nWill,1\nGrit,1\nCoin,1", "none has Luck. Column A comes nearest"),
    (read_posse, f"{HEAD}\nAda,,,,", r"empty. Row 2 \(Ada\) was left out"),
    (read_posse, HEAD + "".join(f"\nA{n},1,1,1,1" for n in range(25)), "at most 24 PCs"),
    (read_posse, f'{HEAD},Flaws\nA,1,1,1,1,"Vain\nB,1,1,1,1,"Proud"', "Row 2 .* never closed"),
    (read_posse, f"{HEAD},Flaws\nAda,5,4,3,2,Proud; #N/A", "Flaws holds #N/A;"),
    (read_npcs, "Name,Pistols\n#REF!,2", "Name holds #REF! in cell A2"),
    (read_npcs, "Name;Pistols\nCole;#DIV/0!", "Pistols holds #DIV/0! in cell B2"),
    (read_npcs, workbook(NPCS, cells={"B3": "=B2"}), "cell B3, which is a formula with no result"),
    (read_npcs, "NPCs\nWho,Pistols\nCole,2", "none has Name. Row 2 comes nearest"),
    (read_npcs, "NPCs\nCole,2\nDot,1", "Row 2 .* more than a name"),
    (read_npcs, "npcs:\n- name: Cole\n  pistols: 2", "more than a name"),
    (read_npcs, "[[npcs]]\nname = Cole\npistols = 2", "not valid TOML"),
    (read_npcs, "# NPCs\n" + TABLE.replace("Name", "Who"), "none has Name"),
    (read_npcs, TABLE + "| [[D|Dot]] | 1 |", "Row 4 has more cells than headings"),
    (read_npcs, "Name,Pistols,,Name,Pistols\nCole,2,,Dot,1", "which of A2 and D2"),
    (read_npcs, workbook([["x"]], NPCS, hide=["Two"]), "'Two' was left out: it is hidden"),
    (read_npcs, "Name\nCole\ncole", "already an NPC called cole"),
    (read_npcs, "Name\nA" + "\u0316\u0301" * 16, "more than 30 accents"),
    (
        read_npcs,
        "Name,Clubs\n" + "A" * 10_001 + ",1",
        "more than 10,000 characters long in cell A2",
    ),
    (read_card_list, "Card,Characteristic,Flaw\nA Horns,Wry,FALSE", "not a tick box"),
    (read_card_list, "Card,A Horns\nCharacteristic,Wry\nFlaw,#N/A", "#N/A in cell B3"),
]


@pytest.mark.parametrize(("reader", "file", "cause"), REFUSED, ids=[each[2] for each in REFUSED])
def test_what_is_unclear_is_refused_with_the_cause(reader, file, cause):
    with pytest.raises(Malformed, match=cause):
        reader(as_bytes(file))


def test_npcs_count_with_those_that_the_campaign_has():
    beside = [Npc(f"Bandit {number}") for number in range(199)]
    assert len(read_npcs(b"Name\nCole", beside).items) == 1
    with pytest.raises(Malformed, match=r"\(Dot\): A campaign holds at most 200 NPCs"):
        read_npcs(b"Name\nCole\nDot", beside)
    with pytest.raises(Malformed, match="already an NPC called bandit 7"):
        read_npcs(b"Name\nbandit 7", beside)
