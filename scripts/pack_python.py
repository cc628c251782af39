"""Run inside Pyodide by client/site.mjs: packs the site's Python into zips.

What the game imports is compiled now, since a phone would take seconds over that at each start.
"""

import importlib
import importlib.util
import io
import lzma
import marshal
import sys
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path

STAGED = Path("/staged")
BUNDLES = ("game", "printing", "sheets")
ENTRANCES = (
    "texarkana.server.browser.bridge",
    "texarkana.pdf.printing",
    "reportlab.lib.pdfencrypt",
    "reportlab.pdfbase._glyphlist",
    "texarkana.files.lists.workbook",
)
READS_ITSELF = "anyio/__init__.py"
"""To learn what it may import lazily."""
# These are left out unless the game turns out to import them. A first visit should be small.
SELDOM_NEEDED = """
    _pydatetime _pyio _pyrepl/ argparse asyncio/ bdb cProfile cmd code.py compileall concurrent/
    configparser ctypes/ dbm/ difflib doctest email/ filecmp fileinput ftplib getopt getpass gettext
    http/ imaplib importlib/metadata logging/ mailbox modulefinder multiprocessing/ optparse pdb
    pickletools plistlib poplib profile pstats pyclbr pydoc pyodide/console runpy smtplib
    socketserver symtable tabnanny tarfile timeit tomllib/ trace.py tracemalloc unittest/ urllib/
    wave wsgiref/ xml/dom/ xmlrpc/ zipapp reportlab/ starlette/
"""


def pack(root: str, files: Iterable[tuple[str, bytes]], compression: int) -> bytes:
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for path, content in sorted(files):
            if f"{root}/{path}" in imported and path.endswith(".py") and path != READS_ITSELF:
                path, content = f"{path}c", compiled(path, content)
            elif path.startswith(tuple(SELDOM_NEEDED.split())):
                continue
            # With no date, the same files always make the same zip.
            archive.writestr(zipfile.ZipInfo(path), content, compression, 9)
    return packed.getvalue()


def compiled(path: str, source: bytes) -> bytes:
    # Our own code keeps its asserts, and Pyodide reads its own docstrings.
    whole = path.startswith(("texarkana/", "pyodide/", "_pyodide/"))
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if whole else 2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def files_in(folder: Path) -> Iterator[tuple[str, bytes]]:
    for path in folder.rglob("*"):
        if path.is_file():
            yield str(path.relative_to(folder)), path.read_bytes()


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path += [str(STAGED / name) for name in BUNDLES]
    for module in ENTRANCES:
        importlib.import_module(module)
    for name in BUNDLES:
        packed = pack(str(STAGED / name), files_in(STAGED / name), zipfile.ZIP_STORED)
        (STAGED / f"{name}.xz").write_bytes(lzma.compress(packed))
    stdlib = next(each for each in sys.path if each.endswith(".zip"))
    with zipfile.ZipFile(stdlib) as archive:
        files = ((each, archive.read(each)) for each in archive.namelist())
        (STAGED / "stdlib.zip").write_bytes(pack(stdlib, files, zipfile.ZIP_DEFLATED))


main()
