"""X5: a list of the Characteristic and the Flaw on each card."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from texarkana.engine.model.cards import Card, read_card
from texarkana.engine.model.sheet import CardWords
from texarkana.engine.text import as_line, as_name
from texarkana.files.lists.cells import Cells, Listed, read_list
from texarkana.files.lists.layout import Layout

_LAYOUT = Layout(
    "cards",
    required=("card", "characteristic", "flaw"),
    optional=("characteristic_cue", "flaw_cue", "undoing", "temptation", "consequence"),
    loose_aliases={"card name": "card"},
)


@cache
def our_card_list() -> list[CardWords]:
    """We lack the book's list, so every word of this one is ours."""
    return read_card_list((files("texarkana.files") / "data" / "cards.csv").read_bytes()).items


def read_card_list(data: bytes) -> Listed[CardWords]:
    return read_list(data, _LAYOUT, _card_words)


def _card_words(cells: Cells, earlier: Sequence[CardWords]) -> CardWords:
    card = Card("")
    with cells.noting():
        card = read_card(cells.text("card"))
    if card and any(each.card == card for each in earlier):
        cells.errors.append(f"{card} is listed twice.")
    characteristic, flaw = (cells.text(what, required=True) for what in ("characteristic", "flaw"))
    return CardWords(
        card,
        characteristic and as_name(characteristic, "The Characteristic"),
        flaw and as_name(flaw, "The Flaw"),
        as_line(cells.text("characteristic_cue"), "The Characteristic's cue"),
        as_line(cells.text("flaw_cue"), "The Flaw's cue"),
        *(as_line(cells.text(what), f"The {what}") for what in _LAYOUT.optional[2:]),
    )
