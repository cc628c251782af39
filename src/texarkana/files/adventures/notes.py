"""Markdown notes as scenes, one to a heading. Only a line that is plainly quoted is public."""

import re
from collections.abc import Iterable
from itertools import chain, count, groupby, pairwise

from markdown_it import MarkdownIt

from texarkana.engine.checks.adventure import checked_scene
from texarkana.engine.errors import Malformed
from texarkana.engine.model.limits import MAX_NAME, MAX_SCENES
from texarkana.engine.model.story import Scene
from texarkana.engine.text import fold, tidy
from texarkana.files.text import blaming, decode

_BLOCKS = MarkdownIt("zero").enable(["heading", "fence"]).disable("inline")
_INLINE = MarkdownIt("zero").enable(["emphasis", "escape", "backticks", "link"])
_QUOTED = re.compile(r" {0,3}>(?: ?>)* ?")
# Obsidian's callouts and two kinds of comment: all are asides to the Dealer.
_ASIDE = re.compile(r"\[![\w-]|%%|<!--")
_COMMENT = re.compile(r"%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL)
_LONGEST_HEADING = 1000


def read_scenes(data: bytes, taken: Iterable[str]) -> tuple[Scene, ...]:
    """A title that is already `taken` gets a number, so pasting never replaces a scene."""
    text = decode(data)
    lines, tokens = text.split("\n"), _BLOCKS.parse(text)
    hidden = _commented_lines(text)
    for token in tokens:
        hidden.update(range(*token.map) if token.type == "fence" and token.map else ())
    headings = {
        token.map[0]: inline.content
        for token, inline in pairwise(tokens)
        if token.type == "heading_open" and token.map and token.map[0] not in hidden
    }
    if not headings:
        raise Malformed("Begin each scene with a heading, such as: ## The landing")
    if "".join(lines[: min(headings)]).strip():
        headings[-1] = "Before the first heading"
    if len(headings) > MAX_SCENES:
        raise Malformed(f"There are {len(headings)} headings; the most is {MAX_SCENES}.")
    scenes, used = [], set(map(fold, taken))
    for start, end in pairwise([*sorted(headings), len(lines)]):
        heading = headings[start][:_LONGEST_HEADING]
        uncommented = _COMMENT.sub("", heading)
        plain = tidy(_plain(uncommented))
        title = _unused(plain or "Untitled", used)
        quoted, notes = _sides(lines, range(start + 1, end), hidden)
        if uncommented != heading or not title.startswith(plain):  # so that no word is lost
            notes = f"{headings[start]}\n\n{notes}"
        with blaming(f"Line {max(start, 0) + 1}"):
            scenes.append(checked_scene(Scene(title, quoted, notes)))
    return tuple(scenes)


def _commented_lines(text: str) -> set[int]:
    hidden, line, place = set[int](), 0, 0
    for comment in _COMMENT.finditer(text):
        line += text.count("\n", place, comment.start())
        hidden.update(range(line + 1, line + comment[0].count("\n") + 1))
        place = comment.start()
    return hidden


def _plain(heading: str) -> str:
    [inline] = _INLINE.parseInline(heading)
    return "".join(token.content for token in inline.children or ())


def _unused(title: str, used: set[str]) -> str:
    numbered = chain([title[:MAX_NAME]], (f"{title[: MAX_NAME - 6]} ({n})" for n in count(2)))
    unused = next(each for each in numbered if fold(each) not in used)
    used.add(fold(unused))
    return unused


def _sides(lines: list[str], numbers: range, hidden: set[int]) -> tuple[str, str]:
    """What is for the players, and what is for the Dealer."""
    public, secret = list[str](), list[str]()
    for quoted, run in groupby(
        numbers, lambda n: n not in hidden and bool(_QUOTED.match(lines[n]))
    ):
        text = "\n".join(_QUOTED.sub("", lines[n], 1) if quoted else lines[n] for n in run)
        (public if quoted and not _ASIDE.search(text) else secret).append(text.strip("\n"))
    return "\n\n".join(public), "\n\n".join(filter(None, secret))
