"""Posses made at random, and what must hold of any evening or campaign that is dealt for one."""

import re
from random import Random

from msgspec.structs import replace

from benchmarks import evenings
from tests.automatic_table import play_at_random
from texarkana.engine.checks.verdict import verdict_on
from texarkana.engine.game import new_campaign
from texarkana.engine.model import commands as c
from texarkana.engine.model.sheet import Character
from texarkana.engine.text import find
from texarkana.evenings.casting import cast, history_of
from texarkana.evenings.stock import RECKONING, troubles
from texarkana.evenings.weaving import weave
from texarkana.files.adventures.adventure import (
    AdventureFile,
    our_adventure,
    read_adventure,
    write_adventure,
)
from texarkana.files.lists.card_list import our_card_list
from texarkana.files.playbooks import our_playbooks

NAMES = ["Ada", "Bo Reyes", "Wren O'Malley", 'Cy "Two-Bit" Lee', "龍", "שרה", "W" * 60, "1. Zed"]
NAMES += ["*Star*", "<b>Bold</b>", "[Link](x)", "Back\\", "# Hash", "Lucius Fenn", "onward"]
INVENTED = ["Afraid of geese", "Hums", "_Sly_", "F" * 60]


def random_posse(seed):
    rng = Random(seed)

    def character(name):
        playbook, cards = rng.choice(our_playbooks().playbooks), rng.sample(our_card_list(), 6)
        flaws = [each.flaw for each in cards[: rng.choice([0, 1, 2, 3, 3, 3])]]
        flaws = tuple(dict.fromkeys(flaws + rng.sample(INVENTED, rng.choice([0, 0, 1]))))
        return Character(
            name,
            playbook.moniker,
            motivation=rng.choice([*playbook.motivations, "", "M" * 300]),
            contact=rng.choice([*playbook.contacts, "", "C" * 300]),
            characteristics=tuple(
                {e.characteristic: 0 for e in cards[3:] if e.characteristic not in flaws}
            ),
            flaws=flaws,
            cues=dict.fromkeys(flaws[:1], "When it matters"),
            off_limits=flaws[: rng.choice([0, 0, 0, 1])],
            weapons=playbook.weapons[:1],
            **dict.fromkeys(("will", "grit", "coin", "luck"), 6),
        )

    return [*map(character, rng.sample(NAMES, 1 + seed % 6))]


def check_an_evening(seed):
    posse, rng = random_posse(seed), Random(seed)
    campaign = new_campaign(posse).campaign
    for pc in campaign.state.posse.values():
        pc.overcome = pc.sheet.flaws[1:2] * (rng.random() < 0.3)
    history = history_of(campaign)
    evening = weave(cast(history, seed, reckoning=seed % 7 == 0), history)

    assert verdict_on(evening).faults == []
    written = write_adventure(AdventureFile(evening, {}))[0]
    assert read_adventure(written).adventure == evening
    # A slot that is filled with nothing leaves a gap.
    assert re.findall(r'\{\w+\}|: \.|\\"\\"|“”', written.decode()) == []
    temptations = [each for scene in evening.scenes for each in scene.temptations]
    all_left = []
    for pc in campaign.state.posse.values():
        left = [e for e in pc.sheet.flaws if e not in pc.overcome + pc.sheet.off_limits]
        own = [flaw for each in temptations if each.who == pc.name for flaw in each.flaws]
        assert any(find(flaw, left) for flaw in own) == bool(left), pc.name
        all_left += left
    assert all(find(flaw, all_left) for each in temptations for flaw in each.flaws)
    return evening


def riding_on(frame, chance):
    """Plays sensibly, and takes each next evening for as long as there is one."""
    if frame.moment != "between_sessions":
        return evenings.sensible(frame, chance)
    return next(each for each in frame.offers if isinstance(each, c.Pick))


def check_a_campaign(seed):
    """Returns the troubles that it met."""
    table = evenings.Table(random_posse(seed), our_adventure().adventure, seed)
    while not table.game.state.ended:
        play_at_random(table, meddling=0, player=riding_on)
    dealt = history_of(table.game.campaign).evenings
    met = [each[0].part for each in dealt]
    assert len(met) == len(set(met)) <= len(troubles())
    assert met[-1:] == [RECKONING] or not any(pc.will for pc in table.game.state.posse.values())
    scenes = [each.part for evening in dealt for each in evening[1:]]
    assert len(scenes) == len(set(scenes))
    return met


def with_trouble(name, history, seed=0):
    first, *rest = cast(history, seed)
    return weave([replace(first, part=name), *rest], history)
