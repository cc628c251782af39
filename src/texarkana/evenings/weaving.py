"""E3 and E4: putting a trouble and its trail scenes together as one ordinary adventure."""

import re
from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from itertools import chain, count
from typing import Any

from msgspec import to_builtins

from texarkana.engine.errors import Malformed
from texarkana.engine.model.limits import MAX_LINE
from texarkana.engine.model.story import Adventure, Dealt
from texarkana.engine.text import find, isolated, tidy
from texarkana.evenings.casting import History, Rider, presses, rider_named
from texarkana.evenings.stock import Keys, Trail, Trouble, trail, troubles
from texarkana.files.adventures.adventure import from_keys
from texarkana.views.prose import markdown

_SLOT = re.compile(r"\{(name|flaw|contact|motivation)\}")
_ANY_FLAW = ["{flaw}"]
_BONUS = {"helps": 1, "hurts": -1}
_WENT = {"helps": "went well", "hurts": "went badly"}


def weave(parts: Sequence[Dealt], history: History) -> Adventure:
    trouble = troubles()[require_known(parts)[0].part]
    keys = deepcopy(trouble.keys)
    own_scenes = list(keys["scenes"])
    # The first comes before the start, the next on the trouble's roads, and any other before too.
    places = chain([keys["start"]], trouble.roads, iter(lambda: keys["start"], None))
    for each, place in zip(parts[1:], places, strict=False):
        _weave_in(keys, trouble, trail()[each.part], rider_named(history, each.who), place)
    [first] = (each for each in keys["scenes"] if each["title"] == keys["start"])
    first["text"] = f"{keys['text']}\n\nThat is why you are on the road.\n\n{first['text']}"
    _aim_at_the_rest(keys, own_scenes, history.posse)
    _leave_out_other_flaws(keys, history.posse)
    titles = chain([keys["title"]], (f"{keys['title']} ({n})" for n in count(2)))
    keys["title"] = next(each for each in titles if not find(each, history.titles))
    return from_keys(keys | {"dealt": to_builtins(parts)}).adventure


def aimed_at(part: Dealt, history: History) -> str:
    """Such as "Ada's Flaw, Proud"."""
    scene = trail()[part.part]
    if flaw := presses(scene, rider_named(history, part.who)):
        return f"{part.who}'s Flaw, {flaw}"
    return part.who if scene.by == "flaw" else f"{part.who}'s {scene.by.title()}"


def require_known(parts: Sequence[Dealt]) -> Sequence[Dealt]:
    scenes = {each.part for each in parts[1:] if each.who} & trail().keys()
    if (
        not 2 <= len(scenes) == len(parts) - 1 <= 3
        or parts[0].part not in troubles()
        or parts[0].who
    ):
        raise Malformed("An evening is one of our troubles, and two or three trail scenes.")
    return parts


def _weave_in(keys: Keys, trouble: Trouble, scene: Trail, rider: Rider, before: str) -> None:
    flaw = presses(scene, rider)
    piece = _filled(scene.keys, _slots(rider, flaw))
    [new], title = piece["scenes"], piece["title"]
    renamed = {word: f"{title} {how}" for word, how in _WENT.items()}
    for upshot in _upshots(keys["scenes"]):
        upshot.update({"to": title} if upshot.get("to") == before else {})
    for upshot in _upshots([new]):
        upshot["gain"] = [renamed.get(word, word) for word in upshot.get("gain", ())]
        upshot.update({"to": before} if upshot.get("to") == "onward" else {})
    for temptation in new.get("temptations", ()):
        temptation.update({"who": rider.sheet.name} if find(flaw, temptation["flaws"]) else {})
    for test in new.get("tests", ()):
        test["who"] = rider.sheet.name
    if scene.by == "any flaw" and (cue := rider.sheet.cues.get(flaw)):
        new["notes"] += f"\n\nIts cue, on their sheet: {isolated(markdown(cue))}"
    new["notes"] = (
        f"This scene is about {markdown(rider.sheet.name)}, who should take the lead. "
        f"How it goes is worth +1 or -1 on every test at *{trouble.climax}*."
        f"\n\n{new.get('notes', '')}"
    )

    titles = [each["title"] for each in keys["scenes"]]
    climax = keys["scenes"][titles.index(trouble.climax)]
    for word, text in (("helps", scene.helps), ("hurts", scene.hurts)):
        climax.setdefault("passages", []).append({"needs": [renamed[word]], "text": text})
        for test in climax.get("tests", ()):
            test.setdefault("bonus", {})[renamed[word]] = _BONUS[word]
    keys["scenes"].insert(titles.index(before), new)
    keys["start"] = title if before == keys["start"] else keys["start"]
    keys["content_note"] += f" {piece['content_note']}"
    for shelf in ("npcs", "handouts"):
        keys[shelf] = [*keys.get(shelf, ()), *piece.get(shelf, ())]


