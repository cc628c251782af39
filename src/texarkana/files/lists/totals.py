"""Telling a row of totals or averages from an entry."""

import re
from collections.abc import Callable, Sequence
from statistics import fmean

from texarkana.files.lists.grids import Row

_GROUP = r"(?:the|all|party|posse|gang|group|team|grand|sub|n?pcs?|ratings?|difficulty|stats?)"
_SUMS = r"(?:sub)?totals?|totale|sums?|summe|gesamt|averages?|avg|median|maximum|minimum|σ|∑"
_SURE = re.compile(rf"(?:{_GROUP} )*(?:{_SUMS})(?: (?:of|for|per|{_GROUP}|{_SUMS}))*")
# Max can be a PC, so for these the numbers must agree.
_DOUBTFUL = re.compile(rf"(?:{_GROUP} ?)*(?:max|min|mean|count|highest|lowest|everyone|overall)?")
_WORD = re.compile(r"\(.*\)|([^\W\d_]+|∑)")
_NUMBER = re.compile(r"[-+−]?\d{1,9}(?:[.,]\d{1,20})?")
_WAYS: tuple[Callable[[list[float]], float], ...] = (sum, fmean, max, min, len)


def is_called_total(name: str) -> bool:
    return bool(_SURE.fullmatch(_words(name))) or _words(name).endswith((" total", " totals"))


def sums_up(name: str, row: Row, above: Sequence[Row]) -> bool:
    """`row` holds the cells other than the name."""
    is_doubtful = not name or bool(_words(name) and _DOUBTFUL.fullmatch(_words(name)))
    if not row:
        return False
    if is_doubtful and all(cell.text.startswith("=") for cell in row.values()):
        return True
    own = _numbers(row)
    earlier = [_numbers(each) for each in above]
    if len(own) < len(row) or len(earlier) < 2 or (name and own in earlier):
        return False
    columns = {n: [each[n] for each in earlier if n in each] or [0] for n in own}
    if is_doubtful:
        return any(all(abs(way(columns[n]) - own[n]) <= 0.5 for n in own) for way in _WAYS)
    # Whatever the row is called, several different sums do not come right by chance.
    return (
        len(own) > 3 and len(set(own.values())) > 2 and all(sum(columns[n]) == own[n] for n in own)
    )


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def _numbers(row: Row) -> dict[int, float]:
    return {
        column: float(cell.text.replace(",", ".").replace("−", "-"))
        for column, cell in row.items()
        if is_number(cell.text)
    }


def _words(name: str) -> str:
    return " ".join(filter(None, _WORD.findall(name[:60].lower())))
