"""A2 and A11: what players can choose and ask for, at a table with the automatic Dealer."""

from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.cards import HEARTS, SKULLS
from texarkana.engine.model.limits import MAX_PICKS
from texarkana.engine.model.progress import Chosen
from texarkana.engine.model.waiting import Question
from texarkana.engine.move import Move
from texarkana.engine.rules.powers import available_invocation
from texarkana.engine.rules.presence import require_present, require_room_for
from texarkana.engine.rules.registry import ALWAYS, IN_SESSION, NO_TEST, rule
from texarkana.engine.text import as_line, tidy, within


def _require_automatic(move: Move) -> None:
    if not move.state.automatic:
        raise Refused("This table has a Dealer of its own, so tell them.")


@rule(c.Present, by="dealer", at=NO_TEST)
def present(move: Move, command: c.Present) -> None:
    if not move.state.automatic:
        raise Refused("Only the automatic Dealer lays out picks.")
    within(len(command.picks), 0, MAX_PICKS, "The number of picks")
    move.record(f.Presented(command.picks))


@rule(c.Pick, by="player", at=NO_TEST)
def pick(move: Move, command: c.Pick) -> None:
    _require_automatic(move)
    wanted = tidy(command.option).casefold()
    own = (each for each in move.state.picks if move.seat in each.who)
    found = next((each for each in own if each.label.casefold() == wanted), None)
    if found is None:
        raise Refused("That is not among the things that you can choose now.")
    if found.kind != "else":
        move.record(f.Picked(Chosen(move.seat, found)))
        return
    if command.suit == SKULLS:
        raise Refused("Skulls are never trumps.")
    text = as_line(command.text, "What you try") or found.label
    invocation = command.invocation and available_invocation(move.own_pc, command.invocation)
    suit = None if invocation else command.suit or HEARTS
    move.record(f.Picked(Chosen(move.seat, found, text, suit, invocation)))


@rule(c.DealIn, by="player", at=IN_SESSION)
def deal_in(move: Move, command: c.DealIn) -> None:
    _require_automatic(move)
    pc = move.state.pc_named(command.who)
    require_room_for(move.state, pc)
    _request(move, Question("deal_in", pc.id))


@rule(c.GoWithout, by="player", at=IN_SESSION)
def go_without(move: Move, command: c.GoWithout) -> None:
    _require_automatic(move)
    pc = move.state.pc_named(command.who)
    require_present(pc)
    if len(move.state.present) == 1:
        raise Refused(f"Nobody would be left. Deal someone in before going on without {pc.name}.")
    _request(move, Question("go_without", pc.id))


@rule(c.Skip, by="player", at=ALWAYS)
def skip(move: Move, _: c.Skip) -> None:
    _require_automatic(move)
    state = move.state
    if not (state.test or state.queue or any(each.fight for each in state.path.tried)):
        raise Refused("There is no test, temptation or fight to skip.")
    _request(move, Question("skip"))


def _request(move: Move, question: Question) -> None:
    if question in move.state.questions:
        raise Refused("That has been asked for already.")
    move.record(f.Questioned(question))
