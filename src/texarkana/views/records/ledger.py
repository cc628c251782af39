"""The Posse Ledger as everyone reads it."""

from typing import Literal

from msgspec import Struct

from texarkana.engine.model.ledger import Page, SettledWager
from texarkana.engine.model.pc import DEAD, Epilogue, Standing
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.state import State
from texarkana.engine.model.wager import Wager
from texarkana.engine.rules.telling import may_write
from texarkana.views.turn import story_cue

_INVOKED = {"player": "by the player", "dealer": "by the Dealer", "temptation": "as a temptation"}


class LedgerWager(Struct):
    test: int
    pc: Seat
    wager: Wager
    won: bool
    verdict: str
    invoked: str
    """By whom, in words."""
    cue: str
    story: str
    consequence: str | None
    """Empty while the Dealer owes one, and None if the wager has none."""
    may_write: bool


class LedgerRow(Struct):
    pc: Seat
    start: Standing
    end: Standing
    """As things stand, while the session is in progress."""
    reward: Literal["grit", "will"] | None
    remarks: str
    """The statuses at the end, and the reward."""

    def change_in(self, what: str) -> str:
        start, end = getattr(self.start, what), getattr(self.end, what)
        return str(start) if start == end else f"{start} → {end}"


class LedgerSession(Struct):
    number: int
    in_progress: bool
    rows: list[LedgerRow]
    wagers: list[LedgerWager]


class LedgerPc(Struct):
    id: Seat
    name: str
    worn_name: str
    motivation: str
    characteristics: tuple[str, ...]
    flaws: tuple[str, ...]
    overcome: tuple[str, ...]
    dead: bool
    epilogue: Epilogue | None
    fate: str
    """Whether they found absolution, in words. Empty without an epilogue."""


class LedgerFlaw(Struct):
    pc: Seat
    name: str
    how: str
    test: int | None
    """The wager that overcame it, or None if the Dealer marked it."""


class LedgerDeath(Struct):
    pc: Seat
    when: str


class Ledger(Struct):
    """The page and every file show this, and work out nothing more."""

    posse: list[LedgerPc]
    sessions: list[LedgerSession]
    ended: bool
    overcome: list[LedgerFlaw]
    deaths: list[LedgerDeath]


def ledger_for(state: State, seat: Seat) -> Ledger:
    posse = [
        LedgerPc(
            pc.id,
            pc.name,
            pc.sheet.worn_name,
            pc.sheet.motivation,
            pc.sheet.characteristics,
            pc.sheet.flaws,
            pc.overcome,
            pc.dead,
            pc.epilogue if state.ended else None,
            _fate(pc.epilogue) if state.ended else "",
        )
        for pc in state.posse.values()
    ]
    sessions = [_session(state, page, seat) for page in state.ledger]
    overcome = [_flaw(sessions, pc.id, name) for pc in posse for name in pc.overcome]
    deaths = [LedgerDeath(pc.id, _when_died(sessions, pc.id)) for pc in posse if pc.dead]
    return Ledger(posse, sessions, state.ended, overcome, deaths)


def _fate(epilogue: Epilogue | None) -> str:
    if epilogue is None:
        return ""
    return "found absolution" if epilogue.absolved else "found no absolution"


def _flaw(sessions: list[LedgerSession], pc: Seat, name: str) -> LedgerFlaw:
    for session in reversed(sessions):
        for each in reversed(session.wagers):
            if (each.pc, each.wager.kind, each.wager.name) == (pc, "flaw", name) and each.won:
                return LedgerFlaw(pc, name, f"In session {session.number}", each.test)
    return LedgerFlaw(pc, name, "Marked by the Dealer", None)


def _when_died(sessions: list[LedgerSession], pc: Seat) -> str:
    """It goes by the last session that they played."""
    for session in reversed(sessions):
        for row in session.rows:
            if row.pc == pc:
                return f"{'In' if DEAD in row.end.statuses else 'After'} session {session.number}"
    return "Before playing a session"


def _row(state: State, page: Page, pc: Seat) -> LedgerRow:
    end, reward = page.end.get(pc) or state.posse[pc].standing, page.rewards.get(pc)
    rewarded = [f"Motivation: {reward.title()}"] if reward else []
    return LedgerRow(pc, page.start[pc], end, reward, ", ".join([*end.statuses, *rewarded]))


def _session(state: State, page: Page, seat: Seat) -> LedgerSession:
    rows = [_row(state, page, pc) for pc in page.start]
    wagers = [
        LedgerWager(
            each.test,
            each.pc,
            each.wager,
            each.won,
            _verdict(each),
            _INVOKED[each.wager.how],
            story_cue(state, each),
            each.story,
            each.consequence if each.has_consequence else None,
            may_write(each, seat),
        )
        for each in page.wagers
    ]
    return LedgerSession(page.session, not page.end, rows, wagers)


def _verdict(settled: SettledWager) -> str:
    if not settled.won:
        return "Lost"
    return "Overcome" if settled.wager.kind == "flaw" else "Won"
