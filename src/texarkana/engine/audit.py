"""What must hold of any state. Data that comes from outside is checked against it."""

from typing import assert_never

from msgspec.structs import asdict

from texarkana.engine.checks.sheets import checked_sheet
from texarkana.engine.errors import Refused
from texarkana.engine.model.cardplay import Cardplay, Round
from texarkana.engine.model.cards import DECK
from texarkana.engine.model.house_rules import HouseRules, changed
from texarkana.engine.model.limits import (
    MAX_DEALT_IN,
    MAX_FLIPS,
    MAX_FOES,
    MAX_GRIT,
    MAX_POSSE,
    MAX_PRESENT,
    MAX_STATUSES,
    MAX_WILL,
)
from texarkana.engine.model.pc import PC
from texarkana.engine.model.state import State
from texarkana.engine.rules.personality import payable_forfeits

_CARDS = frozenset(DECK)


def impossibility_in(state: State) -> str | None:
    """It runs after every entry of an import, so it reads nothing that grows with a campaign."""
    test, posse = state.test, state.posse.values()
    cards = state.deck + state.discard + (test.on_table + test.peeked if test else ())
    cards += tuple(card for pc in posse for card in pc.hand)
    if len(cards) != len(DECK) or set(cards) != _CARDS:
        return "The 117 cards are not each in one place."
    if state.spendable_woe < 0:
        return "There is less than no Woe."
    if len(posse) > MAX_POSSE:
        return f"There are more than {MAX_POSSE} PCs."
    if len(state.present) > MAX_PRESENT or sum(pc.dealt_in for pc in posse) > MAX_DEALT_IN:
        return "Too many PCs are in the session."
    if test and not _is_at_its_step(test, state):
        return f"The test cannot be at its '{test.step}' step."
    if len(state.foes) > MAX_FOES:
        return f"There are more than {MAX_FOES} foes."
    if state.round and not _round_can_go_on(state.round, state):
        return "The round cannot go on."
    if state.last_test and not state.last_test.reveal:
        return "A test was closed before it was over."
    if test and test.terms.helper not in (None, *state.posse):
        return "The helper is nobody."
    asked = {each.about for each in state.questions if each.kind in ("down", "cost", "rejoin")}
    if not asked <= state.posse.keys():
        return "A question is about nobody."
    if state.ledger and not state.ledger[-1].start.keys() <= {e.id for e in posse if e.has_played}:
        return "The Ledger names a PC who has not played."
    return next(filter(None, (_impossibility_in_pc(pc, state) for pc in posse)), None)


def require_possible(state: State, earlier: State) -> None:
    """With the costlier checks too, for whatever has changed since the `earlier` state."""
    if problem := impossibility_in(state):
        raise Refused(problem)
    if state.settings is not earlier.settings:
        changed(HouseRules(), asdict(state.settings.house_rules))
    for seat, pc in state.posse.items():
        if seat not in earlier.posse or pc.sheet is not earlier.posse[seat].sheet:
            others = [each.name for each in state.posse.values() if each is not pc]
            if checked_sheet(pc.sheet, others) != pc.sheet:
                raise Refused(f"{pc.name}'s sheet is not as one is saved.")


def _impossibility_in_pc(pc: PC, state: State) -> str | None:
    counts = (pc.will, pc.grit, pc.luck, pc.coin, pc.injuries)
    if min(counts) < 0 or pc.will > MAX_WILL or pc.grit > MAX_GRIT:
        return f"{pc.name}'s resources are out of range."
    if len(pc.statuses) > MAX_STATUSES + pc.dead:
        return f"{pc.name} has too many statuses."
    test = state.test if state.test and state.test.pc == pc.id else None
    owed = state.card_is_owed_to(pc.id)
    holds_cards = pc.dealt_in and state.settings.cards == "dealt"
    if len(pc.hand) != (pc.will - owed if holds_cards else 0):
        return f"{pc.name}'s hand does not match their Will."
    if test and not (pc.present and (pc.will or test.reveal)):
        return f"{pc.name} cannot be tested."
    if pc.demand and (test or not 1 <= pc.demand.count <= len(pc.hand)):
        return f"{pc.name} cannot choose the cards that are asked for."
    return None


def _round_can_go_on(round_: Round, state: State) -> bool:
    """Once the cards are being turned up, everyone who still waits has one face down."""
    begun = bool(state.test or round_.settled)
    for pc in map(state.posse.__getitem__, round_.queue):
        card = round_.face_down.get(pc.id)
        if not (pc.present and pc.hand) or pc.demand or ((begun or card) and card not in pc.hand):
            return False
    return bool(state.test) or not (round_.queue and round_.settled)


def _is_at_its_step(test: Cardplay, state: State) -> bool:
    """Does the test hold all that the commands of its step will read?"""
    pc, settings = state.posse[test.pc], state.settings
    dealt, step = settings.cards == "dealt", test.step
    if bool(test.card) != (dealt and step != "play") or len(test.peeked) != 2 * (step == "keep"):
        return False
    undecided = not (test.reveal or test.burned)
    on_luck = bool(test.reveal and test.wager and test.wager.kind == "characteristic")
    match step:
        case "round":
            return False
        case "play" | "respond":
            return undecided and not test.flips
        case "push":
            return undecided and not test.flips and dealt and settings.resolution == "house"
        case "flips":
            called = dealt and settings.resolution == "called"
            return undecided and called and len(test.flips) <= MAX_FLIPS
        case "reward" | "keep":
            return on_luck and test.won and dealt and not test.burned
        case "forfeit":
            return on_luck and not test.won and bool(payable_forfeits(pc, will_left=pc.will))
        case "burn":
            return on_luck and not test.won and test.burned and bool(pc.hand)
        case "harm":
            return bool(test.reveal and test.terms.fight)
        case _:
            assert_never(step)
