"""Prints the figures of docs/figures.md. With --quick, leaves out the search for capacity."""

import platform
import sys

from benchmarks.analysis import odds_of_a_hand, simulator
from benchmarks.long_campaign import costs, start_to_first_page
from benchmarks.servers import Contender, under_load

CONTENDERS: tuple[Contender, ...] = ("ours", "peer in memory", "peer on file")
SECONDS = 12


def main() -> None:
    print(f"Python {platform.python_version()} on {platform.machine()}")
    for contender in CONTENDERS:
        flat_out = under_load(contender, 50, SECONDS, paced=False)
        paced = under_load(contender, 200, SECONDS, paced=True)
        print(
            f"{contender}: {flat_out['per_second']:.0f} commands/s at saturation; at 200 tables,"
            f" p99 {paced['p99']:.1f} ms and {paced['mebibytes']:.0f} MiB",
            flush=True,
        )
    for entries in (100, 20_000):
        figures = "; ".join(f"{name} {value:.2f}" for name, value in costs(entries).items())
        print(f"{entries} entries: {figures}", flush=True)
    print(f"start to first page: {start_to_first_page():.0f} ms")
    print(f"odds of a ten-card hand at every Difficulty: {odds_of_a_hand():.2f} ms")
    for campaigns in (40, 200):
        rate, mebibytes = simulator(campaigns)
        print(f"simulator, {campaigns} campaigns: {rate:.0f} commands/s, {mebibytes:.0f} MiB")
    for tables in () if "--quick" in sys.argv else range(400, 1001, 100):
        p99 = under_load("ours", tables, SECONDS, paced=True)["p99"]
        print(f"{tables} tables: p99 {p99:.1f} ms", flush=True)
        if p99 > 100:
            break


if __name__ == "__main__":
    main()
