"""The manual must describe the product as it is."""

import doctest
import re
import sys
from typing import get_args

import pytest

import texarkana
from tests.running import ROOT, run
from texarkana.cli.app import app
from texarkana.engine.checks.verdict import Verdict, verdict_on
from texarkana.engine.model.commands import Command
from texarkana.engine.model.npc import NpcSheet
from texarkana.engine.model.paths import Choice, Passage, PreparedTest, Temptation
from texarkana.engine.model.story import Cover, Force, Handout, Scene
from texarkana.files.adventures.adventure import read_adventure
from texarkana.files.adventures.notes import read_scenes
from texarkana.files.lists.posse import read_posse

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_each_rule_has_a_test_named_for_it():
    rules = re.findall(r"^\| ([A-Z]\d*) \|", page("rules.md"), re.MULTILINE)
    tests = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    assert len(rules) > 40
    assert [rule for rule in rules if f"def test_{rule.lower()}_" not in tests] == []


@pytest.mark.parametrize("command", get_args(Command), ids=lambda each: each.__name__)
def test_each_command_is_listed_with_its_fields(command):
    commands = page("api.md").partition("## Commands")[2]
    [row] = re.findall(rf"^- `{command.__struct_config__.tag}`.*", commands, re.MULTILINE)
    assert [field for field in command.__struct_fields__ if f"`{field}`" not in row] == []


def test_each_subcommand_is_listed():
    names = [each.name or each.callback.__name__ for each in app.registered_commands]
    assert [name for name in names if f"| `texarkana {name}" not in page("files.md")] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    text = path.read_text(encoding="utf-8")
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text):
        target, _, heading = link.partition("#")
        target = path.parent / target if target else path
        assert target.exists(), link
        if heading:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert heading in [
                re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings
            ]


def test_the_librarys_examples_run():
    results = doctest.testfile(
        str(ROOT / "docs" / "library.md"), module_relative=False, encoding="utf-8"
    )
    assert (results.failed, results.attempted > 10) == (0, True)


def test_the_library_is_all_documented_and_loads_no_server():
    assert [name for name in texarkana.__all__ if f"`{name}" not in page("library.md")] == []
    heavy = "{'starlette', 'uvicorn', 'sqlite3', 'typer', 'reportlab', 'openpyxl'}"
    loaded = run(
        "-c", f"import sys, texarkana; print({heavy} & set(sys.modules))", program=[sys.executable]
    )
    assert loaded.stdout == "set()\n"


def example(name, language):
    return re.search(f"```{language}\n(.*?)```", page(name), re.DOTALL)[1]


def test_the_example_notes_make_public_what_the_manual_says():
    [scene] = read_scenes(example("preparing.md", "markdown").encode(), None).scenes
    assert (scene.title, scene.text) == ("The depot", "Six horses stand in the traces.")
    assert ("Boyle is lying" in scene.notes, "wants the coach gone" in scene.notes) == (True, True)


def test_the_example_paths_are_those_of_the_example_adventure_which_is_complete():
    whole = (ROOT / "examples" / "adventure.toml").read_text(encoding="utf-8")
    assert set(example("preparing.md", "toml").splitlines()) <= set(whole.splitlines())
    assert verdict_on(read_adventure(whole.encode()).adventure) == Verdict([])


@pytest.mark.parametrize(
    "part", [Cover, Force, Scene, Passage, Choice, PreparedTest, Temptation, NpcSheet, Handout]
)
def test_each_key_of_an_adventure_is_listed(part):
    listed = page("preparing.md").partition("## Adventure files")[2]
    keys = set(part.__struct_fields__) - {"adventure"}
    assert [key for key in keys if not re.search(rf"[`.]{key}[]`]", listed)] == []


def test_the_example_posse_is_read():
    [mae] = read_posse(example("files.md", "csv").encode()).items
    assert (mae.will, mae.characteristics, mae.flaws) == (6, ("Blunt", "Handy"), ("Gambler",))


def test_the_make_targets_that_the_manual_names_exist():
    text = "".join(path.read_text(encoding="utf-8") for path in PAGES)
    targets = re.findall(r"^([\w-]+):", (ROOT / "Makefile").read_text(), re.MULTILINE)
    assert set(re.findall(r"`make ([\w-]+)", text)) == set(targets)
