"""Which words of pasted notes are plainly for the players. Anything doubtful is the Dealer's."""

import html
import re

from texarkana.views.prose import without_links

_BOX_NAME = r"(?:read[-_ ]?aloud|boxed|description|descriptive)"
IS_READ_ALOUD = re.compile(rf"\W*{_BOX_NAME}", re.IGNORECASE)
_CALLOUT = re.compile(rf"\[!(?:{_BOX_NAME}[^\]]*\]|\w+\][-+]? *read.?aloud\W*$)[-+]?", re.I)
_DIV = re.compile(rf"""<div\b[^<>]*?\b(?:class|id) *= *(?:["'](?:[\w-]+ +)*)?{_BOX_NAME}""", re.I)
_BRACES = re.compile(rf"\{{\{{(?:[^\s,]+,)*{_BOX_NAME}\S*", re.IGNORECASE)

# A western has dealers and secrets of its own, so those words count only where they label.
_LABEL = re.compile(
    r"""\b(?:[GD]M|(?:game|dungeon).?master)s?\b
    | (?:^|(?<=[.!?"”] [ ])|(?<=[-–—(\[*>]))[^\w\n]{0,9}
      (?:(?:(?:only|notes?)[ ])?(?:for|to)[ ](?:the[ ])?|the[ ](?=\w+:))?
      (?:dealer|keeper|secret|spoiler)(?:['’]?s)?
      (?:(?:[ ][\w'’]+){0,3}[ *]{0,3}(?:[:–—\])]|[ ]-[ ])
        |(?:[ ](?:only|notes?|eyes[ ]only))?(?:[.*]|[ ]*$))""",
    re.IGNORECASE | re.VERBOSE,
)
_HIDING = re.compile(r"secret|hidden|spoiler|private|dealer|display|\b[gd]m", re.IGNORECASE)
# A quotation, callout, box or spoiler inside another, and a footnote.
_NESTED = re.compile(
    r"^\s*(?:>|!(?!\[))|\[!|</?(?:div|details|aside|section)|\{\{|\|\||\^\[|^\[.*\]:", re.I
)
_TAG = re.compile(r"</?([a-z]\w*)\b[^<>]*+>", re.IGNORECASE)
_AS_MARKDOWN = {"p": "\n\n", "br": "\n", "b": "**", "strong": "**", "i": "*", "em": "*"}
_AS_MARKDOWN |= dict.fromkeys(("li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"), "\n\n")


def label_in(line: str) -> re.Match[str] | None:
    """Such as "GM note:"."""
    return _LABEL.search(line.replace("_", "*"))


def quoted_lines(lines: list[str]) -> list[str]:
    return [line.lstrip()[1:].removeprefix(" ") for line in lines]


def inside_a_box(lines: list[str]) -> list[str] | None:
    """Line for line, if these are a box that is marked for reading aloud."""
    first, last = lines[0].strip(), lines[-1].rstrip()
    if first.startswith(">"):
        title, *body = quoted_lines(lines)
        if not (mark := _CALLOUT.match(title.strip())) or label_in(title):
            return None
        # A callout's title is often a cue, such as "If they force the lock".
        opener, inside = mark[0], ["" if body else title.strip()[mark.end() :], *body]
    elif _DIV.match(first) and last.lower().endswith("</div>"):
        opener, _, rest = "\n".join(lines).rstrip()[: -len("</div>")].partition(">")
        inside = [""] * opener.count("\n") + [line.strip() for line in rest.split("\n")]
    elif (mark := _BRACES.match(first)) and last.endswith("}}"):
        opener, inside = mark[0], "\n".join(lines).strip()[mark.end() : -2].split("\n")
    else:
        return None
    return None if _HIDING.search(opener) else inside


def undoubted(lines: list[str]) -> list[str]:
    """All that follows a label may belong to it, so these stop at the first doubt."""
    for number, line in enumerate(lines):
        hides = any(_HIDING.search(tag[0]) for tag in _TAG.finditer(line))
        words = as_words(line)
        if hides or _NESTED.search(line) or any(map(label_in, words.split("\n"))):
            return lines[:number]
    return lines


def as_words(text: str) -> str:
    """Markdown with no tags and no links."""
    untagged = _TAG.sub(lambda tag: _AS_MARKDOWN.get(tag[1].lower(), ""), without_links(text))
    return re.sub(r"\n\s*\n", "\n\n", html.unescape(untagged)).strip()
