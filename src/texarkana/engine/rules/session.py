"""S and W1: starting and ending sessions, and the end of the campaign."""

from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.limits import MOTIVATION_REWARDS
from texarkana.engine.model.pc import SITTING_OUT, Epilogue
from texarkana.engine.model.state import State
from texarkana.engine.move import Move
from texarkana.engine.rules import counts
from texarkana.engine.rules.hands import hands
from texarkana.engine.rules.presence import require_alive, require_made, require_room
from texarkana.engine.rules.registry import rule
from texarkana.engine.text import as_story


@rule(c.StartSession, by="dealer", at=("between_sessions",))
def start_session(move: Move, command: c.StartSession) -> None:
    posse = list(move.state.posse.values())
    if command.present is None:
        present = [pc for pc in posse if not pc.dead and not pc.draft]
    else:
        named = {move.state.pc_named(name).id for name in command.present}
        present = [pc for pc in posse if pc.id in named]
    if not present:
        raise Refused("A session needs at least one PC present.")
    require_room(len(present))
    for pc in present:
        require_made(pc)

    for pc in posse:
        if SITTING_OUT in pc.statuses:
            move.record(f.StatusChanged(pc.id, SITTING_OUT, on=False))
    number = move.state.session + 1
    move.record(f.SessionStarted(number, tuple(pc.id for pc in present)))
    counts.change_woe(move, number + 1 + len(present), "session")  # W1
    hands(move).shuffle()
    for pc in present:
        hands(move).draw(pc, pc.will, "session")


@rule(c.EndSession, by="dealer", at=("between_tests",))
def end_session(move: Move, command: c.EndSession) -> None:
    """S2, and S3: a PC driven by their Motivation gains 2 Grit or 1 Will."""
    rewards = {move.state.pc_named(name).id: what for name, what in command.rewards.items()}
    for seat in rewards:
        pc = move.state.posse[seat]
        require_alive(pc)
        if not pc.dealt_in:
            raise Refused(f"{pc.name} did not play in this session.")
    for seat, what in rewards.items():
        move.record(f.Rewarded(seat, what))
        counts.change(move, move.state.posse[seat], what, MOTIVATION_REWARDS[what], "motivation")
    move.record(f.SessionEnded(move.state.session))


def posse_is_spent(state: State) -> bool:
    """S4: every PC is dead or out of Will."""
    return bool(state.posse) and all(pc.dead or not pc.will for pc in state.posse.values())


@rule(c.EndCampaign, by="dealer", at=("between_sessions",))
def end_campaign(move: Move, _: c.EndCampaign) -> None:
    if move.state.ended:
        raise Refused("The campaign has already ended.")
    if not move.state.session:
        raise Refused("The campaign has not begun.")
    move.record(f.CampaignEnded())


@rule(c.WriteEpilogue, by="anyone", at=("between_sessions",))
def write_epilogue(move: Move, command: c.WriteEpilogue) -> None:
    pc = move.own_or_dealers(command.who, "write that epilogue")
    if not move.state.ended:
        raise Refused("Epilogues are written once the campaign has ended.")
    text = as_story(command.text, "The epilogue", required=True)
    written = pc.epilogue.text if pc.epilogue else ""
    if command.was is not None and written not in (command.was, text):
        raise Refused("Someone else has written that meanwhile; look it over again.")
    move.record(f.EpilogueWritten(pc.id, Epilogue(text, command.absolved)))
