"""The Posse Ledger as Markdown and as CSV."""

from collections.abc import Iterator

from texarkana.engine.model.pc import COUNTS
from texarkana.engine.model.seats import Seat
from texarkana.files.exports.markup import markdown_table, quotation, spreadsheet
from texarkana.views.prose import markdown
from texarkana.views.records.ledger import Ledger, LedgerWager

_WAGER_HEADINGS = ("Wager", "Kind", "Invoked", "Result", "Story", "Consequence")
_COUNT_HEADINGS = [f"{what.title()} at {when}" for what in COUNTS for when in ("start", "end")]
_COLUMNS = ("Session", "PC", *_COUNT_HEADINGS, "Notes", *_WAGER_HEADINGS, "Record")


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
    if flaws := [[names[each.pc], each.name, each.how] for each in ledger.overcome]:
        parts += ["## Flaws overcome", markdown_table(["PC", "Flaw", "How"], flaws)]
    if deaths := [[names[each.pc], each.when] for each in ledger.deaths]:
        parts += ["## Deaths", markdown_table(["PC", "When"], deaths)]
    return "\n\n".join([*parts, *_epilogues_markdown(ledger)]) + "\n"


def _epilogues_markdown(ledger: Ledger) -> list[str]:
    parts = []
    for pc in ledger.posse:
        if pc.epilogue:
            parts += [f"{markdown(pc.worn_name)} {pc.fate}.", quotation(pc.epilogue.text)]
    return ["## Epilogues", *parts] if parts else []


def ledger_csv(ledger: Ledger) -> bytes:
    """One table, whose last column says what each row records."""
    rows = [[cells.get(column, "") for column in _COLUMNS] for cells in _records(ledger)]
    return spreadsheet([_COLUMNS, *rows])


def _records(ledger: Ledger) -> Iterator[dict[str, object]]:
    names = {pc.id: pc.name for pc in ledger.posse}

    def record(what: str, pc: Seat, **cells: object) -> dict[str, object]:
        return {"Record": what, "PC": names[pc], **cells}

    for session in ledger.sessions:
        for row in session.rows:
            figures = [getattr(when, what) for what in COUNTS for when in (row.start, row.end)]
            counts = dict(zip(_COUNT_HEADINGS, figures, strict=True))
            yield record("Standing", row.pc, Session=session.number, Notes=row.remarks, **counts)
        for each in session.wagers:
            wager = dict(zip(_WAGER_HEADINGS, _wager_cells(each), strict=True))
            yield record("Wager", each.pc, Session=session.number, **wager)
    for flaw in ledger.overcome:
        yield record("Flaw overcome", flaw.pc, Wager=flaw.name, Kind="Flaw", Notes=flaw.how)
    for death in ledger.deaths:
        yield record("Death", death.pc, Notes=death.when)
    for pc in ledger.posse:
        if pc.epilogue:
            yield record("Epilogue", pc.id, Notes=pc.fate, Story=pc.epilogue.text)


def _wager_cells(each: LedgerWager) -> list[str]:
    consequence = "Still owed." if each.consequence == "" else each.consequence or ""
    kind = each.wager.kind.title()
    return [each.wager.name, kind, each.invoked, each.verdict, each.story, consequence]
