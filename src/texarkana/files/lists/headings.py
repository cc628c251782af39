"""Finding a list's headings: the separator, and the row or column, that give most known ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from texarkana.engine.errors import Malformed
from texarkana.engine.text import listed
from texarkana.files.lists.grids import Cell, Grid, Row, is_lone
from texarkana.files.lists.layout import Layout, bare, label


@dataclass(frozen=True)
class Headings:
    grid: Grid
    rows: range
    """One row, or two."""
    cells: Row
    fields: dict[int, str]
    """By column."""
    name_column: int | None
    is_guessed: bool = False
    """The names have no heading, as in a table whose corner is empty."""

    @property
    def known(self) -> int:
        return len(set(self.fields.values()))

    def lacks(self, layout: Layout) -> list[str]:
        found = set(self.fields.values())
        return [each for each in layout.required if each not in found]


def find_headings(grids: Sequence[Grid], layout: Layout) -> Headings:
    """`grids` are rival readings of one table."""
    found = [each for grid in grids for each in _candidates(grid, layout)]
    whole = [each for each in found if not each.lacks(layout)]
    partial = [each for each in found if each.lacks(layout)]
    best = max(whole, key=lambda each: _merit(each, layout), default=None)
    if best and not _is_a_title(best, partial):
        return _first_like(best, whole, layout)
    partial.sort(key=lambda each: (len(each.lacks(layout)), -each.known))
    for each in partial:
        if each.known == partial[0].known and (guessed := _with_names_guessed(each, layout)):
            return guessed
    troubled = [each.grid for each in partial[:1]] or grids
    if trouble := next((grid.trouble for grid in troubled if grid.trouble), None):
        raise Malformed(trouble)
    wanted = listed(map(label, layout.required))
    absent = listed(map(label, partial[0].lacks(layout) if partial else layout.required))
    nearest = f" {partial[0].grid.row_name(partial[0].rows[0])} comes nearest." if partial else ""
    raise Malformed(
        f"A row or a column of headings must have {wanted}; none has {absent}.{nearest}"
    )


def headings_in(grid: Grid, rows: range, cells: Row, layout: Layout) -> Headings:
    fields = layout.fields_in({column: cell.text for column, cell in cells.items()})
    names = [column for column, field in fields.items() if field == layout.name_field]
    name_column = max(
        names, key=lambda column: _plainness(cells[column].text, layout), default=None
    )
    return Headings(grid, rows, cells, fields, name_column)


def _candidates(upright: Grid, layout: Layout) -> Iterator[Headings]:
    titles = {number for number, row in upright.rows.items() if is_lone(row)}
    for grid in (upright, upright.turned()):
        above: Row = {}
        for number, row in grid.rows.items():
            # Read downward, a title would pass for a heading with no entries.
            cells = {n: cell for n, cell in row.items() if not (grid.is_turned and n in titles)}
            one = headings_in(grid, range(number, number + 1), cells, layout)
            if one.fields:
                yield one
            if one.fields and number - 1 in grid.rows and not is_lone(above):
                rows = range(number - 1, number + 1)
                two = headings_in(grid, rows, _stacked(above, cells, layout), layout)
                if two.known > one.known:
                    yield two
            above = cells


def _stacked(upper: Row, lower: Row, layout: Layout) -> Row:
    """Two rows of headings as one. The lower has the last word, unless the two make a heading."""
    both = {n: f"{upper[n].text[:50]} {cell.text[:50]}" for n, cell in lower.items() if n in upper}
    joined = {n: lower[n]._replace(text=both[n]) for n in layout.fields_in(both)}
    return dict(sorted((upper | lower | joined).items()))


def _merit(headings: Headings, layout: Layout) -> tuple[object, ...]:
    grid, number = headings.grid, headings.rows[-1]
    name = headings.cells[headings.name_column or 0].text
    return (
        # Under a real Name, a column of kinds such as NPC and Beast must not pass for headings.
        bare(name) == layout.name_field and not is_lone(headings.cells),
        headings.known,
        _plainness(name, layout),
        not grid.is_turned,
        grid.widths.get(number, len(set(headings.cells.values()))),
        -len(headings.rows),
    )


def _first_like(best: Headings, others: list[Headings], layout: Layout) -> Headings:
    """A list can gain a column further down, and it still begins at its first headings."""
    for each in others:
        is_above = each.grid is best.grid and each.rows[-1] < best.rows[0] - 1
        is_within = each.known > 1 and set(each.fields.values()) <= set(best.fields.values())
        if is_above and is_within and _merit(each, layout)[0] == _merit(best, layout)[0]:
            return each
    return best


def _plainness(heading: str, layout: Layout) -> tuple[bool, bool]:
    """'Name' is surely a heading. 'NPCs' may be a title, and 'NPC 2' may be an NPC."""
    return not any(map(str.isdigit, heading)), layout.name_field in bare(heading)


def _is_a_title(headings: Headings, others: list[Headings]) -> bool:
    """Such as 'NPCs', above the real headings, which have no Name."""
    width = len(set(headings.cells.values()))
    rivals = (each for each in others if width == 1 or each.grid is headings.grid)
    return headings.known == 1 and any(
        len(each.cells) > width and not each.grid.is_turned for each in rivals
    )


def _next_row(grid: Grid, number: int) -> int | None:
    return next((each for each in grid.rows if each > number), None)


def _with_names_guessed(headings: Headings, layout: Layout) -> Headings | None:
    if headings.lacks(layout) != [layout.name_field]:
        return None
    grid, first = headings.grid, min(headings.fields)
    below = grid.rows.get(_next_row(grid, headings.rows[-1]) or 0, {})
    unheaded = [
        column
        for column, cell in below.items()
        if column < first and bare(cell.text) and _is_a_corner(headings.cells.get(column))
    ]
    if len(unheaded) != 1:
        return None
    fields = headings.fields | {unheaded[0]: layout.name_field}
    return replace(headings, fields=fields, name_column=unheaded[0], is_guessed=True)


def _is_a_corner(cell: Cell | None) -> bool:
    return cell is None or bare(cell.text) in ("stat", "attribute", "resource")
