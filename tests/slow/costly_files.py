"""Files built to cost a reader the most, each about as large as is allowed.

`python -m tests.slow.costly_files NAME` reads one under a cap on processor time and memory.
"""

import io
import json
import resource
import zipfile
from functools import partial

from PIL import Image

from tests.workbooks import workbook, zipped
from texarkana.engine.errors import TexarkanaError
from texarkana.engine.model.limits import MAX_PROSE
from texarkana.files.adventures.adventure import read_adventure
from texarkana.files.adventures.notes import read_scenes
from texarkana.files.adventures.pictures import read_picture
from texarkana.files.house_rules import read_house_rules
from texarkana.files.lists.card_list import read_card_list
from texarkana.files.lists.npcs import read_npcs
from texarkana.files.lists.posse import read_posse
from texarkana.files.playbooks import read_playbooks
from texarkana.files.text import MAX_BYTES, decode
from texarkana.views.prose import as_html

SECONDS, BYTES = 40, 1_000_000_000
HEAD = "Name,Will,Grit,Coin,Luck"
ADA = f"{HEAD}\nAda,1,1,1,1\n"
TABLE = "|Name|Pistols|\n|-|-|\n"
ACCENTS = "\u0301\u0316"
XML = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
STRINGS = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
SHEET = "xl/worksheets/sheet1.xml"


def filled(start, piece, end=""):
    room = MAX_BYTES - len(f"{start}{end}".encode())
    return f"{start}{piece * (room // len(piece.encode()))}{end}".encode()


def png(width, height, mode="RGBA"):
    written = io.BytesIO()
    Image.new(mode, (width, height)).save(written, "PNG", compress_level=1)
    return written.getvalue()


def long_cells(field, piece):
    """As many PCs as fit, each with a cell just under the limit."""
    cell = (piece * 10_000)[:9990].replace('"', '""')
    return filled(f"{HEAD},{field}\n", f'Ada,1,1,1,1,"a{cell}z"\n')


def grid(rows, columns, cell):
    return "\n".join(",".join(cell(r, c) for c in range(columns)) for r in range(rows)).encode()


def xlsx(rows="", after="", strings=("Name",), parts=None):
    source, output = zipfile.ZipFile(io.BytesIO(workbook([]))), io.BytesIO()
    files = {name: source.read(name).decode() for name in source.namelist()}
    override = f'<Override PartName="/strings.xml" ContentType="{STRINGS}"/></Types>'
    files["[Content_Types].xml"] = override.join(
        files["[Content_Types].xml"].replace(STRINGS, "unused").split("</Types>")
    )
    files["strings.xml"] = f"<sst {XML}>{''.join(f'<si><t>{s}</t></si>' for s in strings)}</sst>"
    files[SHEET] = f"<worksheet {XML}><sheetData>{row(0)}{rows}</sheetData>{after}</worksheet>"
    for name, change in (parts or {}).items():
        files[name] = change(files[name])
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return output.getvalue()


def row(string, cells=1):
    return "<row>" + f'<c t="s"><v>{string}</v></c>' * cells + "</row>"


def merges(area, count):
    return "<mergeCells>" + f'<mergeCell ref="{area}"/>' * count + "</mergeCells>"


