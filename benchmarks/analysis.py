"""The speed of the exact odds, of the simulator and of dealing an evening."""

import json
import os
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
    process = subprocess.Popen([*command, "--campaigns", str(campaigns)], stdout=subprocess.PIPE)
    assert process.stdout
    commands = json.load(process.stdout)["commands"]
    _, _, usage = os.wait4(process.pid, 0)
    return commands / (time.perf_counter() - start), usage.ru_maxrss / 1024


def dealing_an_evening() -> float:
    """Milliseconds for the whole command, which reads every trouble and trail scene afresh."""
    posse = str(files("texarkana.files") / "data" / "posse.toml")
    with scratch() as folder:
        command = [sys.executable, "-m", "texarkana", "evening", "--posse", posse, "--seed", "1"]
        outputs = (f"{folder}/{number}.toml" for number in range(100))

        def deal() -> None:
            subprocess.run([*command, "--output", next(outputs)], check=True, capture_output=True)

        return milliseconds(deal, 7)
