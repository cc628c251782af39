"""A simulation's findings, as text."""

from collections.abc import Iterator

from texarkana.analysis.simulate import OVER_SESSIONS, Estimate, Summary

TITLES = {
    "will": "Will",
    "luck": "Luck",
    "woe": "Woe left",
    "flaws_overcome": "Flaws overcome",
    "exhausted": "Out of Will",
}


def as_text(summary: Summary) -> Iterator[str]:
    yield f"{summary.campaigns:,} campaigns and {summary.tests:,} tests. Margins are for 95%."
    for bot, found in summary.bots.items():
        yield f"\nThe {bot} bot, in {found.campaigns:,} campaigns"
        for kind, estimate in found.success.items():
            yield f"  Success, {kind.replace('_', ' ') + ':':<16}{_written(estimate, share=True)}"
        yield "  Session" + "".join(f"{title:>16}" for title in TITLES.values())
        for number, session in enumerate(found.sessions, 1):
            cells = (_written(session[each], share=each == "exhausted") for each in OVER_SESSIONS)
            yield f"  {number:>7}" + "".join(f"{cell:>16}" for cell in cells)
    yield "\nWill, Luck and Flaws overcome are for one PC, at the end of each session."


def _written(estimate: Estimate, *, share: bool) -> str:
    form = ".1%" if share else ".2f"
    return f"{estimate.mean:{form}}" + (
        "" if estimate.margin is None else f" ± {estimate.margin:{form}}"
    )
