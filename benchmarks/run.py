"""Prints the figures of docs/figures.md.

--compare prints only ours beside the peer's, and --page only what a browser measures.
--quick leaves out the search for capacity.
"""

import platform
import sys
from collections import defaultdict
from statistics import median

from benchmarks import static_site, tapping
from benchmarks.analysis import dealing_an_evening, odds_of_a_hand, simulator
from benchmarks.long_campaign import costs, start_to_first_page
from benchmarks.servers import Contender, under_load

CONTENDERS: tuple[Contender, ...] = ("ours", "peer in memory", "peer on file")
SECONDS = 12
ROUNDS = 3


def compare_servers() -> None:
    """The contenders take turns, so that a slow spell of the computer falls on all of them."""
    found: dict[tuple[Contender, str], list[float]] = defaultdict(list)
    for contender in CONTENDERS * ROUNDS:
        flat_out = under_load(contender, 50, SECONDS, paced=False)
        paced = under_load(contender, 200, SECONDS, paced=True)
        found[contender, "commands/s at saturation"].append(flat_out["per_second"])
        found[contender, "p99 at 200 tables, ms"].append(paced["p99"])
        found[contender, "memory at 200 tables, MiB"].append(paced["mebibytes"])
    for (contender, measure), values in found.items():
        spread = f"{min(values):.0f} to {max(values):.0f}"
        print(f"{contender}, {measure}: {median(values):.0f} ({spread})", flush=True)


def in_a_browser() -> None:
    print("from tap to result on screen, at a quarter speed, median:")
    for case in (
        tapping.with_a_person_dealing,
        tapping.with_the_automatic_dealer,
        tapping.on_the_static_site,
    ):
        print(f"  {case.__name__.replace('_', ' ')}: {case():.0f} ms", flush=True)
    for measure, figure in static_site.figures().items():
        print(f"the static site, {measure}: {figure}", flush=True)


def main() -> None:
    if "--page" in sys.argv:
        in_a_browser()
        return
    if "--compare" in sys.argv:
        compare_servers()
        return
    print(f"Python {platform.python_version()} on {platform.machine()}")
    compare_servers()
    pushed = under_load("ours", 20, 3, paced=False)["pushed"]
    print(f"pushed to one phone for a move of a test, median: {pushed} bytes")
    in_a_browser()
    for measure, (new, long) in costs(100, 20_000).items():
        print(f"{measure}: {new:.2f} at 100 entries, {long:.2f} at 20,000", flush=True)
    print(f"start to first page: {start_to_first_page():.0f} ms")
    print(f"odds of a ten-card hand at every Difficulty: {odds_of_a_hand():.2f} ms")
    print(f"dealing a first evening for six, start-up included: {dealing_an_evening():.0f} ms")
    for campaigns in (40, 200):
        rate, mebibytes = simulator(campaigns)
        print(f"simulator, {campaigns} campaigns: {rate:.0f} commands/s, {mebibytes:.0f} MiB")
    for tables in () if "--quick" in sys.argv else range(200, 1001, 50):
        p99 = under_load("ours", tables, SECONDS, paced=True)["p99"]
        print(f"{tables} tables: p99 {p99:.1f} ms", flush=True)
        if p99 > 100:
            break


if __name__ == "__main__":
    main()
