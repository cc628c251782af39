"""`texarkana simulate`."""

import os
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from texarkana.cli.options import (
    HouseRulesFile,
    Json,
    PosseFile,
    posse_from,
    print_json,
    write_output,
)
from texarkana.engine.errors import Refused
from texarkana.engine.model.limits import MAX_PRESENT
from texarkana.engine.text import within
from texarkana.files.house_rules import read_house_rules_file


def simulate(
    campaigns: int = 200,
    seed: int = 1,
    sessions: int = 6,
    tests: Annotated[int, typer.Option(help="In each session.")] = 24,
    posse: PosseFile = None,
    house_rules: HouseRulesFile = None,
    bot: Annotated[Literal["cautious", "bold", "both"], typer.Option()] = "both",
    success_rate: Annotated[
        float | None, typer.Option(help="Call outcomes at this rate, in place of the house rule.")
    ] = None,
    peek: Annotated[bool, typer.Option(help="Take the look at two cards when it is won.")] = True,
    jobs: Annotated[int | None, typer.Option(help="[default: one for each core]")] = None,
    chart: Annotated[Path | None, typer.Option(metavar="FILE", help="An .svg or .pdf.")] = None,
    json: Json = False,
) -> None:
    """Play whole campaigns with bots, and report how the posse fares."""
    from texarkana.analysis import campaign, report  # slow to import
    from texarkana.analysis.simulate import simulate as run

    characters = tuple(posse_from(posse))
    within(len(characters), 1, MAX_PRESENT, "The number of PCs")
    within(campaigns, 1, 10_000_000, "--campaigns")
    jobs = within(os.cpu_count() or 1 if jobs is None else jobs, 1, 1024, "--jobs")
    if success_rate is not None and not 0 <= success_rate <= 1:
        raise Refused(f"--success-rate must be from 0 to 1, such as 0.6, not {success_rate:g}.")
    if chart and (chart.suffix.lower() not in (".svg", ".pdf") or not chart.parent.is_dir()):
        raise Refused("--chart must name an .svg or .pdf file, in a folder that exists.")
    plan = campaign.Plan(
        characters,
        read_house_rules_file(house_rules),
        within(sessions, 1, 100, "--sessions"),
        within(tests, 1, 1000, "--tests"),
        success_rate,
        peek,
    )
    bots = ("cautious", "bold") if bot == "both" else (bot,)
    hidden = not sys.stderr.isatty()
    with typer.progressbar(
        length=campaigns, label="Playing", file=sys.stderr, hidden=hidden
    ) as bar:
        summary = run(plan, bots, campaigns, seed, jobs, lambda: bar.update(1))
    if json:
        print_json(summary)
    else:
        print(*report.as_text(summary), sep="\n")
    if chart:
        from texarkana.analysis.chart import as_chart  # ReportLab is slower still

        write_output(chart, as_chart(summary, chart.suffix.lower()))
