"""A10: beginning an evening, ending it, and offering the next."""

from collections.abc import Iterator
from typing import Literal

from texarkana.dealer.sight import Sight
from texarkana.engine.model import commands as c
from texarkana.engine.model.limits import MAX_PRESENT
from texarkana.engine.model.progress import Pickable
from texarkana.views.shapes import PcView

_REWARDS: tuple[Literal["grit", "will"], ...] = ("will", "grit")
_ANSWERS = {
    "will": "My Motivation drove me: take 1 Will",
    "grit": "My Motivation drove me: take 2 Grit",
    "nothing": "My Motivation did not come into it",
}


def at_an_ending(sight: Sight) -> c.Command | None:
    """S3: each player answers for their own PC."""
    if chosen := sight.memory.chosen:
        return c.Follow(_noted(chosen.pc, chosen.pick.key), sight.posse[chosen.pc].name)
    used = sight.path.used
    asked = [pc for pc in sight.present if not any(_noted(pc.id, e) in used for e in _ANSWERS)]
    if not asked:
        pcs = [pc for pc in sight.frame.posse if pc.dealt_in and not pc.dead]
        return c.EndSession(
            {pc.name: e for pc in pcs for e in _REWARDS if _noted(pc.id, e) in used}
        )
    return sight.presenting(
        [
            Pickable(label, "answer", (pc.id,), key, _motivation(pc) * (key in _REWARDS))
            for pc in asked
            for key, label in _ANSWERS.items()
        ]
    )


def _motivation(pc: PcView) -> str:
    return pc.sheet.motivation if pc.sheet else ""


def _noted(seat: str, answer: str) -> str:
    return f"motivation/{seat}/{answer}"


def between_sessions(sight: Sight) -> c.Command | None:
    if sight.frame.ended:
        return None
    made = [pc for pc in sight.frame.posse if not pc.dead and not pc.draft]
    chosen, evenings = sight.memory.chosen, sight.script.evenings or {}
    if not chosen:
        return sight.presenting([*_picks(sight, made)] if made else [])
    if chosen.pick.key == "epilogues":
        return c.EndCampaign()
    if sight.scene.ending and (cover := evenings.get(chosen.pick.key)):
        return c.SetScene(cover.start, cover.title)
    if not sight.scene.title:
        return c.SetScene(sight.adventure.first_scene)
    playing = sorted(made, key=lambda pc: pc.id != chosen.pc)[:MAX_PRESENT]
    return c.StartSession(tuple(pc.name for pc in playing))


def _picks(sight: Sight, made: list[PcView]) -> Iterator[Pickable]:
    who, evenings = tuple(pc.id for pc in made), sight.script.evenings
    if not sight.scene.ending or not sight.frame.session:
        yield Pickable("Begin", "answer", who, "begin")
    elif evenings is not None:
        for key, cover in evenings.items() if any(pc.standing.will for pc in made) else ():
            verb = "Ride on" if key == "evening" else "Go to the last evening now"
            hint = f"Content note: {cover.content_note}"
            yield Pickable(f"{verb}: {cover.title}", "answer", who, key, hint)
        yield Pickable("End the campaign, and write the epilogues", "answer", who, "epilogues")
