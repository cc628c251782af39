"""G: changing chips, marks and statuses, so that rules we lack can still be played."""

from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.limits import MAX_AMOUNT, MAX_STATUSES
from texarkana.engine.model.pc import DEAD, PC, SITTING_OUT
from texarkana.engine.move import Move
from texarkana.engine.rules import counts
from texarkana.engine.rules.presence import require_alive, require_made, require_untested, send_away
from texarkana.engine.rules.registry import ALWAYS, IN_SESSION, rule
from texarkana.engine.text import as_line, as_name, find, within


def as_reason(text: str) -> str:
    return as_line(text, "The reason")


def target_of_tool(move: Move, name: str) -> PC:
    pc = move.state.pc_named(name)
    require_untested(move.state, pc)
    return pc


def _as_amount(amount: int) -> int:
    if amount == 0:
        raise Refused("An amount of 0 would change nothing.")
    return within(amount, -MAX_AMOUNT, MAX_AMOUNT, "The amount")


@rule(c.Adjust, by="dealer", at=ALWAYS)
def adjust(move: Move, command: c.Adjust) -> None:
    pc, what = target_of_tool(move, command.who), command.what
    if pc.draft:
        require_made(pc)
    if what == "will" and pc.dealt_in and move.state.settings.cards == "dealt":
        raise Refused(f"Will is the cards in hand: have {pc.name} draw or burn some.")
    if not counts.possible_change(pc, what, _as_amount(command.amount)):
        raise Refused(f"{pc.name} already has {getattr(pc, what)} {what.title()}.")
    counts.change(move, pc, what, command.amount, "tool", as_reason(command.reason))


@rule(c.AdjustWoe, by="dealer", at=IN_SESSION)
def adjust_woe(move: Move, command: c.AdjustWoe) -> None:
    if -_as_amount(command.amount) > move.state.spendable_woe:
        raise Refused(f"You have only {move.state.spendable_woe} Woe to spend.")
    counts.change_woe(move, command.amount, "tool", as_reason(command.reason))


@rule(c.SetMark, by="dealer", at=ALWAYS)
def set_mark(move: Move, command: c.SetMark) -> None:
    pc = target_of_tool(move, command.who)
    name = find(command.name, pc.sheet.invokable)
    if name is None:
        raise Refused(f"{pc.name} has nothing to invoke called '{command.name}'.")
    if command.mark == "overcome" and name not in pc.sheet.flaws:
        raise Refused("Only a Flaw can be overcome.")
    if command.mark == pc.mark_of(name):
        raise Refused(f"{name} is already {command.mark}.")
    move.record(f.Marked(pc.id, name, command.mark, "tool", as_reason(command.reason)))


@rule(c.SetStatus, by="dealer", at=ALWAYS)
def set_status(move: Move, command: c.SetStatus) -> None:
    pc = target_of_tool(move, command.who)
    status = as_name(command.status, "The status")
    status = find(status, (DEAD, SITTING_OUT, *pc.statuses)) or status
    if command.on == (status in pc.statuses):
        has = "already has" if command.on else "does not have"
        raise Refused(f"{pc.name} {has} the status '{status}'.")
    if command.on and status != DEAD and len(pc.statuses) >= MAX_STATUSES:
        raise Refused(f"A PC can have at most {MAX_STATUSES} statuses.")
    move.record(f.StatusChanged(pc.id, status, command.on, as_reason(command.reason)))
    if pc.dead and pc.present:
        send_away(move, pc)


@rule(c.Spend, by="player", at=ALWAYS)
def spend(move: Move, command: c.Spend) -> None:
    pc = move.own_pc
    _require_means(move, pc, command.what, command.amount)
    reason = as_reason(command.reason)
    counts.change(move, pc, command.what, -command.amount, "spent", reason)


@rule(c.Give, by="player", at=ALWAYS)
def give(move: Move, command: c.Give) -> None:
    giver, taker = move.own_pc, target_of_tool(move, command.to)
    if taker.id == giver.id:
        raise Refused("Coin can only be given to another PC.")
    require_made(taker)
    if not giver.has_played:  # until then the player can set any amount again
        raise Refused(f"{giver.name} has not begun play, so has nothing to give yet.")
    _require_means(move, giver, "coin", command.amount)
    counts.change(move, giver, "coin", -command.amount, "gift")
    counts.change(move, taker, "coin", command.amount, "gift")


def _require_means(move: Move, pc: PC, what: str, amount: int) -> None:
    require_alive(pc)
    require_untested(move.state, pc)
    within(amount, 1, MAX_AMOUNT, "The amount")
    if amount > (has := getattr(pc, what)):
        raise Refused(f"You have {f'only {has}' if has else 'no'} {what.title()}.")