def tabs(count):
    tab = '<sheet name="a" sheetId="1" r:id="rId1" xmlns:r="%s"/>' % (  # noqa: UP031
        "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    )
    return {"xl/workbook.xml": lambda xml: xml.replace("</sheets>", tab * count + "</sheets>")}


def styles(count):
    more = "".join(f'<xf numFmtId="{n}"/>' for n in range(count))
    return {"xl/styles.xml": lambda xml: xml.replace("</cellXfs>", f"{more}</cellXfs>")}


def entities(xml):
    doctype = f'<!DOCTYPE worksheet [<!ENTITY a "{"a" * 280}">]>'
    return doctype + xml.replace("<row>", "&a;" * 3_000_000 + "<row>", 1)


def namespace(xml):
    tags = "".join(f"<n:a{n}/>" for n in range(50_000))
    return xml.replace("<row>", f'<a xmlns:n="{"n" * 400_000}">{tags}</a><row>', 1)


def json_pc(**fields):
    pc = {"name": "Ada", "will": 1, "grit": 1, "coin": 1, "luck": 1} | fields
    return json.dumps([pc], ensure_ascii=False, separators=(",", ":")).encode()


def keys(count, form="k{}=1\n"):
    return "".join(form.format(n) for n in range(count))


# Each has its reader, its bytes, and words from the outcome, to show how far the reader got.
FILES = {
    "empty rows": (read_posse, lambda: filled(ADA, "\n"), "read 1"),
    "rows of spaces": (read_posse, lambda: filled(ADA, " \n"), "read 1"),
    "rows of commas": (read_posse, lambda: filled(ADA, ",,,,\n"), "read 1"),
    "one row of commas": (read_posse, lambda: filled(ADA, ","), "read 1"),
    "one row of cells": (read_posse, lambda: filled(ADA, "a,b;c|d\t"), "1000 columns"),
    "spaces": (read_posse, lambda: filled("[a", " ", '\n"'), "more than 10,000"),
    "quotes": (read_posse, lambda: filled(ADA, '"'), "Row 3"),
    "nicknames": (read_posse, lambda: filled(ADA, '"a" b,'), "1000 columns"),
    "all headings": (
        read_npcs,
        lambda: grid(1000, 100, lambda r, c: ("Name", "Clubs")[(r + c) % 2]),
        "empty",
    ),
    "all titles": (read_npcs, lambda: grid(1000, 100, lambda r, c: "Clubs"), "none has Name"),
    "all different": (
        read_npcs,
        lambda: grid(1000, 100, lambda r, c: f"é{r}x{c}" if r + c else "Name"),
        "200 NPCs",
    ),
    "all totals": (
        read_npcs,
        lambda: grid(
            1000, 100, lambda r, c: ("Clubs" if c else "Name") if not r else "1" if c else "Max"
        ),
        "already",
    ),
    "many PCs": (
        read_posse,
        lambda: (HEAD + keys(999, "\n" + "é" * 450 + "{},1,1,1,1")).encode(),
        "24 PCs",
    ),
    "many cards": (
        read_card_list,
        lambda: filled("Card,Characteristic,Flaw\n", f"A Horns,{'é' * 500},b\n"),
        "characters long",
    ),
    "accents in a heading": (read_posse, lambda: filled("", f"a{ACCENTS * 25_000}\n"), "none has"),
    "accents in a name": (
        read_npcs,
        lambda: filled("Name,Clubs\n", f"a{ACCENTS * 4990},1\n"),
        "accents",
    ),
    "accents in a number": (read_posse, lambda: json_pc(will=ACCENTS * 240_000), "10,000"),
    "accents in a cue": (read_posse, lambda: json_pc(cues={ACCENTS * 240_000: ""}), "10,000"),
    "many cues": (
        read_posse,
        lambda: json_pc(flaws=[*"abcdefgh"], cues={f"c{n}": "" for n in range(80_000)}),
        "read 1",
    ),
    "many keys": (read_posse, lambda: json_pc(**{f"k{n}": 1 for n in range(90_000)}), "read 1"),
    "many items": (read_posse, lambda: json_pc(weapons=["a"] * 240_000), "too many"),
    "deep JSON": (read_posse, lambda: filled('[{"name":', "["), "not valid JSON"),
    "a weapon of spaces": (read_posse, lambda: long_cells("Weapons", " "), "written like"),
    "a weapon of brackets": (read_posse, lambda: long_cells("Weapons", "( "), "written like"),
    "a list of commas": (read_posse, lambda: long_cells("Flaws", "a,"), "too many"),
    "a list of bullets": (read_posse, lambda: long_cells("Flaws", "\n" + "- ☐" * 999), "24 PCs"),
    "Markdown lines": (read_npcs, lambda: filled(TABLE, "a\n"), "5,000 lines"),
    "Markdown gaps": (read_npcs, lambda: filled(TABLE + "|a|1|\n\n- a", "\n", "  b"), "read 1"),
    "Markdown padding": (
        read_npcs,
        lambda: (("|a" * 250 + "\n" + "|-" * 250 + "\n" + "a\n" * 250 + "\n") * 19).encode(),
        "100,000 cells",
    ),
    "Markdown cells": (
        read_npcs,
        lambda: ("|Name" + "|a" * 99 + "\n" + "|-" * 100 + ("\n" + "|b" * 100) * 998).encode(),
        "already",
    ),
    "Markdown tables": (read_npcs, lambda: (f"{TABLE}|a|1|\n\n" * 1600).encode(), "already"),
    "Markdown quotes": (
        read_npcs,
        lambda: filled(TABLE + "\n" + "> " * 19, "a" * 200 + "\n"),
        "empty",
    ),
    "Markdown lazy quotes": (
        read_npcs,
        lambda: (TABLE + "\n" + "> > # a\nb\n" * 2490).encode(),
        "empty",
    ),
    "Markdown lists": (read_npcs, lambda: filled(TABLE + "\n", "- " * 100 + "a\n"), "empty"),
    "Markdown brackets": (read_npcs, lambda: (TABLE + f"|{'![' * 4900}|\n" * 4).encode(), "empty"),
    "Markdown links": (read_npcs, lambda: (TABLE + f"|{'[a](' * 2400}|\n" * 4).encode(), "empty"),
    "Markdown tags": (read_npcs, lambda: (TABLE + f"|{'<!--' * 2400}|\n" * 8).encode(), "empty"),
    "Markdown stars": (read_npcs, lambda: filled(TABLE, f"|{'*a' * 4000}|\n"), "marks"),
    "Markdown signs": (read_npcs, lambda: filled(TABLE, f"|*{'!=%' * 3300}|\n"), "empty"),
    "one long string": (
        read_npcs,
        lambda: xlsx(row(1, 100) * 999, strings=("Name", "a " * 500_000)),
        "unpacks",
    ),
    "one string just allowed": (
        read_npcs,
        lambda: xlsx(
            "<row><c t='s'><v>1</v></c><c t='s'><v>2</v></c></row>" * 999,
            strings=("Name", "é," * 4900, "b"),
        ),
        "1 MB of text",
    ),
    "many strings": (read_npcs, lambda: xlsx(row(1), strings=("Name", *"a" * 240_000)), "read 1"),
    "empty cells": (read_npcs, lambda: xlsx(f"<row>{'<c/>' * 490_000}</row>"), "empty"),
    "too many cells": (read_npcs, lambda: xlsx(f"<row>{'<c/>' * 2_400_000}</row>"), "unpacks"),
    "a vast merge": (
        read_npcs,
        lambda: xlsx(row(1), merges("A2:XFD1048576", 1), ("Name", "a")),
        "read 1",
    ),
    "many merges": (
        read_npcs,
        lambda: xlsx(row(0, 100) * 999, merges("A1:CV999", 200_000)),
        "100,000 cells",
    ),
    "one tab many times": (
        read_npcs,
        lambda: xlsx("<row/>" * 400_000, parts=tabs(199)),
        "not an xlsx",
    ),
    "many styles": (read_npcs, lambda: xlsx(parts=styles(200_000)), "empty"),
    "entities": (read_npcs, lambda: xlsx(parts={SHEET: entities}), "not an xlsx"),
    "a long namespace": (read_npcs, lambda: xlsx(parts={SHEET: namespace}), "not an xlsx"),
    "a long comment": (read_npcs, lambda: xlsx(f"<!--{'a' * 9_900_000}-->"), "empty"),
    "hexadecimal": (read_house_rules, lambda: filled("edge = 0x", "f"), "too large"),
    "a dotted key": (read_house_rules, lambda: filled("edge", ".a", "=1"), "nested"),
    "dotted keys": (
        read_house_rules,
        lambda: (f"[a{'.a' * 19}]\n" + keys(20_000, "k{}" + ".a" * 19 + "=1\n")).encode(),
        "nested",
    ),
    "many playbooks": (
        read_playbooks,
        lambda: filled("", "[[playbooks]]\nmoniker='Doc'\ntraits=[{name='a'}]\n"),
        "Two 'playbooks'",
    ),
    "TOML tables": (read_house_rules, lambda: keys(100_000, "[k{}]\n").encode(), "no house rule"),
    "TOML quotes": (read_house_rules, lambda: filled("a=", "'''\"\"\"\\"), "not valid TOML"),
    "TOML escapes": (read_house_rules, lambda: filled('a="', "\\t", '"'), "no house rule"),
    "a long adventure": (read_adventure, lambda: b'title="a"\n' + b"#a\n" * 5_000_000, "read"),
    "an adventure of keys": (read_adventure, lambda: keys(1_200_000, "k{}=1\n").encode(), "k0"),
    "a zip bomb": (read_adventure, lambda: zipped({"adventure.toml": bytes(300_000_000)}), "16 MB"),
    "the largest picture": (read_picture, lambda: png(8160, 6144), "read"),
    "too many pixels": (read_picture, lambda: png(20_000, 20_000, "1"), "51 megapixels"),
    **{
        f"pasted {piece!r}": (
            read_scenes,
            partial(filled, "# a\n", piece),
            said,
        )
        for piece, said in (
            ("> a\nb\n", "lines"),
            ("# a\n", "lines"),
            ("%% ", "most"),
            ("```\n", "lines"),
            ("> ", "most"),
            ("<div class=", "most"),
            ("- " * 30 + "\n", "most"),
            ("# " + "*a" * 30 + "\n", "most"),
        )
    },
    **{
        f"prose {piece!r}": (
            lambda text: as_html(text),
            lambda p=piece: (p * MAX_PROSE)[:MAX_PROSE],
            "read",
        )
        for piece in (
            "*a ",
            "*_",
            "- ",
            "- a\n",
            "1. ",
            " - a\n\n",
            "# ",
            "\\",
            "> # a\nb\n",
            "[a](",
        )
    },
    "64 MB of UTF-8": (decode, lambda: "é\r\n".encode() * 16_000_000, "read"),
    "64 MB of UTF-16": (decode, lambda: "José\n".encode("utf-16-le") * 6_400_000, "read"),
    "64 MB of Windows-1252": (decode, lambda: b"Jos\xe9 Ybarra 1234\n" * 3_700_000, "read"),
}


def read_within_limits(name):
    """The limits last as long as the process does."""
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
    reader, make, _ = FILES[name]
    try:
        return f"read {len(getattr(reader(make()), 'items', ''))}"
    except TexarkanaError as error:
        return ascii(str(error)[:20_000])
