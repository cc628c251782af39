"""What an author is told of an adventure's paths: where play can stick, and what is never used."""

from collections.abc import Iterator

from msgspec import Struct

from texarkana.engine.checks.completeness import MAX_STEPS, Search, Step, TooManySteps
from texarkana.engine.errors import Refused
from texarkana.engine.model.paths import ALONE, Option, Passage, label_of, upshots_of
from texarkana.engine.model.story import Adventure, options_of
from texarkana.engine.text import listed, stopped


class Verdict(Struct):
    faults: list[str]
    """It is complete if there are none."""
    route: list[str] = []
    """What leads to the place where play can stick."""
    remarks: list[str] = []


def verdict_on(adventure: Adventure) -> Verdict:
    if not adventure.scenes:
        return Verdict(["It has no scenes."])
    faults = [*_faults(adventure)]
    try:
        search = Search(adventure)
    except TooManySteps:
        too_many = f"Checking it would take over {MAX_STEPS:,} steps, which is the limit."
        return Verdict([*faults, f"{too_many} Let conditions read fewer keywords."])
    remarks = [*_remarks(adventure, search)]
    if (stuck := search.stuck()) is None:
        return Verdict(faults, [], remarks)
    steps, alone = search.route_to(stuck)
    route, where = [*map(_in_words, steps)], adventure.scenes[stuck.scene].title
    after = f", after {route[-1]}" if route else ""
    sentence = stopped(f"Play can stick in “{where}”{after}")
    return Verdict([sentence, *faults], ["playing alone"] * alone + route, remarks)


def require_complete(adventure: Adventure) -> None:
    if faults := verdict_on(adventure).faults:
        raise Refused(f"The automatic Dealer needs an adventure that is complete. {faults[0]}")


def _in_words(step: Step) -> str:
    return f"{step.verb} “{step.label}”" if step.label else step.verb


def _faults(adventure: Adventure) -> Iterator[str]:
    defeat = adventure.scene_called(adventure.defeat)
    if not defeat or not defeat.ending:
        yield "The adventure's 'defeat', under “When nobody has Will”, must be an ending."
    fought = {foe for scene in adventure.scenes for test in scene.tests for foe in test.foes}
    if gritless := [npc.name for npc in adventure.npcs if npc.name in fought and not npc.grit]:
        yield f"A foe must have Grit, and none is given for {listed(gritless)}."


def _remarks(adventure: Adventure, search: Search) -> Iterator[str]:
    options = [option for scene in adventure.scenes for option in options_of(scene).values()]
    gained = {word for each in options for upshot in upshots_of(each) for word in upshot.gain}
    parts: list[Option | Passage] = [*options, *(p for e in adventure.scenes for p in e.passages)]
    read = [word for e in parts for word in (*e.needs, *e.unless, *getattr(e, "bonus", ()))]
    for word in dict.fromkeys(read):
        if word not in gained and word != ALONE:
            yield f"The keyword “{word}” is never gained."

    def impossible(part: Option | Passage) -> bool:
        return not set(part.needs) <= (gained | {ALONE}) - set(part.unless)

    reached = {position.scene for position in search.came_from}
    for place, scene in enumerate(adventure.scenes):
        if place not in reached and scene.title != adventure.defeat:
            yield f"The scene “{scene.title}” can never come up."
            continue
        for option in options_of(scene).values():
            never = search.matters(option) and id(option) not in search.opened
            if never or scene.ending or impossible(option):
                yield f"In “{scene.title}”, “{label_of(option)}” can never come up."
        if any(map(impossible, scene.passages)):
            yield f"In “{scene.title}”, a passage can never come up."
