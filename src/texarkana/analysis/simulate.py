"""Many campaigns on every core, summed into estimates with margins of error."""

import math
import multiprocessing
import signal
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import Struct

from texarkana.analysis.campaign import Counts, Plan, Simulation

OVER_SESSIONS = ("will", "luck", "woe", "flaws_overcome", "exhausted")


class Estimate(Struct):
    mean: float
    margin: float | None
    """Half the width of a 95% interval. None with fewer than two campaigns."""


class Findings(Struct):
    campaigns: int
    success: dict[str, Estimate]
    """Of `all` tests, and of those with a `characteristic`, a `flaw` or `no_wager`."""
    sessions: list[dict[str, Estimate]]
    """At the end of each: Woe left, and the rest for each PC."""


class Summary(Struct):
    seed: int
    campaigns: int
    tests: int
    commands: int
    bots: dict[str, Findings]


class Sums:
    """Running sums for a ratio. They are whole numbers, so their order cannot change the result."""

    def __init__(self) -> None:
        self.n = self.x = self.y = self.xx = self.xy = self.yy = 0

    def add(self, x: int, y: int) -> None:
        self.n, self.x, self.y = self.n + 1, self.x + x, self.y + y
        self.xx, self.xy, self.yy = self.xx + x * x, self.xy + x * y, self.yy + y * y

    def estimate(self) -> Estimate:
        """Campaigns are independent and the tests in one are not, so campaigns are the sample."""
        mean = self.x / self.y
        if self.n < 2:
            return Estimate(round(mean, 4), None)
        residuals = max(0.0, self.xx - 2 * mean * self.xy + mean * mean * self.yy)
        error = math.sqrt(residuals * self.n / (self.n - 1)) / self.y
        return Estimate(round(mean, 4), round(1.96 * error, 4))


def simulate(
    plan: Plan, bots: Sequence[str], campaigns: int, seed: int, jobs: int, tick: Callable[[], None]
) -> Summary:
    """The bots take turns, a campaign each. `tick` is called as each campaign ends."""
    sums: dict[str, dict[str, Sums]] = {bot: defaultdict(Sums) for bot in bots[:campaigns]}
    for bot, counts in _each(partial(_one, plan, bots, seed), campaigns, jobs):
        for measure, (amount, out_of) in counts.items():
            sums[bot][measure].add(amount, out_of)
        tick()
    return Summary(
        seed,
        campaigns,
        tests=sum(own["success/all"].y for own in sums.values()),
        commands=sum(own["commands"].x for own in sums.values()),
        bots={bot: _findings(own, plan.sessions) for bot, own in sums.items()},
    )


def _one(plan: Plan, bots: Sequence[str], seed: int, number: int) -> tuple[str, Counts]:
    bot = bots[number % len(bots)]
    return bot, Simulation(plan, bot, f"{seed}/{number}").run()


def _each(
    play: Callable[[int], tuple[str, Counts]], campaigns: int, jobs: int
) -> Iterator[tuple[str, Counts]]:
    if min(jobs, campaigns) == 1:
        yield from map(play, range(campaigns))
        return
    # Spawned, since forking beside the progress bar's thread can deadlock. Ctrl+C is the parent's.
    context = multiprocessing.get_context("spawn")
    with context.Pool(min(jobs, campaigns), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(play, range(campaigns), chunksize=2)


def _findings(sums: dict[str, Sums], sessions: int) -> Findings:
    kinds = [
        kind for kind in ("all", "no_wager", "characteristic", "flaw") if f"success/{kind}" in sums
    ]
    return Findings(
        campaigns=sums["commands"].n,
        success={kind: sums[f"success/{kind}"].estimate() for kind in kinds},
        sessions=[
            {measure: sums[f"{measure}/{session}"].estimate() for measure in OVER_SESSIONS}
            for session in range(1, sessions + 1)
        ],
    )
