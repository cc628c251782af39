"""The speed of the exact odds, of the simulator and of dealing an evening."""

import json
import subprocess
import sys
import time
from importlib.resources import files

from benchmarks.long_campaign import milliseconds
from benchmarks.servers import scratch
from texarkana.engine.model.cards import DECK, suit_of, without
from texarkana.engine.model.house_rules import HouseRules
from texarkana.engine.model.limits import DIFFICULTIES
from texarkana.engine.resolutions.odds import Odds

# A child's peak counts from its parent's size, so a small program has to be the parent.
_WEIGHING = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)"""


def odds_of_a_hand() -> float:
    """Milliseconds, for ten cards of which three are trumps."""
    hand = DECK[::12]

    def work_out() -> None:
        odds = Odds(without(DECK, hand), HouseRules())
        for card in hand:
            odds.of(card, suit_of(card) in ("Hearts", "Clubs"), DIFFICULTIES)

    return milliseconds(work_out, 200)


def simulator(campaigns: int) -> tuple[float, float]:
    """Commands a second on one core, start-up included, and the most memory held, in MiB."""
    command = [sys.executable, "-m", "texarkana", "simulate", "--jobs", "1", "--json"]
    start = time.perf_counter()
    launched = [sys.executable, "-c", _WEIGHING, *command, "--campaigns", str(campaigns)]
    done = subprocess.run(launched, capture_output=True, check=True)
    commands = json.loads(done.stdout)["commands"]
    return commands / (time.perf_counter() - start), int(done.stderr) / 1024


def dealing_an_evening() -> float:
    """Milliseconds for the whole command, which reads every trouble and trail scene afresh."""
    posse = str(files("texarkana.files") / "data" / "posse.toml")
    with scratch() as folder:
        command = [sys.executable, "-m", "texarkana", "evening", "--posse", posse, "--seed", "1"]
        outputs = (f"{folder}/{number}.toml" for number in range(100))

        def deal() -> None:
            subprocess.run([*command, "--output", next(outputs)], check=True, capture_output=True)

        return milliseconds(deal, 7)
