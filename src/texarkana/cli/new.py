"""`texarkana new` and `texarkana posse`."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from texarkana.cli.creating import create_campaign
from texarkana.cli.options import (
    Data,
    HouseRulesFile,
    Json,
    PosseFile,
    posse_from,
    posse_in,
    print_json,
)
from texarkana.engine.checks.verdict import require_complete
from texarkana.engine.game import new_campaign
from texarkana.engine.model.settings import DealerKind, Settings
from texarkana.files.adventures.adventure import our_adventure, read_adventure_file
from texarkana.files.house_rules import read_house_rules_file
from texarkana.store import adventures

_IN_THE_FIRST_LINE = ("Name", "Moniker", "Will", "Grit", "Coin", "Luck")


def new(
    name: Annotated[str, typer.Argument(help="What to call the campaign.")],
    posse: PosseFile = None,
    house_rules: HouseRulesFile = None,
    adventure: Annotated[
        Path | None, typer.Option(metavar="FILE", help="An adventure to start with.")
    ] = None,
    dealer: Annotated[DealerKind, typer.Option(help="Who deals.")] = "human",
    data: Data = None,
    json: Json = False,
) -> None:
    """Make a campaign. With --json, also print a token for each seat."""
    settings = Settings(house_rules=read_house_rules_file(house_rules), dealer=dealer)
    entries = new_campaign(posse_from(posse), settings).entries
    file = read_adventure_file(adventure) if adventure else None
    if dealer == "automatic":
        file = file or our_adventure()
        require_complete(file.adventure)
    create_campaign(lambda db: adventures.create(db, name, entries, file), data, json)


def posse(file: Annotated[Path, typer.Argument(metavar="FILE")], json: Json = False) -> None:
    """Check a posse file, and show what it holds. Nothing is stored."""
    found = posse_in(file)
    if json:
        print_json([msgspec.structs.asdict(each) for each in found.items])
        return
    for pc, shown in zip(found.items, found.shown, strict=True):
        print(f"{pc.worn_name}: Will {pc.will}, Grit {pc.grit}, Coin {pc.coin}, Luck {pc.luck}")
        for label, text in ({"Characteristics": "none", "Flaws": "none"} | dict(shown)).items():
            if label not in _IN_THE_FIRST_LINE:
                print(f"  {label}: " + text.replace("\n", "\n    "))