def _upshots(scenes: Sequence[Keys]) -> Iterator[Keys]:
    for scene in scenes:
        yield from scene.get("choices", ())
        for tested in (*scene.get("tests", ()), *scene.get("temptations", ())):
            yield from (tested[key] for key in ("success", "failure") if key in tested)


def _aim_at_the_rest(keys: Keys, scenes: list[Keys], posse: Sequence[Rider]) -> None:
    """Each PC with a Flaw left gets a temptation, in a scene that has no other if that can be."""
    written = [(scene, each) for scene in scenes for each in scene.get("temptations", ())]
    for scene in scenes:
        scene["temptations"] = [e for e in scene.get("temptations", ()) if e["flaws"] != _ANY_FLAW]
    aimed = {each.get("who") for scene in keys["scenes"] for each in scene.get("temptations", ())}
    for rider in (each for each in posse if each.flaws and each.sheet.name not in aimed):
        fitting = [
            (scene, each)
            for scene, each in written
            if not {"needs", "unless", "who"} & each.keys()
            and (each["flaws"] == _ANY_FLAW or any(find(e, each["flaws"]) for e in rider.flaws))
        ]
        scene, chosen = min(
            fitting,
            key=lambda each: (
                sum("who" in other for other in each[0]["temptations"]),
                each[1]["flaws"] == _ANY_FLAW,
            ),
        )
        if chosen["flaws"] == _ANY_FLAW:
            chosen = _filled(chosen, _slots(rider, rider.flaws[0]))
            scene["temptations"].append(chosen)
        chosen["who"] = rider.sheet.name


def _leave_out_other_flaws(keys: Keys, posse: Sequence[Rider]) -> None:
    """What is overcome or off limits is avoided, and a Dealer has less to read."""
    left = [flaw for rider in posse for flaw in rider.flaws]
    for scene in keys["scenes"]:
        for each in scene.get("temptations", ()):
            each["flaws"] = [flaw for flaw in each["flaws"] if find(flaw, left)]
        scene["temptations"] = [each for each in scene.get("temptations", ()) if each["flaws"]]
        for test in scene.get("tests", ()):
            test["flaws"] = {k: v for k, v in test.get("flaws", {}).items() if find(k, left)}


def _slots(rider: Rider, flaw: str) -> dict[str, str]:
    sheet = rider.sheet
    return {
        "name": sheet.name,
        "flaw": flaw,
        "contact": sheet.contact.rstrip("."),
        "motivation": sheet.motivation,
    }


def _filled(value: Any, slots: Mapping[str, str], key: str = "") -> Any:
    """In one pass, so that a name with braces in it stays a name. In Markdown it stays text."""
    if isinstance(value, dict):
        return {inner: _filled(each, slots, inner) for inner, each in value.items()}
    if isinstance(value, list):
        return [_filled(each, slots, key) for each in value]
    if not isinstance(value, str) or key == "flaws":
        return slots["flaw"] if value == _ANY_FLAW[0] else value

    def words(slot: re.Match[str]) -> str:
        own = tidy(slots[slot[1]])[:MAX_LINE]
        return isolated(markdown(own) if key in ("text", "notes") else own)

    text = _SLOT.sub(words, value)
    too_long = key == "lure" and len(text) > MAX_LINE
    return f"{text[: MAX_LINE - 1]}…" if too_long else text
