"""Adventures for tests: the Toll Bridge, and small ones made at random."""

from itertools import count
from random import Random

from msgspec.structs import replace

from tests.running import ROOT
from texarkana.engine.model.npc import NpcSheet
from texarkana.engine.model.paths import ALONE, Choice, PreparedTest, Temptation, Upshot
from texarkana.engine.model.prepared import Prepared, shelved
from texarkana.engine.model.story import Adventure, Scene
from texarkana.files.adventures.adventure import read_adventure

TOLL_BRIDGE = (ROOT / "tests" / "lists" / "toll-bridge.toml").read_text(encoding="utf-8")


def adventure_in(text):
    return read_adventure(text.encode()).adventure


def prepared_from(text):
    ids = map(str, count())
    return Prepared(shelved(adventure_in(text), lambda *_: next(ids)))


def random_adventure(seed):
    """Small enough for a brute force. Some can be finished from anywhere, and some cannot."""
    rng, labels = Random(seed), map("Option {}".format, count())
    titles = ["Ford", "Mill", "Barn"][: rng.randint(2, 3)]

    def sometimes(value, chance, otherwise=()):
        return value if rng.random() < chance else otherwise

    def conditions():
        words = ["rope", "lamp", "key", ALONE]
        return {key: sometimes((rng.choice(words),), 0.2) for key in ("needs", "unless")}

    def outcome():
        return {
            "gain": sometimes((rng.choice(["rope", "lamp", "key"]),), 0.4),
            "lose": sometimes((rng.choice(["rope", "lamp", "key"]),), 0.15),
            "coin": sometimes(-1, 0.15, 0),
            "sit_out": sometimes(True, 0.1, False),
            "time": sometimes(rng.randint(1, 2), 0.2, 0),
            "to": sometimes(rng.choice([*titles, "Home", "Home"]), 0.65, ""),
        }

    def tested():
        return conditions() | {key: Upshot(**outcome()) for key in ("success", "failure")}

    def choice():
        return Choice(label=next(labels), **conditions(), **outcome())

    def test():
        switches = {key: sometimes(True, 0.25, False) for key in ("forced", "everyone")}
        return PreparedTest(next(labels), foes=sometimes(("Wolf",), 0.2), **switches, **tested())

    def scene(title):
        return Scene(
            title,
            choices=tuple(choice() for _ in range(rng.randint(1, 2))),
            tests=tuple(test() for _ in range(rng.randint(0, 2))),
            temptations=sometimes((Temptation(("Drinker",), next(labels), **tested()),), 0.3),
        )

    scenes = (*map(scene, titles), Scene("Home", ending=True))
    timeless = Adventure("Random", defeat="Home", scenes=scenes, npcs=(NpcSheet("Wolf", grit=2),))
    timed = replace(timeless, clock=("Noon", "Dusk"), deadline=rng.choice([*titles[1:], "Home"]))
    return sometimes(timed, 0.6, timeless)
