"""The way in to the PDFs, for the page and the command line alike."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.sheet import CardWords
from texarkana.engine.model.state import State
from texarkana.files.lists.card_list import our_card_list
from texarkana.pdf import deck, ledger, reference, sheets
from texarkana.pdf.job import Job
from texarkana.pdf.layout import document
from texarkana.pdf.lettering import SMALL, STAND_IN, Typesetter
from texarkana.views.records.ledger import ledger_for

# ReportLab's fonts are shared between documents.
_one_at_a_time = threading.Lock()


class Printed(NamedTuple):
    pdf: bytes
    warning: str
    """Empty, unless the font lacks some characters."""


def print_pdf(
    job: Job, name: str, state: State, seat: Seat, words: Sequence[CardWords] = ()
) -> Printed:
    """What `seat` may know of the campaign called `name`."""
    with _one_at_a_time:
        set_ = Typesetter()
        if job.what == "deck":
            pdf = deck.deck(words or our_card_list(), job.paper, job.save_ink, set_)
            return Printed(pdf, _warning(set_))
        if job.what == "reference":
            story = reference.reference(set_)
        elif job.what == "sheets":
            own = [pc for pc in state.posse.values() if seat in (pc.id, DEALER)]
            if not state.in_session:  # the sheet is for the next one, when all is ready again
                own = [replace(pc, used=()) for pc in own]
            story = sheets.sheets([] if job.blank else own, set_)
        elif job.blank:
            story = ledger.blank_ledger(ledger_for(state, seat), set_)
        else:
            story = ledger.filled_ledger(ledger_for(state, seat), name, set_)
        if set_.missing:
            story.append(
                set_(f"{STAND_IN} stands for a character that the font lacks.", style=SMALL)
            )
        return Printed(document(story, job.paper, f"Texarkana {job.what}"), _warning(set_))


def _warning(set_: Typesetter) -> str:
    if not set_.missing:
        return ""
    shown = ", ".join(f"{letter} (U+{ord(letter):04X})" for letter in set_.missing[:20])
    more = f" and {len(set_.missing) - 20} more" if len(set_.missing) > 20 else ""
    return f"The font lacks {shown}{more}, so {STAND_IN} is printed in each place."
