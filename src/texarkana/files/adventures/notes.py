"""Markdown notes as scenes. A box marked for reading aloud is public, as is a first plain quote."""

import re
from collections.abc import Iterator
from itertools import chain, count, pairwise
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, list_block

from texarkana.engine.checks.adventure import checked_part
from texarkana.engine.errors import Malformed, Refused
from texarkana.engine.model.limits import MAX_LINE, MAX_NAME, MAX_SCENES
from texarkana.engine.model.story import Adventure, Scene
from texarkana.engine.text import fold, tidy
from texarkana.files.adventures.read_aloud import (
    IS_READ_ALOUD,
    as_words,
    inside_a_box,
    label_in,
    quoted_lines,
    undoubted,
)
from texarkana.files.text import MAX_BYTES, TOO_LARGE, blaming, decode, read_bytes, unfenced
from texarkana.views.prose import linear_parser

MAX_LINES, MAX_HEADINGS = 20_000, 2000
_COMMENT = re.compile(r"%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL)
_LINE = re.compile(rf"((?:{_COMMENT.pattern}|[^\n])*+)\n?", re.DOTALL)
"""With the whole of any comment that begins on it."""
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n([\w -]+:.*?\n)(?:---|\.\.\.)[ \t]*$", re.S | re.M)
_OWN_TITLE = re.compile(r"^title:(.*)", re.MULTILINE | re.IGNORECASE)
_BOX_EDGE = re.compile(r"<(/?)(?:div|details|aside|section)\b|\{\{|(\}\})", re.IGNORECASE)
_ASIDE = re.compile(r"[(\[{（][^(\[{（）}\])]*[)\]}）]")


class PastedNotes(NamedTuple):
    scenes: tuple[Scene, ...]
    level: int
    """A heading of this level or above begins a scene."""
    levels: tuple[int, ...]
    """Those that could be chosen."""
    title: str = ""


class _Block(NamedTuple):
    """A heading, a paragraph, a quote or the like, with the blank lines after it."""

    source: str
    level: int = 0
    title: str = ""
    is_label: bool = False
    """It says that what follows is the Dealer's."""
    is_box: bool = False
    public: str = ""
    """What it could give the players."""
    rest: str = ""
    """What is left for the Dealer once `public` or `title` has been taken."""


def read_notes_file(path: Path) -> Adventure:
    with blaming(path):
        notes = read_scenes(read_bytes(path))
    return Adventure(title=notes.title or tidy(path.stem)[:MAX_NAME], scenes=notes.scenes)


def read_scenes(data: bytes, level: int | None = None) -> PastedNotes:
    if len(data) > MAX_BYTES:
        raise Malformed(TOO_LARGE)
    # After a #, the no-break space of a web page would spoil the heading.
    text, title = unfenced(decode(data)).replace("\xa0", " "), ""
    if text.count("\n") > MAX_LINES:
        raise Malformed(f"The notes have more than {MAX_LINES:,} lines; paste a part at a time.")
    if front := _FRONT_MATTER.match(text):
        named = _OWN_TITLE.search(front[1])
        title = _title(_plain(named[1].strip(" \"'"))) if named else ""
        text = text[front.end() :]
    blocks = list(_blocks(text))
    headings = [each for each in blocks if each.level]
    if not headings:
        raise Malformed("Begin each scene with a heading, such as: ## The landing")
    top, *others = headings
    has_title = top.level == 1 and bool(others) and all(each.level > 1 for each in others)
    if has_title:
        blocks[blocks.index(top)] = top._replace(is_label=False)  # as in "GM's notes"
    readings, refusals = dict[int, tuple[Scene, ...]](), dict[int, str]()
    for each in _likeliest_levels(blocks, has_title):
        try:
            readings[each] = _scenes(blocks, each, has_title)
        except Refused as refusal:
            refusals[each] = str(refusal)
    if level is None:
        level = next(iter(readings or refusals))
    if level not in readings:
        raise Malformed(refusals.get(level, f"The notes have no heading of level {level}."))
    title = title or (top.title if has_title else "")
    return PastedNotes(readings[level], level, tuple(sorted(readings)), title[:MAX_NAME])


def _likeliest_levels(blocks: list[_Block], has_title: bool) -> list[int]:
    """First the highest that has something to read aloud right under it."""
    reading, level, secret = set[int](), 0, _under_a_label(blocks)
    for number, block in enumerate(blocks):
        if block.level:
            # A heading such as "Read aloud" belongs to the one above it.
            level = block.level - bool(IS_READ_ALOUD.match(block.title))
        elif block.public and number not in secret:
            reading.add(level)
    levels = {block.level for block in blocks} - {0}
    return sorted(levels, key=lambda each: (has_title and each == 1, each not in reading, each))


def _scenes(blocks: list[_Block], level: int, has_title: bool) -> tuple[Scene, ...]:
    starts = [number for number, block in enumerate(blocks) if 0 < block.level <= level]
    preface = "".join(block.source for block in blocks[: starts[0]])
    scenes = [Scene("Before the first scene", notes=preface)] if preface.strip() else []
    secret = _under_a_label(blocks)
    above = ""
    for start, end in pairwise([*starts, len(blocks)]):
        heading = blocks[start]
        if start + 1 == end < len(blocks) and blocks[end].level > heading.level:
            # It only groups scenes, so the first of them keeps its words.
            above += "" if has_title and heading.level == 1 else heading.source
            continue
        text, notes = _sides(blocks, range(start + 1, end), secret)
        scenes.append(Scene(heading.title or "Untitled", text, above + heading.rest + notes))
        above = ""
    if len(scenes) > MAX_SCENES:
        raise Refused(f"There are {len(scenes)} scenes; the most is {MAX_SCENES}.")
    used = set[str]()
    return tuple(checked_part(Scene(_unused(s.title, used), s.text, s.notes)) for s in scenes)


def _under_a_label(blocks: list[_Block]) -> set[int]:
    """A heading labels all of its section, and a paragraph the next block."""
    found, section = set[int](), 0
    for number, block in enumerate(blocks):
        if block.level and (not section or block.level <= section):
            section = block.level if block.is_label else 0
        if section or (number and blocks[number - 1].is_label):
            found.add(number)
    return found


def _sides(blocks: list[_Block], numbers: range, secret: set[int]) -> tuple[str, str]:
    """What is for the players, and what is for the Dealer."""
    public, notes = list[str](), list[str]()
    for number in numbers:
        block = blocks[number]
        if block.public and number not in secret and (block.is_box or not public):
            public.append(block.public)
            notes.append(block.rest)
        else:
            notes.append(block.source)
    return "\n\n".join(public), "".join(notes)


def _unused(title: str, used: set[str]) -> str:
    numbered = chain([title[:MAX_NAME]], (f"{title[: MAX_NAME - 6]} ({n})" for n in count(2)))
    unused = next(each for each in numbered if fold(each) not in used)
    used.add(fold(unused))
    return unused


def _box(state: StateBlock, start: int, _end: int, is_asked: bool) -> bool:
    """A rule for `<div>` and `{{`. CommonMark would end one at its first blank line."""
    if state.level or start not in state.env["boxes"]:
        return False
    if not is_asked:
        state.line = state.env["boxes"][start]
        state.push("box", "", 0).map = [start, state.line]
    return True


def _box_ends(lines: list[str]) -> dict[int, int]:
    """By first line. One that is never closed runs to the next heading."""
    ends, opened = dict[int, int](), list[int]()
    for number, line in enumerate(lines):
        for edge in _BOX_EDGE.finditer(line):
            if not (edge[1] or edge[2]):
                opened.append(number)
            elif opened:
                ends[opened.pop()] = number + 1
    unclosed, heading = set(opened), len(lines)
    for number in reversed(range(len(lines))):
        if number in unclosed:
            ends[number] = heading
        elif lines[number].startswith("#"):
            heading = number
    return {start: end for start, end in ends.items() if _BOX_EDGE.match(lines[start].lstrip())}


def _shallow_list(state: StateBlock, start: int, end: int, is_asked: bool) -> bool:
    """Nothing in a list is public, so how it nests is not worth the time."""
    return state.level < 2 and list_block(state, start, end, is_asked)


_BLOCKS = linear_parser("code", "fence", "heading", "hr", "lheading", "list").disable("inline")
_BLOCKS.block.ruler.before("heading", "box", _box, {"alt": ["paragraph"]})
_BLOCKS.block.ruler.at("list", _shallow_list, {"alt": ["paragraph"]})
_BLOCKS.options["maxNesting"] = 4
_INLINE = MarkdownIt("zero").enable(["emphasis", "escape", "backticks"])


def _blocks(text: str) -> Iterator[_Block]:
    lines = _LINE.findall(text)
    seen = [_COMMENT.sub("", line) for line in lines]
    tokens = _BLOCKS.parse("\n".join(seen) + "\n", {"boxes": _box_ends(seen)})
    tops = [n for n, token in enumerate(tokens) if token.level == 0 and token.map]
    starts = [span[0] for n in tops if (span := tokens[n].map)]
    if sum(tokens[n].type == "heading_open" for n in tops) > MAX_HEADINGS:
        raise Malformed(f"There are too many headings; the most is {MAX_HEADINGS:,}.")
    has_hashes = any(tokens[n].markup == "##" for n in tops)
    if not tops or starts[0]:
        yield _Block("\n".join(lines[: starts[0] if tops else None]) + "\n")
    follows_a_quote = False
    for (first, last), (start, after) in zip(
        pairwise([*tops, len(tokens)]), pairwise([*starts, len(lines)]), strict=True
    ):
        token = tokens[first]
        end = token.map[1] if token.map else after
        block = _Block("\n".join(lines[start:after]) + "\n")
        is_set_apart = not start or not lines[start - 1].strip()
        # A > that was dropped must not make a new quote of the rest of a secret one.
        follows_a_quote &= not is_set_apart
        if token.type == "heading_open":
            words = tokens[first + 1].content
            # A line of dashes right under a sentence is more often meant as a rule.
            is_rule = token.markup == "-" and (has_hashes or words.endswith("."))
            if token.markup[0] == "#" or (is_set_apart and end - start == 2 and not is_rule):
                block, follows_a_quote = _heading(block, int(token.tag[1]), words), False
        elif token.type == "box" or (token.type == "blockquote_open" and not follows_a_quote):
            has_heading = any(each.type == "heading_open" for each in tokens[first:last])
            inside = inside_a_box(seen[start:end])
            block = block._replace(is_box=inside is not None)
            if inside is None and token.type != "box" and not has_heading:
                inside = quoted_lines(seen[start:end])
            block = _with_public(block, undoubted(inside or []), lines[start:after])
        elif token.type == "paragraph_open":
            block = block._replace(is_label=_introduces_a_secret(seen[end - 1]))
        follows_a_quote |= token.type == "blockquote_open"
        yield block


def _introduces_a_secret(line: str) -> bool:
    """As "GM only:" does, but not "GM, read this aloud:" or a whole note."""
    is_unfinished = line.rstrip("*_ ").endswith(":") or len(line.split()) < 4
    return is_unfinished and bool(label_in(line)) and "aloud" not in line.lower()


def _with_public(block: _Block, public: list[str], lines: list[str]) -> _Block:
    asides = [found for line in lines[: len(public)] for found in _COMMENT.findall(line)]
    if block.is_box and public and not public[0] and lines[0].lstrip().startswith(">"):
        asides.insert(0, lines[0].partition("]")[2].lstrip("+- "))  # the callout's title
    rest = "\n\n".join(filter(None, [*asides, "\n".join(lines[len(public) :]).strip("\n")]))
    return block._replace(public=as_words("\n".join(public)), rest=rest and f"\n{rest}\n\n")


def _heading(block: _Block, level: int, words: str) -> _Block:
    plain = _plain(words)
    title = _title(plain)
    is_whole = title[:MAX_NAME] == plain and not _COMMENT.search(block.source)
    return block._replace(
        level=level,
        title=title,
        is_label=title in ("", plain) and bool(label_in(plain)),
        rest="" if is_whole else block.source,
    )


def _title(words: str) -> str:
    """Without an aside in brackets or after a label, since a title is public."""
    title, found = words, 1
    while found:
        title, found = _ASIDE.subn("", title)
    title = re.split(r"[(\[{（]", title)[0]
    if label := label_in(title):
        title = title[: label.start()] if label.start() or ":" in title else title
    return tidy(title).strip(" -–—:,")


def _plain(words: str) -> str:
    [inline] = _INLINE.parseInline(as_words(words[:MAX_LINE]))
    return tidy("".join(token.content for token in inline.children or ()))
