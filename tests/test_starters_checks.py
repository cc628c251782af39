"""What the starters check before they install. Nothing here fetches anything."""

import importlib
import os
import re
import shutil
import subprocess
import sys
from functools import partial

import pytest

from tests.running import ROOT

SAYS_WHAT_UV_TRUSTS = 'echo "system certificates: $UV_SYSTEM_CERTS"; exit 1'


def write_program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def double_click_on_a_mac(folder, version):
    """The Mac has no Python and no curl, and its owner agrees to everything."""
    write_program(folder / "bin" / "sw_vers", f"echo {version}")
    write_program(folder / ".tools" / "uv" / "bin" / "uv", SAYS_WHAT_UV_TRUSTS)
    (folder / "bin" / "dirname").symlink_to(shutil.which("dirname"))
    starter = shutil.copy(ROOT / "Start Texarkana.command", folder)
    env = {"PATH": str(folder / "bin")}
    return subprocess.run([starter], env=env, input="y\n\n", capture_output=True, text=True).stdout


@pytest.mark.parametrize(
    ("version", "too_old"), [("10.15.7", True), ("11.7.10", True), ("12.0", False), ("26.1", False)]
)
def test_a_mac_that_cannot_build_the_page_is_told_so_first(tmp_path, version, too_old):
    said = double_click_on_a_mac(tmp_path, version)
    assert ("needs macOS 12" in said, "Fetch them now?" in said) == (too_old, not too_old)


def test_python_is_fetched_with_the_systems_certificates(tmp_path):
    assert "system certificates: true" in double_click_on_a_mac(tmp_path, "12.0")


@pytest.mark.parametrize(("bits", "status"), [(32, 1), (64, 0)])
def test_the_windows_starter_passes_over_a_32_bit_python(bits, status):
    [check] = re.findall(r'%\* -c "(.*)"', (ROOT / "Start Texarkana.bat").read_text())
    pretence = f"import sys; sys.maxsize = 2 ** {bits - 1} - 1; {check}"
    assert subprocess.run([sys.executable, "-c", pretence]).returncode == status


@pytest.mark.parametrize(("bits", "made_again"), [(32, True), (64, False)])
def test_setting_up_trusts_the_system_and_replaces_a_32_bit_environment(
    tmp_path, monkeypatch, capfd, bits, made_again
):
    uv, python = tmp_path / "uv", tmp_path / "python"
    write_program(uv, 'echo "$1 $UV_SYSTEM_CERTS $NODE_USE_SYSTEM_CA"; [ "$1" != pip ]')
    pretence = f"import sys; sys.maxsize = 2 ** {bits - 1} - 1"
    write_program(python, f'exec "{sys.executable}" -c "{pretence}; $2"')
    monkeypatch.syspath_prepend(ROOT / "scripts")
    start = importlib.import_module("start")
    for name, stand_in in {"UV": uv, "PYTHON": python, "INSTALL": (uv, "pip")}.items():
        monkeypatch.setattr(start, name, stand_in)
    # What it sets must not outlive the test, and so is passed on by hand.
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(subprocess, "run", partial(subprocess.run, env=os.environ))
    with pytest.raises(SystemExit, match="for the reason given above"):
        start.main()
    said = capfd.readouterr().out
    assert ("pip true 1" in said, "venv" in said) == (True, made_again)
