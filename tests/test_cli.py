import json
import os
import signal
import socket
import sqlite3
import time
from contextlib import closing

import pytest

from tests.running import ADA, JOSE, POSSE, ROOT, WREN, Server, run

PEEK = ROOT / "examples" / "scenarios" / "p4-peek.toml"
TWIN = """
title = "{title}"
[table]
woe = 3
deck = ["{top}"]
[[posse]]
name = "Ada"
hand = ["9 Hearts", "2 Clubs"]
[[posse]]
name = "Wren"
hand = ["{held}"]
[play]
steps = [
  {{ by = "Dealer", do = "open", who = "Ada", trumps = ["Hearts"], difficulty = {n}, woe = {n} }},
  {{ by = "Ada", do = "play", card = "9 Hearts" }},
]
"""


def one_sentence(result, about):
    assert (result.returncode, result.stdout) == (2, "")
    assert about in result.stderr
    assert len(result.stderr.splitlines()) == 1


def edited(tmp_path, old, new):
    text = PEEK.read_text(encoding="utf-8")
    assert old in text
    (tmp_path / "edited.toml").write_text(text.replace(old, new, 1), encoding="utf-8")
    return tmp_path / "edited.toml"


def test_replay_tells_the_story():
    result = run("replay", PEEK)
    assert result.returncode == 0
    assert "  6. Ada keeps J Tomes and discards 4 Spades." in result.stdout


def test_replay_prints_a_line_of_json_for_each_file():
    first, second = run("replay", PEEK, PEEK, "--json").stdout.splitlines()
    assert first == second
    ada = {"will": 3, "hand": ["2 Clubs", "5 Masks", "J Tomes"], "luck": 2, "coin": 1, "grit": 3}
    assert json.loads(first) == {
        "session": 1,
        "woe": 0,
        "step": None,
        "outcome": "success",
        "deck": 112,
        "discard": ["9 Hearts", "4 Spades"],
        "refused": [],
        "posse": {"Ada": ada | {"used": ["Folksy"], "overcome": []}},
    }


def test_replay_exits_1_on_a_failed_expectation(tmp_path):
    result = run("replay", edited(tmp_path, "luck = 2", "luck = 9"), PEEK, "--json")
    assert (result.returncode, len(result.stdout.splitlines())) == (1, 2)
    assert "Expected Ada's luck to be 9, but it is 2." in result.stderr


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[table]", "[table", "not valid TOML"),
        ("[table]", "[tabel]", "no field called 'tabel'"),
        ('"4 Spades"', '"9 Hearts"', "9 Hearts is named more than once"),
        ('"4 Spades"', '"4 Cups"', "'4 Cups' is not a card"),
        ("luck = 1", 'luck = "one"', "must be a whole number"),
        ("luck = 1", "luck = -1", "Ada's Luck must be from 0"),
        ("luck = 1", 'used = ["Brave"]', "'Brave' is not among"),
        ("posse.Ada", "posse.Ida", "not in the posse"),
    ],
)
def test_replay_exits_2_on_a_broken_file(tmp_path, old, new, cause):
    result = run("replay", edited(tmp_path, old, new))
    one_sentence(result, cause)
    assert "edited.toml" in result.stderr


@pytest.mark.parametrize(("seat", "same"), [("Ada", True), ("spectator", True), ("Wren", False)])
def test_a_seats_frame_is_the_same_bytes_whatever_it_may_not_know(tmp_path, seat, same):
    one, two = tmp_path / "one.toml", tmp_path / "two.toml"
    one.write_text(TWIN.format(title="One", top="A Tomes", held="K Masks", n=0))
    two.write_text(TWIN.format(title="Two", top="K Masks", held="2 Skulls", n=3))
    first, second = run("replay", one, two, "--seat", seat).stdout.splitlines()
    assert (first == second) == same
    assert "Ada plays 9 Hearts." in first


def test_new_prints_a_token_for_each_seat_in_any_locale(tmp_path):
    plain = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = run("new", "Trial", "--posse", POSSE, "--data", tmp_path, "--json", env=plain)
    assert list(json.loads(result.stdout)["seats"]) == ["Dealer", ADA, JOSE, WREN]


def test_new_stores_nothing_from_a_bad_file(tmp_path):
    bad = tmp_path / "bad.toml"
    bad.write_bytes(POSSE.read_bytes().replace(b"will = 5", b"will = 12"))
    result = run("new", "Trial", "--posse", bad, "--data", tmp_path / "data")
    one_sentence(result, "Will must be a whole number from 1 to 10, not '12'")
    assert JOSE in result.stderr
    one_sentence(run("new", "Trial", "--posse", "nowhere.toml"), "cannot be opened")
    assert not (tmp_path / "data").exists()


def test_a_port_in_use_gets_one_sentence_and_changes_nothing(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("serve", "--port", port, "--data", tmp_path / "data")
    one_sentence(result, f"Port {port} is in use")
    assert not (tmp_path / "data").exists()


def test_a_second_server_on_one_folder_is_refused(own_server):
    one_sentence(run("serve", "--port", 0, "--data", own_server.data), "already running")


def test_a_data_folder_that_is_a_file_is_refused():
    one_sentence(run("serve", "--port", 0, "--data", POSSE), "cannot be used as the data folder")


@pytest.mark.parametrize(
    ("sql", "cause"),
    [("PRAGMA user_version = 99", "newer Texarkana"), ("PRAGMA application_id = 1", "not a Tex")],
)
def test_a_newer_or_foreign_file_is_refused_untouched(tmp_path, sql, cause):
    run("new", "Trial", "--data", tmp_path)
    path = tmp_path / "texarkana.sqlite3"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(sql)
    before = path.read_bytes()
    one_sentence(run("serve", "--port", 0, "--data", tmp_path), cause)
    assert path.read_bytes() == before


class Bare(Server):
    def command(self):
        return ["--port", 0]


def test_with_no_command_it_serves_from_the_user_data_folder_and_opens_the_link(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o755)
    home = {"HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path), "TEXARKANA_DATA": ""}
    with Bare(None, env=os.environ | home | {"BROWSER": str(browser)}) as server:
        for _ in range(400):
            if opened.exists():
                break
            time.sleep(0.05)
        assert opened.read_text().strip() == server.link
        assert server.stop(signal.SIGINT).strip() == ""
    assert len(list(tmp_path.glob("**/texarkana/texarkana.sqlite3"))) == 1
