"""Every command line in the manual is run, with something real in place of each placeholder."""

import itertools
import json
import os
import re
import shlex
from pathlib import Path

import pytest
from pypdf import PdfReader
from typer.main import get_command
from typer.testing import CliRunner

from tests.running import ADA, DATA, POSSE, ROOT, Server
from texarkana.cli.app import app

MANUAL = "".join(
    path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *ROOT.glob("docs/*.md")]
)
LINES = sorted(set(re.findall(r"(?:(?<=`)|(?<=```sh\n))texarkana(?: [^`\n]*)?(?=[`\n])", MANUAL)))
SERVING = [line for line in LINES if re.match(r"texarkana($| --| serve| demo)", line)]
PLACEHOLDERS = {
    "NAME": "Another",
    "ID": "Trial",
    "CARD": "9 Hearts",
    "WHAT": "sheets",
    "RATE": "0.5",
    "URL": "https://example.org/",
    "FILE...": str(min(ROOT.glob("examples/scenarios/*.toml"))),
}
FILE_AFTER = {
    "playbooks": DATA / "playbooks.toml",
    "adventure": ROOT / "examples" / "adventure.toml",
    "--posse": POSSE,
    "posse": POSSE,
    "import": "trial.json",
    "restore": "kept.sqlite3",
}
# These keep a test quick, and off the real data folder and port.
VALUE_AFTER = {"--campaigns": "1", "--port": "0", "--data": "data"}


def arguments(line):
    words = shlex.split(re.sub(r"[][]", "", line))
    for before, word in itertools.pairwise(words):
        if word == "FILE":
            yield str(FILE_AFTER.get(before, "written"))
        else:
            yield VALUE_AFTER.get(before) or PLACEHOLDERS.get(word, word)
    if words[1:] == ["simulate"]:
        yield from ("--campaigns", "1")


def texarkana(*words):
    result = CliRunner().invoke(app, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TEXARKANA_DATA", "data")


def test_the_manual_was_read():
    assert (len(LINES) > 20, len(SERVING) > 3) == (True, True)


def campaigns():
    return [each["name"] for each in json.loads(texarkana("list", "--json"))]


def written():
    [file] = Path().glob("[wF]*")
    return file


# By subcommand: whether it did what the manual says, given what it printed.
DID_ITS_JOB = {
    "new": lambda _: "Another" in campaigns(),
    "list": lambda said: "Trial" in said,
    "posse": lambda said: "Flaws: Belligerent, Paranoid" in said,
    "adventure": lambda said: "Scenes: The depot" in said,
    "playbooks": lambda said: "Calamity" in said,
    "evening": lambda _: " is complete." in texarkana("adventure", "written", "--complete"),
    "export": lambda _: json.loads(written().read_bytes())["campaign"]["name"] == "Trial",
    "import": lambda _: campaigns().count("Trial") == 2,
    "print": lambda _: "Merritt" in PdfReader(written()).pages[0].extract_text(),
    "odds": lambda said: len(re.findall(r"\d%", said)) >= 7,
    "simulate": lambda said: "Will" in said and "%" in said,
    "backup": lambda _: texarkana("restore", str(next(iter(backups()))), "--data", "spare"),
    "restore": lambda _: campaigns() == ["Trial"],
    "check": lambda said: said.startswith("All is well with 2"),
    "replay": lambda said: "Ada" in said,
}


def backups():
    return [*Path().glob("written"), *Path().glob("data/backups/manual-*")]


@pytest.mark.parametrize("line", [line for line in LINES if line not in SERVING])
def test_it_does_what_the_manual_says(line):
    texarkana("new", "Trial", "--posse", str(POSSE))
    texarkana("export", "Trial", "--output", "trial.json")
    texarkana("backup", "--output", "kept.sqlite3")
    texarkana("new", "Since the backup")
    said = texarkana(*arguments(line))
    assert DID_ITS_JOB[line.split()[1]](said), said


def test_each_option_that_the_list_of_commands_names_is_taken():
    rows = re.findall(r"^\| `texarkana (\w+)(.*)", MANUAL, re.MULTILINE)
    named = {(name, option) for name, row in rows for option in re.findall(r"--[\w-]+", row)}
    commands = get_command(app).commands
    taken = {(name, o) for name in commands for each in commands[name].params for o in each.opts}
    assert (len(named) > 10, named - taken) == (True, set())


@pytest.mark.parametrize("line", SERVING)
def test_it_serves(line):
    class AsWritten(Server):
        def command(self):
            return [*arguments(line), "--port", 0]

    with AsWritten(None, env=os.environ | {"BROWSER": "true"}) as server:
        assert server.host.call("GET", "front-door")["host"]


def test_the_odds_are_as_printed():
    [line] = [line for line in LINES if line.startswith('texarkana odds --card "')]
    printed = re.search(r'`(\{"stand".*?\})`', MANUAL)[1]
    assert json.loads(texarkana(*arguments(line), "--json")) == json.loads(printed)


def test_the_example_command_is_accepted(own_server):
    seats = own_server.new_campaign()
    seats["Dealer"].do("start_session").do("open", who=ADA, trumps=["Hearts"])
    frame = seats[ADA].frame()
    example = json.loads(re.search(r"```json\n(.*?)```", MANUAL, re.DOTALL)[1])
    own = {"card": frame["hand"][0], "prompt": frame["prompt"]}
    assert seats[ADA].call("POST", "commands", example | own) == {"ok": True}
