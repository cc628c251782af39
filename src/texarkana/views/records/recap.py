"""What happened last time, from the facts of that session that still stand."""

from collections.abc import Iterable

from texarkana.engine.campaign import Campaign
from texarkana.engine.model import facts as f
from texarkana.engine.model.ledger import Page, SettledWager
from texarkana.engine.model.seats import DEALER
from texarkana.engine.model.state import State
from texarkana.engine.text import isolated, listed, reasoned

_OWED_IN_RECAP = 8


def first_entry(campaign: Campaign, sessions_ago: int) -> int:
    """Where a session's story begins: just after the end of the one before it."""
    return (0, 0, *campaign.session_ends)[-1 - sessions_ago] + 1


def recap(entries: Iterable[f.Entry], campaign: Campaign) -> list[str]:
    """Of the latest session to end. `entries` run from its `first_entry` until now."""
    state = campaign.state
    page = next((page for page in reversed(state.ledger) if page.end), None)
    if page is None or state.ended:
        return []
    wagers = {each.test: each for each in page.wagers}
    scenes, lines, here, own, over = list[str](), list[str](), "", "", False
    for _, fact in campaign.standing(entries):
        match fact:
            case f.RecapWritten() if over:
                own = fact.text
            case f.SessionEnded():
                over = True
            case _ if over:
                pass
            case f.SessionStarted():  # of those that were set before it, only the last was played
                scenes, lines = [here] if here else [], []
            case f.SceneSet() | f.SceneReached():
                if here := campaign.title_shown(fact.scene):
                    scenes = [*(each for each in scenes if each != here), here]
            case f.Said():
                by = "" if fact.pc == DEALER else f"{state.name_of(fact.pc)}: "
                lines.append(f"{by}{isolated(fact.text)}")
            case f.Driven():
                lines.append(
                    reasoned(f"{state.name_of(fact.pc)}'s Motivation drove them", fact.text)
                )
            case f.WagerSettled() if fact.test in wagers:
                lines.append(_worth_recalling(state, wagers[fact.test]))
    if own:
        return [line for line in own.splitlines() if line.strip()]
    route = [f"The scenes: {'; '.join(map(isolated, scenes))}."] if scenes else []
    return [*route, *filter(None, lines), *_marks_left(state, page), *_owed(state)]


def _worth_recalling(state: State, settled: SettledWager) -> str:
    pc, name = state.name_of(settled.pc), settled.wager.name
    told = " ".join(map(isolated, filter(None, (settled.story, settled.consequence))))
    if settled.wager.kind == "flaw":
        return f"{pc} {'overcame' if settled.won else 'gave in to'} {name}. {told}".strip()
    return told and f"{pc} {'won' if settled.won else 'lost'} on {name}. {told}"


def _marks_left(state: State, page: Page) -> list[str]:
    """As things stand, since a PC can die between sessions. The Ledger has the chips."""
    lines = []
    for seat, start in page.start.items():
        pc = state.posse[seat]
        marks = [each for each in pc.statuses if each not in start.statuses]
        marks += ["injured"] * (pc.injuries > start.injuries) + ["no Will left"] * (not pc.will)
        lines += [f"{pc.name}: {', '.join(marks)}."] if marks else []
    return lines


def _owed(state: State) -> list[str]:
    owed = [
        f"{state.name_of(each.pc)}'s {each.wager.name}"
        for page in state.ledger
        for each in page.wagers
        if each.has_consequence and not each.consequence
    ][-_OWED_IN_RECAP:]
    return [f"The Dealer still owes a consequence for {listed(owed)}."] if owed else []
