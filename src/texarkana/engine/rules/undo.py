"""Mending mistakes. Undo restores cards, not ignorance."""

from texarkana.engine.campaign import Campaign, Checkpoint
from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.state import State
from texarkana.engine.move import Move
from texarkana.engine.rules.registry import ALWAYS, IN_SESSION, rule
from texarkana.engine.rules.tools import as_reason


@rule(c.TakeBack, by="anyone", at=ALWAYS)
def take_back(move: Move, _: c.TakeBack) -> None:
    if move.campaign.previous is None:
        raise Refused("There is nothing to take back.")
    latest = move.campaign.recent[-1]
    if latest.seat != move.seat:
        raise Refused("The latest move is not yours to take back.")
    if isinstance(latest.facts[0], f.Sealed):
        raise Refused("The campaign's file has been downloaded, so that session stays ended.")
    if _showed_something(latest, move.state):
        in_a_test = any(isinstance(fact, f.CardplayFact) for fact in latest.facts)
        outlook = "only a rewind can undo it" if in_a_test and move.by_dealer else "it stands"
        raise Refused(f"That move drew or revealed something, so {outlook}.")
    move.record(f.TakenBack())


def _showed_something(entry: f.Entry, state: State) -> bool:
    revealed = {fact.nature.reveals for fact in entry.facts} - {"nothing", "story"}
    if state.settings.cards == "real":  # R: the product sees no card
        revealed.discard("held_cards")
    if isinstance(entry.facts[0], f.Opened):  # opened and settled in one go, so never a secret
        revealed.discard("secrets")
    return bool(revealed)


@rule(c.Rewind, by="dealer", at=IN_SESSION)
def rewind(move: Move, command: c.Rewind) -> None:
    campaign = move.campaign
    point = checkpoint_of(campaign, command.test)
    reason = as_reason(command.reason)
    seen = campaign.deck_seen >= point.opened.test
    deck = move.shuffled(point.state.deck) if seen else None
    opened = point.opened
    if isinstance(opened, f.RoundOpened):  # K4: always to before the whole round
        move.record(f.Rewound(opened.test, opened.pcs[0], deck, reason, round=True))
    else:
        move.record(f.Rewound(opened.test, opened.pc, deck, reason))


def checkpoint_of(campaign: Campaign, test: int | None) -> Checkpoint:
    for point in reversed(campaign.checkpoints):
        if test in (None, point.test, *point.turns):
            return point
    raise Refused("This session has no such test to rewind to.")


@rule(c.Seal, by="dealer", at=("between_sessions",))
def seal(move: Move, _: c.Seal) -> None:
    """The campaign's file tells the last hands, so they must first be put past returning."""
    if not can_resume(move.campaign):
        raise Refused("No session's end can be taken back.")
    move.record(f.Sealed())


def can_resume(campaign: Campaign) -> bool:
    return bool(campaign.previous and campaign.previous.state.in_session)
