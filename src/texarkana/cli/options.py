"""The options and output that several subcommands share."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

import msgspec
import platformdirs
import typer

from texarkana.cli.store_python import lasting_folder
from texarkana.engine.errors import Refused
from texarkana.engine.model.sheet import Character
from texarkana.engine.text import fold
from texarkana.files.lists.cells import Listed
from texarkana.files.lists.posse import read_posse_file, ready_made_posse
from texarkana.store import campaigns
from texarkana.store.campaigns import Listing
from texarkana.store.database import FILE_NAME, Database
from texarkana.store.opening import open_folder

BAD_INPUT = 2

Data = Annotated[
    Path | None,
    typer.Option(
        "--data",
        metavar="DIR",
        help="Where campaigns are kept. [default: your user data folder]",
    ),
]
Output = Annotated[Path, typer.Option(metavar="FILE", help="Where to write it.")]
PosseFile = Annotated[
    Path | None, typer.Option("--posse", metavar="FILE", help="[default: the ready-made posse]")
]
HouseRulesFile = Annotated[
    Path | None, typer.Option("--house-rules", metavar="FILE", help="A TOML file of house rules.")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


def data_folder(chosen: Path | None) -> Path:
    chosen = chosen or Path(os.environ.get("TEXARKANA_DATA") or _usual_folder())
    return chosen.expanduser()


def _usual_folder() -> Path:
    usual = platformdirs.user_data_path("texarkana", appauthor=False)
    return lasting_folder(usual) if sys.platform == "win32" else usual


def print_json(value: object) -> None:
    print(msgspec.json.encode(value).decode())


def complain(sentence: object) -> None:
    print(sentence, file=sys.stderr)


def posse_from(file: Path | None) -> Sequence[Character]:
    return ready_made_posse() if file is None else posse_in(file).items


def posse_in(file: Path) -> Listed[Character]:
    """Also tells the user what was left out."""
    found = read_posse_file(file)
    for note in found.notes:
        complain(f"{file}: {note}")
    return found


def existing_database(data: Path | None) -> closing[Database]:
    """For commands that only read, and so should not create a data folder."""
    folder = data_folder(data)
    if not (folder / FILE_NAME).exists():
        raise Refused(f"There are no campaigns in {folder}.")
    return closing(open_folder(folder))


@contextmanager
def open_campaign(data: Path | None, id_or_name: str) -> Iterator[tuple[Database, Listing]]:
    with existing_database(data) as db:
        kept = campaigns.listings(db)
        found = [each for each in kept if each.id == id_or_name]
        found = found or [each for each in kept if fold(each.name) == fold(id_or_name)]
        if len(found) != 1:
            problem = "Several campaigns are" if found else "No campaign is"
            raise Refused(f"{problem} called '{id_or_name}'; texarkana list shows their ids.")
        yield db, found[0]


def write_output(path: Path, content: bytes) -> None:
    """A file that is already there is replaced only once the new one is whole."""
    partial = path.parent / f".{path.name}.{os.getpid()}.partial"
    try:
        if path.exists() and not path.is_file():  # such as /dev/stdout
            path.write_bytes(content)
            return
        try:
            partial.write_bytes(content)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise Refused(f"{path} cannot be written ({error.strerror}).") from None
