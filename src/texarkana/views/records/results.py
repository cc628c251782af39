"""How a test came out: as a sentence of the story, and as its sums."""

import re

from texarkana.engine.model.cardplay import Cardplay, Reveal, Terms
from texarkana.engine.model.cards import DECK
from texarkana.engine.model.wager import Wager
from texarkana.engine.resolutions.common import Sum
from texarkana.engine.resolutions.deciding import procedure_behind
from texarkana.engine.text import isolated, signed

_TESTED = {
    "Hearts": "nerve",
    "Diamonds": "head for a bargain",
    "Horns": "way with the wild",
    "Pistols": "eye",
    "Clubs": "strength",
    "Spades": "endurance",
    "Masks": "cunning",
    "Tomes": "learning",
}


def outcome_in_words(name: str, terms: Terms, wager: Wager | None, won: bool) -> str:
    who, word = name, isolated(wager.name) if wager else ""
    if wager and wager.kind == "characteristic":
        who = f"{name}, {word} {'as ever' if won else 'to a fault'},"
    verdict = "succeeds" if won else "fails"
    if fight := terms.fight:
        weapon = isolated(fight.weapon.name) if fight.weapon else "bare hands"
        meets = "draws on" if fight.kind == "shootout" else "takes on"
        verdict = "has the best of it" if won else "has the worst of it"
        text = f"{who} {meets} {_within(fight.foe.name)} ({weapon}) and {verdict}."
    elif terms.invocation:
        text = f"{who} calls on {isolated(terms.invocation)} and {verdict}."
    elif terms.against:
        text = f"{who} faces {_within(terms.against)} and {verdict}."
    elif wager and wager.how == "temptation":
        text = ""
    elif terms.attempt or wager or not terms.trumps:
        text = f"{who} {verdict}."
    else:
        text = f"{name}'s {_TESTED[terms.trumps[0]]} is tried, and {'holds' if won else 'fails'}."
    if wager and wager.kind == "flaw":
        ending = (
            f"masters the old Flaw, {word}, for good."
            if won
            else f"gives in to the old Flaw, {word}."
        )
        return f"{text.removesuffix('.')}, and {ending}" if text else f"{name} {ending}"
    return text


def _within(name: str) -> str:
    """In mid-sentence, "The ostler" has no capital."""
    return isolated(re.sub("^(The|An?) ", lambda article: article[0].lower(), name))


def sums_in_words(cards: Cardplay, reveal: Reveal) -> str:
    how, _, score, target = procedure_behind(reveal).reckoning(cards, reveal)
    if how == "bust":
        return f"Played {cards.card}, and flipped {cards.flips[-1].card}: a bust."
    if not score or not target:
        return "The Dealer called it."
    return f"Scored {_added(score)}. Needed {_added(target)}."


def _added(sum_: Sum) -> str:
    parts = (e.label if e.label in DECK else f"{e.label} {signed(e.amount)}" for e in sum_.parts)
    return f"{sum_.total} ({', '.join(parts)})"
