"""The facts of the story, put into words. A part goes by its present title, or is not told."""

import re
from typing import assert_never

from texarkana.engine.campaign import Campaign
from texarkana.engine.model import facts as f
from texarkana.engine.model.story import Part
from texarkana.engine.text import isolated, reasoned, stopped
from texarkana.views.shapes import Tone

Words = tuple[str, Tone] | None
_ESCAPED = re.compile(r"\\([!-/:-@[-`{-~])")


def of_the_story(fact: f.StoryFact, pc: str, campaign: Campaign) -> Words:
    match fact:
        case f.Told():
            return f"{pc}, {isolated(fact.name)} ({fact.part}): {isolated(fact.text)}", "story"
        case f.SceneSet():
            return _scene(fact.scene, campaign)
        case f.PartShown():
            title = campaign.title_shown(fact.part)
            return (stopped(f"The Dealer shows {isolated(title)}"), "plain") if title else None
        case f.Said():
            return f"{pc}: {isolated(fact.text)}", "story"
        case f.Driven():
            return reasoned(f"{pc} marks a moment of Motivation", fact.text), "story"
        case f.PartRetracted() | f.LineRetracted() | f.RecapWritten():
            return None
        case _:
            assert_never(fact)


def of_paths(fact: f.PathFact, pc: str, campaign: Campaign) -> Words:
    match fact:
        case f.Narrated():
            return isolated(_ESCAPED.sub(r"\1", fact.text)), "woe" if fact.sign else "story"
        case f.HourStruck():
            return stopped(f"The hour: {isolated(fact.words)}"), "plain"
        case f.SceneReached():
            return _scene(fact.scene, campaign)
        case f.Picked():
            return reasoned(f"{pc} chooses", fact.chosen.pick.label), "plain"
        case f.Followed() | f.SceneSeen() | f.FightBegun() | f.Presented():
            return None
        case _:
            assert_never(fact)


def _scene(scene: Part | None, campaign: Campaign) -> Words:
    title = campaign.title_shown(scene)
    return (stopped(f"The scene: {isolated(title)}"), "heading") if title else None
