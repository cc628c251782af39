"""Giving an outcome: its words, keywords, chips, hours and the scene that it leads to. House."""

from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.limits import MAX_AMOUNT, MAX_IN_A_LIST, MAX_KEYWORDS, MAX_MODIFIER
from texarkana.engine.model.paths import ALONE
from texarkana.engine.model.pc import PC, SITTING_OUT
from texarkana.engine.model.progress import NOT_BEGUN, Progress
from texarkana.engine.model.story import Part
from texarkana.engine.model.written import as_keyword
from texarkana.engine.move import Move
from texarkana.engine.rules import counts
from texarkana.engine.rules.presence import is_ready, require_made
from texarkana.engine.rules.registry import NO_TEST, rule
from texarkana.engine.rules.story import on_entering, part_named
from texarkana.engine.text import as_line, as_story, few, within


@rule(c.Follow, by="dealer", at=NO_TEST)
def follow(move: Move, command: c.Follow) -> None:
    state, adventure = move.state, move.campaign.in_play
    within(len(command.show) + len(command.chips), 0, MAX_IN_A_LIST, "What an outcome changes")
    text, sign = as_story(command.text, "The outcome"), as_line(command.sign, "The sign")
    shown = [part_named(move, ("npc", "handout"), name) for name in command.show]
    to = part_named(move, ("scene",), command.to) if command.to else None
    chips = [(_checked(move, each), each) for each in command.chips]
    hours = within(command.time, -MAX_IN_A_LIST, MAX_IN_A_LIST, "The hours that pass")
    sitting = [pc.id for pc, each in chips if each.sit_out and is_ready(pc)]
    if sitting and all(pc.id in sitting for pc in state.present if is_ready(pc)):
        sitting, hours = sitting[:-1], hours + 1  # the last PC who can act loses an hour instead

    move.record(
        f.Followed(
            adventure,
            _keywords_after(state.progress.get(adventure, NOT_BEGUN), command),
            as_line(command.option, "The option"),
            state.pc_named(command.who).id if command.who else "",
            within(command.bonus, -MAX_MODIFIER, MAX_MODIFIER, "The bonus"),
            tuple(sitting),
        )
    )
    if sign:
        move.record(f.Narrated(sign, sign=True))
    if text:
        move.record(f.Narrated(text))
    for part in shown:
        move.record(f.PartShown(part))
    for pc, each in chips:
        # Only a fight takes a PC's last Grit.
        counts.change(move, pc, "grit", max(each.grit, min(0, 1 - pc.grit)), "outcome")
        counts.change(move, pc, "coin", each.coin, "outcome")
        counts.change(move, pc, "luck", each.luck, "outcome")
    for seat in dict.fromkeys(sitting):
        move.record(f.StatusChanged(seat, SITTING_OUT, on=True))
    if to := _pass_time(move, hours, to):
        move.record(f.SceneSeen(to))
        move.record(f.SceneReached(to, *on_entering(move, to)))


def _checked(move: Move, chips: c.Chips) -> PC:
    for amount in (chips.grit, chips.coin, chips.luck):
        within(amount, -MAX_AMOUNT, MAX_AMOUNT, "A change of chips")
    pc = move.state.pc_named(chips.who)
    require_made(pc)
    return pc


def _keywords_after(path: Progress, command: c.Follow) -> tuple[str, ...]:
    gained = [as_keyword(word, "A keyword") for word in few(command.gain, "'gain'")]
    lost = [as_keyword(word, "A keyword") for word in few(command.lose, "'lose'")]
    held = [word for word in (*path.keywords, *gained) if word not in (*lost, ALONE)]
    if len(set(held)) > MAX_KEYWORDS:
        raise Refused(f"At most {MAX_KEYWORDS} keywords can hold at once.")
    return tuple(dict.fromkeys(held))


def _pass_time(move: Move, hours: int, to: Part | None) -> Part | None:
    """Returns where play goes. Past the last hour that is the deadline, but only once."""
    cover, path, scenes = move.campaign.cover, move.state.path, move.campaign.prepared.of("scene")
    if not hours or not cover.clock:
        return to
    hour = max(0, min(path.hour + hours, len(cover.clock) - 1))
    if hour != path.hour:
        move.record(f.HourStruck(hour, cover.clock[hour]))
    there = to or move.campaign.scene
    late = path.hour + hours >= len(cover.clock) and not (there and scenes[there.id].ending)
    if late and cover.deadline in scenes and cover.deadline not in path.scenes:
        return Part("scene", cover.deadline, scenes[cover.deadline].title)
    return to
