"""The latest commit, installed outside the checkout."""

import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from tests.browser.wagers import play_as_a_trial
from tests.running import ROOT, Server
from tests.slow.installing import NODE, environment_without, sh


@pytest.fixture(scope="module")
def without_node(tmp_path_factory):
    return environment_without(NODE, tmp_path_factory.mktemp("path"))


@pytest.fixture
def clone(tmp_path):
    sh("git", "clone", ROOT, tmp_path / "clone")
    return tmp_path / "clone"


def install_and_play(what, people, folder, env):
    sh(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    pip = [sys.executable, "-m", "pip", "--python", folder / "venv"]
    sh(*pip, "install", "--no-compile", what, env=env)
    program = [folder / "venv" / "bin" / "texarkana"]
    with Server(folder / "data", program=program, cwd=folder, env=env) as server:
        play_as_a_trial(people, server)


def test_the_sdist_and_a_wheel_built_from_it_with_no_node(people, clone, tmp_path, without_node):
    sh(sys.executable, "-m", "build", "--sdist", "--outdir", tmp_path, clone)
    shutil.rmtree(clone)
    [sdist] = tmp_path.glob("*.tar.gz")
    building = ["-m", "pip", "wheel", "--verbose", "--no-deps", "--wheel-dir", tmp_path, sdist]
    assert "nodejs" not in sh(sys.executable, *building, env=without_node)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as packed:
        licences = packed.read("texarkana/server/page/licences.txt").decode()
        names = {Path(name).name for name in packed.namelist()}
    assert all(name in licences for name in ("preact", "alegreya", "rye", "SIL OPEN FONT LICENSE"))
    assert {"LICENSE", "Alegreya-licence.txt", "Rye-licence.txt"} <= names
    install_and_play(wheel, people, tmp_path, without_node)


def test_a_git_url_with_no_node(people, clone, tmp_path, without_node):
    install_and_play(f"git+{clone.as_uri()}", people, tmp_path, without_node)
