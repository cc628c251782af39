"""C7 and S1: who is at the table and able to act, and coming and going in mid-session."""

from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.limits import MAX_DEALT_IN, MAX_PRESENT
from texarkana.engine.model.pc import PC, SITTING_OUT
from texarkana.engine.model.state import State
from texarkana.engine.move import Move
from texarkana.engine.rules import counts
from texarkana.engine.rules.hands import hands
from texarkana.engine.rules.registry import IN_SESSION, rule


def require_present(pc: PC) -> None:
    require_alive(pc)
    if not pc.present:
        raise Refused(f"{pc.name} is not present.")


def require_able(pc: PC) -> None:
    """C7: who can be tested."""
    require_present(pc)
    if pc.will == 0:
        raise Refused(f"{pc.name} has no Will left.")
    if SITTING_OUT in pc.statuses:
        raise Refused(f"{pc.name} is sitting out.")


def is_ready(pc: PC) -> bool:
    try:
        require_ready(pc)
    except Refused:
        return False
    return True


def require_ready(pc: PC) -> None:
    """Able, and with a hand that is not waiting to be chosen from (G)."""
    require_able(pc)
    if pc.demand:
        raise Refused(f"{pc.name} must first choose cards to {pc.demand.action}.")


def require_untested(state: State, pc: PC) -> None:
    """G: while a test is open, nothing else changes the tested PC."""
    if state.test_of(pc.id):
        raise Refused(f"That must wait until {pc.name}'s test is over.")


def require_alive(pc: PC) -> None:
    if pc.dead:
        raise Refused(f"{pc.name} is dead.")


def require_made(pc: PC) -> None:
    """X1: a PC is finished before anything happens to them."""
    require_alive(pc)
    if pc.draft:
        raise Refused(f"{pc.name} is still being made, so that must wait until the sheet is saved.")


def require_room(count: int) -> None:
    if count > MAX_PRESENT:
        raise Refused(f"At most {MAX_PRESENT} PCs can be present.")


def require_room_for(state: State, pc: PC) -> None:
    require_made(pc)
    if pc.present:
        raise Refused(f"{pc.name} is already present.")
    require_room(len(state.present) + 1)
    if not pc.dealt_in and sum(each.dealt_in for each in state.posse.values()) == MAX_DEALT_IN:
        raise Refused(f"At most {MAX_DEALT_IN} PCs can be dealt in during one session.")


@rule(c.Arrive, by="dealer", at=IN_SESSION)
def arrive(move: Move, command: c.Arrive) -> None:
    pc = move.state.pc_named(command.who)
    require_room_for(move.state, pc)
    first_time = not pc.dealt_in
    move.record(f.Arrived(pc.id))
    if first_time:
        hands(move).draw(pc, pc.will, "arrival")
        counts.change_woe(move, 1, "arrival")


@rule(c.Leave, by="dealer", at=IN_SESSION)
def leave(move: Move, command: c.Leave) -> None:
    pc = move.state.pc_named(command.who)
    require_present(pc)
    require_untested(move.state, pc)
    send_away(move, pc)


def send_away(move: Move, pc: PC) -> None:
    if pc.asking is not None:
        move.record(f.AskDropped(pc.id))
    if pc.demand:
        move.record(f.DemandEnded(pc.id, "waived"))
    move.record(f.Left(pc.id))
