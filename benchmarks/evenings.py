"""Evenings with the automatic Dealer, played in memory. `python -m benchmarks.evenings [N]`.

A sensible player follows `routes.toml`, and chooses cards and wagers from its own frame alone.
"""

import sys
import tomllib
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from statistics import mean
from typing import NamedTuple

from msgspec.structs import replace

from texarkana.analysis.bots import BOTS
from texarkana.automatic import AutomaticDealer
from texarkana.engine.chance import Shuffler
from texarkana.engine.game import new_campaign
from texarkana.engine.model import commands as c
from texarkana.engine.model.prepared import Prepared, shelved
from texarkana.engine.model.settings import Settings
from texarkana.engine.model.sheet import Character
from texarkana.engine.model.story import Adventure
from texarkana.evenings.casting import cast, history_of
from texarkana.evenings.stock import troubles
from texarkana.evenings.weaving import weave
from texarkana.files.adventures.adventure import our_adventure
from texarkana.files.lists.card_list import our_card_list
from texarkana.files.lists.posse import ready_made_posse
from texarkana.views.frame import Framer
from texarkana.views.shapes import GameFrame

Player = Callable[[GameFrame, Random], c.Command]
_MOST_MOVES = 3000


class Table:
    def __init__(self, posse: Sequence[Character], adventure: Adventure, seed: object) -> None:
        self.chance, self._framer = Random(str(seed)), Framer(with_log=False)
        self.game = new_campaign(posse, Settings(dealer="automatic"), Shuffler(str(seed)))
        ids = map(str, count())
        prepared = Prepared(shelved(adventure, lambda *_: next(ids)))
        self.game.campaign = replace(self.game.campaign, prepared=prepared)
        adventure_with = cache(lambda id_: self.game.campaign.prepared.as_a_file(id_))
        self.dealer = AutomaticDealer(adventure_with, our_card_list, self.chance)
        self.let_the_dealer_move()

    def let_the_dealer_move(self) -> None:
        self.game.campaign, entries, _ = self.dealer.answer(self.game.campaign, self.game.chance)
        self.game.entries += entries

    def do(self, by: str, command: c.Command) -> None:
        self.game.do(by, command)
        self.let_the_dealer_move()

    def frame(self, name: str) -> GameFrame:
        return self._framer.frame_for(self.game.campaign, self.game.state.seat_named(name), "moves")

    def move(self, player: Player) -> None:
        """Of any one player whose move it is."""
        names = [pc.name for pc in self.game.state.posse.values()]
        frames = map(self.frame, self.chance.sample(names, len(names)))
        frame = next((each for each in frames if each.turn.yours and each.offers), None)
        assert frame, f"Play has stalled in {self.frame('Spectator').scene}."
        self.do(frame.name, player(frame, self.chance))

    def evening(self, player: Player) -> Iterator[None]:
        """Yields after each move."""
        ended = len(self.game.campaign.session_ends)
        for _ in range(_MOST_MOVES):
            self.move(player)
            yield
            if len(self.game.campaign.session_ends) > ended or self.game.state.ended:
                return
        raise AssertionError("The evening never ended.")


def at_random(frame: GameFrame, chance: Random) -> c.Command:
    return chance.choice(frame.offers)


@cache
def _route() -> list[str]:
    routes = tomllib.loads(Path(__file__).with_name("routes.toml").read_text(encoding="utf-8"))
    return [label for route in routes.values() for label in route]


def sensible(frame: GameFrame, chance: Random) -> c.Command:
    if frame.test and frame.test.step:
        moment = "play" if frame.moment == "round" else frame.moment
        offered = {each.name for each in frame.offers if isinstance(each, c.Invoke)}
        # On their honour, about one Characteristic in three fits a test.
        fits = {name for name in offered if Random(f"{frame.test.id} {name}").random() < 1 / 3}
        fits |= set(frame.test.terms.touches)
        return BOTS["cautious"].move(replace(frame, moment=moment), fits.__contains__)
    kinds = {each.label: each.kind for each in frame.picks}
    labels = [each.option for each in frame.offers if isinstance(each, c.Pick)]
    on_the_route = (label for label in _route() if label in labels)
    others = sorted(labels, key=lambda label: _ORDER.index(kinds[label]))
    return c.Pick(next(on_the_route, others[0]))


_ORDER = ("test", "everyone", "fight", "blow", "choice", "run", "luck", "answer", "else")


def shedding(frame: GameFrame, chance: Random) -> c.Command:
    """Takes every test that it can, and plays its lowest card in any that is not on the route."""
    test, value = frame.test, frame.settings.house_rules.value_of
    if test and frame.moment == "play" and test.terms.attempt == "Try something else":
        return c.Play(min(frame.hand, key=value))
    wasting = frame.moment == "between_tests" and min(map(value, frame.hand), default=9) < 6
    if wasting and c.Pick("Try something else") in frame.offers:
        return c.Pick("Try something else")
    return sensible(frame, chance)


class Result(NamedTuple):
    ending: str
    woe: int
    """As the ending begins."""
    met_a_flaw: float
    """The share of the PCs."""


def play(posse: Sequence[Character], adventure: Adventure, seed: int, player: Player) -> Result:
    table, endings = Table(posse, adventure, seed), [e.title for e in adventure.scenes if e.ending]
    woe = None
    for _ in table.evening(player):
        campaign = table.game.campaign
        if woe is None and campaign.title_shown(campaign.scene) in endings:
            woe = campaign.state.woe
    state = table.game.state
    met = {each.pc for each in state.ledger[-1].wagers if each.wager.kind == "flaw"}
    return Result(table.frame("Spectator").scene, woe or 0, len(met) / len(posse))


def posses(size: int, seed: int) -> list[Character]:
    return Random(seed).sample(ready_made_posse(), size)


def dealt(trouble: str, posse: Sequence[Character], seed: int) -> Adventure:
    history = history_of(new_campaign(posse).campaign)
    first, *rest = cast(history, seed)
    return weave([replace(first, part=trouble), *rest], history)


def best_ending(adventure: Adventure) -> str:
    return next(each.title for each in adventure.scenes if each.ending)


def main(evenings: int) -> None:
    ours, seeds = our_adventure().adventure, range(evenings)
    rows = {pc.name: [[pc]] * evenings for pc in ready_made_posse()}
    rows |= {f"{size} PCs": [posses(size, seed) for seed in seeds] for size in range(2, 7)}
    print("| Posse | Sensible | Shedding | Random | Met a Flaw | Woe left |")
    for label, own in rows.items():
        good, *others = (
            [play(own[seed], ours, seed, player) for seed in seeds]
            for player in (sensible, shedding, at_random)
        )
        rates = (mean(e.ending == best_ending(ours) for e in each) for each in (good, *others))
        flaws, woe = mean(each.met_a_flaw for each in good), mean(each.woe for each in good)
        print(f"| {label} | {' | '.join(f'{e:.0%}' for e in rates)} | {flaws:.0%} | {woe:.1f} |")
    print("| Trouble | Sensible | Random |")
    for name, trouble in troubles().items():
        games = [(p := posses(1 + seed % 6, seed), dealt(name, p, seed), seed) for seed in seeds]
        rates = (
            mean(play(*game, player).ending == best_ending(game[1]) for game in games)
            for player in (sensible, at_random)
        )
        print(f"| {trouble.keys['title']} | {' | '.join(f'{each:.0%}' for each in rates)} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
