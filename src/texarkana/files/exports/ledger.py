"""The Posse Ledger as Markdown and as CSV."""

from texarkana.engine.model.pc import COUNTS
from texarkana.files.exports.markup import markdown, markdown_table, quotation, spreadsheet
from texarkana.views.records.ledger import Ledger, LedgerWager

_WAGER_HEADINGS = ("Wager", "Kind", "Invoked", "Result", "Story", "Consequence")


def ledger_markdown(ledger: Ledger, campaign: str) -> str:
    names = {pc.id: pc.name for pc in ledger.posse}
    parts = [f"# {markdown(campaign)}: the Posse Ledger"]
    for session in ledger.sessions:
        rows = [[names[r.pc], *map(r.change_in, COUNTS), r.remarks] for r in session.rows]
        parts.append(f"## Session {session.number}{', so far' * session.in_progress}")
        parts.append(markdown_table(["PC", *map(str.title, COUNTS), "Notes"], rows))
        if session.wagers:
            wagers = [[names[each.pc], *_wager_cells(each)] for each in session.wagers]
            parts.append(markdown_table(["PC", *_WAGER_HEADINGS], wagers))
    return "\n\n".join([*parts, *epilogues_markdown(ledger)]) + "\n"


def epilogues_markdown(ledger: Ledger) -> list[str]:
    parts = []
    for pc in ledger.posse:
        if pc.epilogue:
            fate = "found absolution" if pc.epilogue.absolved else "found no absolution"
            parts += [f"{markdown(pc.worn_name)} {fate}.", quotation(pc.epilogue.text)]
    return ["## Epilogues", *parts] if parts else []


def ledger_csv(ledger: Ledger) -> bytes:
    """A row for each PC in each session, and then one for each of that session's wagers."""
    names = {pc.id: pc.name for pc in ledger.posse}
    counts = [f"{what.title()} at {when}" for what in COUNTS for when in ("start", "end")]
    rows: list[list[object]] = [["Session", "PC", *counts, "Notes", *_WAGER_HEADINGS]]
    for session in ledger.sessions:
        for row in session.rows:
            figures = [getattr(when, what) for what in COUNTS for when in (row.start, row.end)]
            no_wager = [""] * len(_WAGER_HEADINGS)
            rows.append([session.number, names[row.pc], *figures, row.remarks, *no_wager])
        for each in session.wagers:
            rows.append(
                [session.number, names[each.pc], *[""] * (len(counts) + 1), *_wager_cells(each)]
            )
    return spreadsheet(rows)


def _wager_cells(each: LedgerWager) -> list[str]:
    consequence = "Still owed." if each.consequence == "" else each.consequence or ""
    kind = each.wager.kind.title()
    return [each.wager.name, kind, each.invoked, each.verdict, each.story, consequence]
