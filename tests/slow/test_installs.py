"""The latest commit, installed outside the checkout."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.browser.wagers import play_the_four_wagers
from tests.running import ROOT, Server


def sh(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def without_node(tmp_path_factory):
    """An environment with every program on the PATH except Node's."""
    folder = tmp_path_factory.mktemp("path")
    for place in reversed(os.get_exec_path()):
        for program in Path(place).glob("*"):
            if program.name not in ("node", "nodejs", "npm", "npx"):
                (folder / program.name).unlink(missing_ok=True)
                (folder / program.name).symlink_to(program)
    assert not shutil.which("npm", path=folder)
    return os.environ | {"PATH": str(folder)}


@pytest.fixture
def clone(tmp_path):
    sh("git", "clone", ROOT, tmp_path / "clone")
    return tmp_path / "clone"


def install_and_play(what, people, folder, env):
    sh(sys.executable, "-m", "venv", folder / "venv")
    sh(folder / "venv" / "bin" / "pip", "install", what, env=env)
    program = [folder / "venv" / "bin" / "texarkana"]
    with Server(folder / "data", program=program, cwd=folder, env=env) as server:
        play_the_four_wagers(people, server)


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


class Starter(Server):
    def command(self):
        return []


def test_the_macos_starter_sets_up_a_fresh_clone_and_serves(people, clone, tmp_path):
    """It is a POSIX shell script, so this runs it wherever the tests run."""
    env = os.environ | {"TEXARKANA_DATA": str(tmp_path / "data"), "BROWSER": "true"}
    with Starter(None, program=[clone / "Start Texarkana.command"], env=env) as server:
        people.arrive(server.link).sees("New campaign")


def test_the_macos_starter_says_when_python_is_missing(clone, tmp_path):
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    starter = [clone / "Start Texarkana.command"]
    done = subprocess.run(
        starter, env={"PATH": str(tmp_path)}, input="\n", capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (1, "")
    assert "Texarkana needs Python 3.11 or later" in done.stdout
