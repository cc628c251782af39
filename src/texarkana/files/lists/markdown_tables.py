"""A grid for each table in a Markdown note, with the text of its cells and none of the markup."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from texarkana.engine.errors import Malformed
from texarkana.files.lists.grids import MAX_CELL_LENGTH, MAX_CELLS, TOO_MANY_CELLS, Grid, excerpt
from texarkana.views.prose import WIKI_LINK, wiki_words

MAX_LINES, MAX_MARKS = 5000, 20_000
# Nothing is rendered. HTML is on only so that its tags can be told from text.
_RULES = ["table", "fence", "heading", "hr", "html_block", "html_inline"]
_RULES += ["emphasis", "strikethrough", "backticks", "link", "image", "escape", "entity"]
_MARKDOWN = MarkdownIt("zero", {"html": True}).enable(_RULES)
_BLOCKS = MarkdownIt("zero", {"html": True}).enable(_RULES).disable("inline")

_MARK = re.compile(r"[*_~`\[\]<\\&]")
_BAR = re.compile(r"(?<!\\)\|")
_BREAK = re.compile(r"</?(br|li|p|div)\b", re.IGNORECASE)
# These two are Obsidian's own.
_HIGHLIGHT = re.compile(r"==([^=]+)==")
_ASIDE = re.compile(r"%%[^%]*%%|\[\^\w+\]")


def markdown_grids(text: str) -> list[Grid]:
    # A table can stand in a callout. The parser's own rule for those is not linear.
    lines = [line.lstrip("> \t") for line in text.split("\n")]
    rules = [line for line in lines if "|" in line and "-" in line and not line.strip("|-: \t")]
    if not rules:
        return []
    filled = sum(1 for line in lines if line.strip())
    if filled > MAX_LINES:
        raise Malformed(f"The note has more than {MAX_LINES:,} lines; copy the table out of it.")
    # The parser pads every short row to its table's width.
    if filled * max(line.count("|") for line in rules) > MAX_CELLS:
        raise Malformed(TOO_MANY_CELLS)
    tables = list(_tables(_BLOCKS.parse("\n".join(lines))))
    cells = (cell for table in tables for row in table.values() for cell in row)
    if sum(len(_MARK.findall(cell)) for cell in cells) > MAX_MARKS:
        raise Malformed(f"The tables have more than {MAX_MARKS:,} marks such as * and [.")
    return [_grid(table, lines, is_one_of_many=len(tables) > 1) for table in tables]


def _tables(tokens: list[Token]) -> Iterator[dict[int, list[str]]]:
    """The cells of each, by line number."""
    table: dict[int, list[str]] | None = None
    for token in tokens:
        if token.type == "table_open":
            table = {}
        elif table is not None and token.type == "inline" and token.map:
            table.setdefault(token.map[0] + 1, []).append(token.content)
        elif table is not None and token.type == "table_close":
            yield table
            table = None


def _grid(table: dict[int, list[str]], lines: list[str], *, is_one_of_many: bool) -> Grid:
    grid = Grid(f"the table at line {min(table)}" if is_one_of_many else "")
    for number, cells in table.items():
        line = lines[number - 1].strip()
        if "|" not in line:
            grid.notes.append(f"Line {number} ({excerpt(line)}) was left out: it is not a row.")
            continue
        # The parser drops such cells without a word.
        if "".join(_BAR.split(line.removeprefix("|"))[len(cells) :]).strip():
            grid.trouble = rf"Row {number} has more cells than headings; write \| for a | in text."
        if line.count("~~") > 1:
            grid.notes.append(f"Row {number} has struck-out text, which was read like the rest.")
        grid.add_row(number, enumerate(map(_plain, cells), 1))
    return grid


def _plain(cell: str) -> str:
    if len(cell) > MAX_CELL_LENGTH:  # It is refused later, if it is wanted.
        return cell
    text = _HIGHLIGHT.sub(r"\1", _ASIDE.sub("", WIKI_LINK.sub(wiki_words, cell)))
    if not _MARK.search(text):
        return text
    return "".join(map(_text_of, _MARKDOWN.parseInline(text)[0].children or []))


def _text_of(token: Token) -> str:
    if token.type == "html_inline":
        return "\n" if _BREAK.match(token.content) else ""
    return token.content if token.type in ("text", "code_inline") else ""
