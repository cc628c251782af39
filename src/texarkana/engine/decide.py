"""The engine's front door: a command goes in, and an entry of facts or a refusal comes out."""

from msgspec.structs import replace

from texarkana.engine.campaign import Campaign
from texarkana.engine.chance import Chance
from texarkana.engine.errors import Refused
from texarkana.engine.model.commands import Command
from texarkana.engine.model.facts import Entry, UndoFact
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.state import State
from texarkana.engine.move import Allowed, Draft, Trial
from texarkana.engine.resolutions import deciding  # noqa: F401
from texarkana.engine.rules import (  # noqa: F401 - importing a module registers its rules
    card_tools,
    cardplay,
    foes,
    moving_on,
    opening,
    paths,
    personality,
    picks,
    posse,
    powers,
    presence,
    real_cards,
    rounds,
    session,
    settings,
    story,
    telling,
    tools,
    undo,
    violence,
)
from texarkana.engine.rules.orders import orders_after
from texarkana.engine.rules.questions import questions_after
from texarkana.engine.rules.registry import RULES


def decide(campaign: Campaign, seat: Seat, command: Command, chance: Chance) -> Entry:
    """What would happen. Nothing has, until the entry is passed to `Campaign.after`."""
    rule = RULES[type(command)]
    rule.check(campaign.state, seat)
    move = Draft(campaign, seat, chance)
    rule.handle(move, command)
    return followed_up(campaign, Entry(move.number, seat, tuple(move.facts)), move.state)


def followed_up(campaign: Campaign, entry: Entry, after: State) -> Entry:
    """With the questions and orders that it leads to. An undo brings back the old questions."""
    if isinstance(entry.facts[0], UndoFact):
        after, asked = campaign.after(entry).state, []
    else:
        asked = [*questions_after(campaign.state, entry.facts, replace(campaign, state=after))]
    return replace(entry, facts=(*entry.facts, *asked, *orders_after(campaign, entry.facts, after)))


def objection(campaign: Campaign, seat: Seat, command: Command) -> str | None:
    """The sentence with which `decide` would refuse the command, if it would."""
    return try_out(Trial(campaign, seat), command)


def try_out(trial: Trial, command: Command) -> str | None:
    """One trial serves for any number of a seat's commands."""
    rule = RULES[type(command)]
    try:
        rule.check(trial.state, trial.seat)
        rule.handle(trial, command)
    except Allowed:
        return None
    except Refused as refusal:
        return str(refusal)
    raise AssertionError(f"the rule for {command} neither refused nor recorded")
