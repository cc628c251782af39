"""What the double-click starters run: set Texarkana up in this folder if need be, then serve."""

import hashlib
import os
import subprocess
import sys

import create_venv
from create_venv import ROOT, VENV

PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMP = VENV / ".started"


def main() -> None:
    if not PYTHON.exists():
        create_venv.main()
    if not STAMP.exists() or STAMP.read_text() != _fingerprint():
        print(
            "Setting up Texarkana. This needs the internet, and takes about a minute.", flush=True
        )
        install = [
            "-m",
            "pip",
            "install",
            "--constraint",
            "requirements/constraints.txt",
            "-e",
            ".",
        ]
        done = subprocess.run([PYTHON, *install], cwd=ROOT, capture_output=True)
        if done.returncode:
            log = ROOT / "setup.log"
            log.write_bytes(done.stdout + done.stderr)
            sys.exit(f"Setting up failed. Check the internet connection; the details are in {log}")
        STAMP.write_text(_fingerprint())
    command = [str(PYTHON), "-m", "texarkana"]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    sys.exit(subprocess.run(command).returncode)


def _fingerprint() -> str:
    """Changes when the folder is moved, or when a new version needs installing or building."""
    client = ROOT / "client"
    inputs = [ROOT / "pyproject.toml", *client.glob("*.*"), *(client / "src").rglob("*.*")]
    contents = b"".join(path.read_bytes() for path in sorted(inputs))
    return hashlib.sha256(os.fsencode(ROOT) + contents).hexdigest()


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(0)
