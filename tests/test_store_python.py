"""Windows' folders are laid out by hand here, as the Microsoft Store's Python leaves them."""

import os
import sys
from contextlib import closing
from pathlib import Path

import pytest

from texarkana.cli.store_python import lasting_folder
from texarkana.engine.game import new_campaign
from texarkana.files.lists.posse import ready_made_posse
from texarkana.store import campaigns
from texarkana.store.database import FILE_NAME, Database, StoreError
from texarkana.store.lock import sole_use_of

USUAL = Path("AppData/Local/texarkana")
SAFE = Path("Saved Games/texarkana")


@pytest.fixture(autouse=True)
def in_a_home_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Path, "home", Path)


@pytest.fixture
def store_python(monkeypatch):
    package = "PythonSoftwareFoundation.Python.3.12_3.12.2800.0_x64__qbz5n2kfra8p0"
    monkeypatch.setattr(sys, "base_prefix", rf"C:\Program Files\WindowsApps\{package}")


def private(version):
    package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    return Path("AppData/Local/Packages", package, "LocalCache/Local/texarkana")


def keep(folder, name):
    with closing(Database(folder)) as db:
        campaigns.create(db, name, new_campaign(ready_made_posse()).entries, "campaign")


def names_in(folder):
    with closing(Database(folder)) as db:
        return sorted(each.name for each in campaigns.listings(db))


def test_another_python_uses_the_usual_folder():
    assert lasting_folder(USUAL) == USUAL


def test_store_python_uses_saved_games_and_a_later_python_follows(store_python, monkeypatch):
    keep(lasting_folder(USUAL), "Dry Gulch")
    monkeypatch.setattr(sys, "base_prefix", r"C:\Python315")
    assert (lasting_folder(USUAL), names_in(SAFE)) == (SAFE, ["Dry Gulch"])


def test_store_python_copies_out_what_it_sees_in_the_usual_folder(store_python):
    keep(USUAL, "Dry Gulch")
    assert (lasting_folder(USUAL), names_in(SAFE)) == (SAFE, ["Dry Gulch"])


def test_private_campaigns_are_found_and_copied_once(capsys):
    keep(private("3.12"), "Dry Gulch")
    keep(lasting_folder(USUAL), "Newer")
    assert names_in(lasting_folder(USUAL)) == ["Dry Gulch", "Newer"]
    assert names_in(private("3.12")) == ["Dry Gulch"]
    assert capsys.readouterr().err.count(f"copied to {SAFE}") == 1


def test_the_latest_played_is_used_and_the_other_is_kept_beside_it():
    keep(private("3.11"), "Latest")
    keep(private("3.12"), "Older")
    os.utime(private("3.12") / FILE_NAME, (0, 0))
    assert names_in(lasting_folder(USUAL)) == ["Latest"]
    assert names_in(SAFE.with_name("texarkana-3.12")) == ["Older"]


def test_private_campaigns_never_take_the_place_of_those_in_use():
    keep(USUAL, "In use")
    keep(private("3.12"), "Forgotten")
    assert lasting_folder(USUAL) == USUAL
    assert names_in(SAFE.with_name("texarkana-3.12")) == ["Forgotten"]


def test_nothing_is_copied_from_under_a_running_server():
    keep(private("3.12"), "Dry Gulch")
    with sole_use_of(private("3.12")), pytest.raises(StoreError, match="already running"):
        lasting_folder(USUAL)
    assert not SAFE.exists()
