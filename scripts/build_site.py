"""Writes the edition that needs no server to site/, and a zip of it. `make site` runs this."""

import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageDraw

from texarkana.pdf.card_art import outlines_of

ROOT = Path(__file__).parent.parent
PACKAGE, WHEELS = ROOT / "src" / "texarkana", ROOT / ".tools" / "wheels"
PLATFORM = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
LIBRARIES = {
    "game": "anyio chardet markdown_it_py mdurl msgspec starlette tomli tomli_w typing_extensions",
    "printing": "reportlab svg_path",
    "sheets": "et_xmlfile openpyxl",
}
NEVER_NEEDED = ("reportlab/fonts/", "reportlab/graphics/")
NOT_IN_A_BROWSER = ("analysis", "cli", "host", "page", "fonts", "__pycache__")
# Pyodide's wheels on PyPI have no Pillow. ReportLab imports it, though our PDFs hold no pictures.
PILLOW_STAND_IN = "Image = None\n"


def main(out: Path) -> None:
    shutil.rmtree(out, ignore_errors=True)
    out.mkdir()
    with TemporaryDirectory() as folder:
        staged = Path(folder)
        lay_out_libraries(staged)
        lay_out_the_game(staged)
        for size in (192, 512):
            icon(size).save(staged / f"icon{size}.png", optimize=True)
        subprocess.run(["node", "site.mjs", staged, out], cwd=ROOT / "client", check=True)
    archive = shutil.make_archive(str(out.with_name("texarkana-site")), "zip", out)
    print(f"The site is in {out}, and in {archive}.")


def lay_out_libraries(staged: Path) -> None:
    pins = (ROOT / "requirements" / "constraints.txt").read_text(encoding="utf-8").split()
    versions = {re.sub("[-.]", "_", n): v for n, _, v in (each.partition("==") for each in pins)}
    (staged / "licences").mkdir()
    for bundle, names in LIBRARIES.items():
        for name in names.split():
            with zipfile.ZipFile(wheel(name, versions[name])) as archive:
                about = [each for each in archive.namelist() if ".dist-info/" in each]
                code = {*archive.namelist()} - {*about}
                wanted = (each for each in code if not each.startswith(NEVER_NEEDED))
                archive.extractall(staged / bundle, wanted)
                licences = [e for e in about if re.search("LICEN[CS]E|COPYING", e)]
                text = b"\n".join(map(archive.read, licences))
            assert text, f"{name} carries no licence."
            (staged / "licences" / f"{name} {versions[name]}").write_bytes(text)
    (staged / "printing" / "PIL.py").write_text(PILLOW_STAND_IN)


def wheel(name: str, version: str) -> Path:
    pattern = f"{name}-{version}-*.whl"
    if not any(WHEELS.glob(pattern)):
        options = ("--quiet", "--disable-pip-version-check", "--no-deps", "--only-binary", ":all:")
        pip = (sys.executable, "-m", "pip", "download", "--dest", WHEELS, *options, *PLATFORM)
        subprocess.run([*pip, f"{name}=={version}"], check=True)
    return next(WHEELS.glob(pattern))


def lay_out_the_game(staged: Path) -> None:
    ignored = shutil.ignore_patterns(*NOT_IN_A_BROWSER)
    shutil.copytree(PACKAGE, staged / "game" / "texarkana", ignore=ignored)
    shutil.copytree(PACKAGE / "pdf" / "fonts", staged / "printing" / "texarkana" / "pdf" / "fonts")
    shutil.copyfile(ROOT / "LICENSE", staged / "licences" / "texarkana")


def icon(size: int) -> Image.Image:
    """From icon.svg, with the margin that a home screen's mask needs."""
    svg = (ROOT / "client" / "icon.svg").read_text(encoding="utf-8")
    ground, ink = re.findall(r'fill="(#\w+)"', svg)
    outlines = outlines_of(re.findall(r' d="(.+?)"', svg)[0])
    large = Image.new("RGB", (2000, 2000), ground)
    for outline in outlines:
        points = [((each.real + 8) * 50, (each.imag + 8) * 50) for each in outline]
        ImageDraw.Draw(large).polygon(points, ink if outline is outlines[0] else ground)
    return large.resize((size, size)).quantize(32)


if __name__ == "__main__":
    main(ROOT / "site")
