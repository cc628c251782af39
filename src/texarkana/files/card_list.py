"""X5: a list of the Characteristic and Flaw on each card, as a spreadsheet saves it."""

import csv
import io
from functools import cache
from importlib.resources import files

from texarkana.engine.cards import read_card
from texarkana.engine.errors import Malformed
from texarkana.engine.sheet import CardWords
from texarkana.engine.text import as_line, as_name, fold, listed
from texarkana.files.text import blaming, decode

_NEEDED = ("card", "characteristic", "flaw")


def our_card_list_file() -> bytes:
    """We lack the book's list, so every word of this one is ours."""
    return (files(__package__) / "data" / "cards.csv").read_bytes()


@cache
def our_card_list() -> tuple[CardWords, ...]:
    return read_card_list(our_card_list_file())


def read_card_list(data: bytes) -> tuple[CardWords, ...]:
    words: dict[str, CardWords] = {}
    for number, row in _rows(decode(data)):
        with blaming(f"Row {number}"):
            each = _card_words(row)
            if each.card in words:
                raise Malformed(f"{each.card} is listed twice.")
            words[each.card] = each
    if not words:
        raise Malformed("The file lists no cards.")
    return tuple(words.values())


def _card_words(row: dict[str, str]) -> CardWords:
    try:
        card = read_card(row.get("card", ""))
    except ValueError as error:
        raise Malformed(f"{error}.") from None
    return CardWords(
        card,
        as_name(row.get("characteristic", ""), "The Characteristic"),
        as_name(row.get("flaw", ""), "The Flaw"),
        as_line(row.get("characteristic cue", ""), "The Characteristic's cue"),
        as_line(row.get("flaw cue", ""), "The Flaw's cue"),
    )


def _rows(text: str) -> list[tuple[int, dict[str, str]]]:
    """The rows under the header, found by trying each separator. Titles and blanks are skipped."""
    for separator in ",;\t|":
        try:
            rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True))
        except csv.Error:
            continue
        for index, row in enumerate(rows):
            header = [fold(cell.replace("_", " ")).removesuffix("s") for cell in row]
            if set(_NEEDED) <= set(header):
                return _under(header, rows, index + 1)
    raise Malformed(f"No row has the headings {listed(_NEEDED)}.")


def _under(
    header: list[str], rows: list[list[str]], first: int
) -> list[tuple[int, dict[str, str]]]:
    found = []
    for number, row in enumerate(rows[first:], first + 1):
        if any(cell.strip() for cell in row[len(header) :]):
            raise Malformed(f"Row {number} has more cells than headings; put its text in quotes.")
        if any(cell.strip() for cell in row):
            found.append((number, dict(zip(header, row, strict=False))))
    return found
