"""What an undo would undo, for the Dealer to weigh first."""

from collections.abc import Iterable

from msgspec import Struct

from texarkana.engine.campaign import Campaign
from texarkana.engine.model import facts as f
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.waiting import Order
from texarkana.engine.rules.orders import holdings
from texarkana.engine.rules.undo import checkpoint_of
from texarkana.engine.text import listed
from texarkana.views.orders import order_in_words
from texarkana.views.records.wording import words_for
from texarkana.views.shapes import PastTest

_LISTED = 12


class RewindPreview(Struct):
    also_undone: list[str]
    """All that has happened since, apart from the test's own play."""
    to_hold: list[str]
    """With real cards, what each would then hold."""


def past_tests(campaign: Campaign) -> list[PastTest]:
    """Those that the Dealer can rewind to, the latest first."""
    past, later = [], campaign.state
    for point in reversed(campaign.checkpoints[-_LISTED:]):
        opened, played = point.opened, later.last_test
        terms, tempted = opened.terms, played and played.wager and played.wager.how == "temptation"
        foe = terms.fight.foe.name if terms.fight else terms.against
        faced = foe and f"against {foe}"
        about = [terms.attempt or terms.invocation or faced or listed(terms.all_trumps)]
        if played and played.id == opened.test:
            about = ["tempted"] if tempted else about
            about += [played.wager.name if played.wager else "", "won" if played.won else "lost"]
        elif isinstance(opened, f.Opened) and not later.test:
            about += ["cancelled"]
        name = "A round" if isinstance(opened, f.RoundOpened) else campaign.state.name_of(opened.pc)
        past.append(PastTest(opened.test, f"{name}: {', '.join(filter(None, about)) or 'a test'}"))
        later = point.state
    return past


def take_back_removes(campaign: Campaign) -> list[Seat]:
    latest = campaign.standing(campaign.recent[-1:])
    return [fact.pc for _, fact in latest if isinstance(fact, f.PcJoined)]


def rewind_preview(campaign: Campaign, test: int, since: Iterable[f.Entry]) -> RewindPreview:
    point, state = checkpoint_of(campaign, test), campaign.state
    lines, told = [], {}
    for entry, fact in campaign.standing(since):
        opens_another = isinstance(fact, f.Opened | f.RoundOpened) and fact.test != test
        if isinstance(fact, f.Told) and fact.test >= test:
            told[fact.test] = f"The story of {fact.name} leaves the Ledger, and stays in the log."
        elif fact.nature.on_rewind == "undone" and (opens_another or _is_outside_a_test(entry)):
            lines.append(words_for(fact, entry, campaign, DEALER))
    was, now = point.state.path.keywords, state.path.keywords
    keywords = [f"The keyword “{each}” was gained." for each in now if each not in was]
    keywords += [f"The keyword “{each}” was lost." for each in was if each not in now]
    held = Order(0, holdings(point.state, state), in_all=True)
    by_hand = order_in_words(held, state) if state.settings.cards == "real" else []
    undone = [*(words[0] for words in lines if words), *keywords, *told.values()]
    return RewindPreview(undone, by_hand)


def _is_outside_a_test(entry: f.Entry) -> bool:
    """Asking for one is: a request is also dropped when its PC dies or leaves."""
    of_a_test = f.CardplayFact | f.OpeningFact | f.RoundFact | f.UndoFact
    others = (fact for fact in entry.facts if not isinstance(fact, f.Asked | f.AskDropped))
    return not any(isinstance(fact, of_a_test) for fact in others)
