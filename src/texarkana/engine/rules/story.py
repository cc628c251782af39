"""Setting a scene, showing what is in it, and adding to the story."""

from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.limits import MAX_OF_A_KIND
from texarkana.engine.model.paths import holds
from texarkana.engine.model.progress import NOT_BEGUN
from texarkana.engine.model.story import Part, PartKind
from texarkana.engine.move import Move
from texarkana.engine.rules.presence import require_present
from texarkana.engine.rules.registry import ALWAYS, IN_SESSION, rule
from texarkana.engine.text import as_line, as_story, fold, listed

_NOUNS = {"scene": "scene", "npc": "NPC", "handout": "handout", "force": "Force"}


def part_named(move: Move, kinds: tuple[PartKind, ...], title: str, adventure: str = "") -> Part:
    prepared, home = move.campaign.prepared, move.campaign.in_play
    if adventure:
        covers = prepared.adventures.items()
        home = next((id_ for id_, cover in covers if fold(cover.title) == fold(adventure)), "")
        if not home:
            raise Refused(f"There is no adventure called '{adventure}'.")
    found = list(filter(None, (prepared.named(kind, title, home) for kind in kinds)))
    if not found:
        raise Refused(
            f"There is no {listed(map(_NOUNS.__getitem__, kinds), 'or')} called '{title}'."
        )
    return min(found, key=lambda part: prepared.of(part.kind)[part.id].adventure != home)


def on_entering(move: Move, part: Part) -> tuple[str, tuple[str, ...]]:
    """The scene's adventure, and the passages whose conditions hold."""
    scene = move.campaign.prepared.of("scene")[part.id]
    held = move.state.keywords_with(move.state.progress.get(scene.adventure, NOT_BEGUN).keywords)
    return scene.adventure, tuple(e.text for e in scene.passages if e.text and holds(e, held))


@rule(c.SetScene, by="dealer", at=ALWAYS)
def set_scene(move: Move, command: c.SetScene) -> None:
    if not command.title:
        move.record(f.SceneSet(None))
        return
    scene = part_named(move, ("scene",), command.title, command.adventure)
    move.record(f.SceneSet(scene, *on_entering(move, scene)))


@rule(c.Show, by="dealer", at=ALWAYS)
def show(move: Move, command: c.Show) -> None:
    if command.name:
        kinds: tuple[PartKind, ...] = (command.kind,) if command.kind else ("npc", "handout")
        move.record(f.PartShown(part_named(move, kinds, command.name, command.adventure)))
    elif move.campaign.spotlight:
        move.record(f.PartShown(None))
    else:
        raise Refused("Name an NPC or a handout to show.")


@rule(c.Retract, by="dealer", at=ALWAYS)
def retract(move: Move, command: c.Retract) -> None:
    """The players' screens and files no longer have it. What they have read, they have read."""
    campaign = move.campaign
    if command.line is not None:
        if command.line not in campaign.lines or command.line in campaign.undone.retracted:
            raise Refused("There is no such line in the story.")
        move.record(f.LineRetracted(command.line))
        return
    kinds: tuple[PartKind, ...] = (command.kind,) if command.kind else ("scene", "npc", "handout")
    part = part_named(move, kinds, command.name, command.adventure)
    if not move.state.has_shown(part):
        raise Refused(f"The players have not been shown {part.title}.")
    move.record(f.PartRetracted(part))


@rule(c.Say, by="anyone", at=ALWAYS)
def say(move: Move, command: c.Say) -> None:
    move.record(f.Said(move.seat, as_story(command.text, "The line", required=True)))


@rule(c.WriteRecap, by="dealer", at=ALWAYS)
def write_recap(move: Move, command: c.WriteRecap) -> None:
    """With no text, the table goes back to the one that is drawn from the Ledger."""
    if not any(page.end for page in move.state.ledger[:1]):
        raise Refused("No session has ended yet, so there is nothing to recap.")
    move.record(f.RecapWritten(as_story(command.text, "The recap")))


@rule(c.MarkDriven, by="player", at=IN_SESSION)
def mark_driven(move: Move, command: c.MarkDriven) -> None:
    """S3: a moment for the table to weigh at the session's end. It gives nothing by itself."""
    pc, scene = move.own_pc, move.state.scene
    require_present(pc)
    if len(pc.driven) == MAX_OF_A_KIND:
        raise Refused(f"A PC can mark at most {MAX_OF_A_KIND} moments in a session.")
    move.record(f.Driven(pc.id, as_line(command.text, "The moment"), scene.id if scene else ""))
