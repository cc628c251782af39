"""The Posse Ledger, filled in or blank."""

from collections.abc import Iterator
from typing import Any

from reportlab.platypus import CondPageBreak, Flowable, Spacer

from texarkana.engine.model.pc import COUNTS
from texarkana.pdf.layout import TickBox, ruled
from texarkana.pdf.lettering import CENTRED, HEADING, SMALL, TITLE, Typesetter
from texarkana.views.records.ledger import Ledger, LedgerSession

_POSSE_HEADINGS = ("PC", *map(str.title, COUNTS), "Statuses and reward")
_POSSE_SHARES = (3, 1.1, 1.1, 1.1, 1.1, 1.1, 2.6)
_ROOM_FOR_A_START = 90


def filled_ledger(ledger: Ledger, campaign: str, set_: Typesetter) -> list[Flowable]:
    story: list[Flowable] = [set_("The Posse Ledger", style=TITLE), set_("<b>{}</b>", campaign)]
    for session in ledger.sessions:
        story += _session(ledger, session, set_)
    if not ledger.sessions:
        story.append(set_("No session has been played yet."))
    names = {pc.id: pc.name for pc in ledger.posse}
    lists = {
        "Flaws overcome": [
            (names[each.pc], set_("{}<br/><i>{}</i>", each.name, each.how))
            for each in ledger.overcome
        ],
        "Deaths": [(names[each.pc], set_("{}", each.when)) for each in ledger.deaths],
        "Epilogues": [
            (pc.worn_name, set_("<i>{}</i><br/>{}", pc.fate, pc.epilogue.text))
            for pc in ledger.posse
            if pc.epilogue
        ],
    }
    for heading, pairs in lists.items():
        if pairs:
            rows = [[set_("<b>{}</b>", name), text] for name, text in pairs]
            story += [*_heading(heading, set_), ruled(rows, [1, 3], header=False)]
    return story


def blank_ledger(ledger: Ledger, set_: Typesetter) -> list[Flowable]:
    """One session's page. A campaign's living PCs are written in."""
    names = [pc.name for pc in ledger.posse if not pc.dead]
    names += [""] * (6 - len(names))
    arrow = set_("→", style=CENTRED)
    posse = [[set_("{}", name), *[arrow] * len(COUNTS), Spacer(1, 16)] for name in names]
    headings = ("PC", "Characteristic or Flaw", "By the Dealer", "Won", "Story or consequence")
    wagers = [["", "", TickBox(), TickBox(), Spacer(1, 18)] for _ in range(22 - len(names))]
    return [
        set_("The Posse Ledger", style=TITLE),
        set_("Session ______ &nbsp; Date ______________ &nbsp; Starting Woe ______"),
        set_("The posse, at the start and the end", style=HEADING),
        ruled([_headings(_POSSE_HEADINGS, set_), *posse], _POSSE_SHARES),
        set_("Wagers", style=HEADING),
        ruled([_headings(headings, set_), *wagers], (2, 2.6, 1, 0.8, 4.6)),
    ]


def _session(ledger: Ledger, session: LedgerSession, set_: Typesetter) -> Iterator[Flowable]:
    names = {pc.id: pc.name for pc in ledger.posse}
    yield from _heading(f"Session {session.number}{', so far' * session.in_progress}", set_)
    rows = [_headings(_POSSE_HEADINGS, set_)]
    for row in session.rows:
        counts = [set_("{}", row.change_in(what), style=CENTRED) for what in COUNTS]
        rows.append([set_("<b>{}</b>", names[row.pc]), *counts, set_("{}", row.remarks)])
    yield ruled(rows, _POSSE_SHARES)
    if not session.wagers:
        return
    rows = [_headings(("PC", "Wager", "Result", "Story"), set_)]
    for each in session.wagers:
        story = "{}" if each.consequence is None else "{} <b>Consequence:</b> {}"
        rows.append(
            [
                set_("{}", names[each.pc]),
                set_("<b>{}</b><br/>{}", each.wager.name, each.wager.kind.title()),
                set_("<b>{}</b><br/>invoked {}", each.verdict, each.invoked),
                set_(story, each.story, each.consequence or "still owed."),
            ]
        )
    yield Spacer(1, 5)
    yield ruled(rows, (2, 2.2, 2, 5))


def _heading(text: str, set_: Typesetter) -> list[Flowable]:
    return [CondPageBreak(_ROOM_FOR_A_START), set_(text, style=HEADING)]


def _headings(texts: tuple[str, ...], set_: Typesetter) -> list[Any]:
    return [set_("{}", text, style=SMALL) for text in texts]
