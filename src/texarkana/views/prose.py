"""The Markdown that a Dealer writes, as HTML. Tags stay text, and a link gives only its words."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock

WIKI_LINK = re.compile(r"(!?)\[\[([^\[\]]+)\]\]")
_LINK = re.compile(r"(?<!\\)(!?)\[([^\[\]]*)\]\((?:[^()\n]|\([^()\n]*\))*+\)")
_TIMES = re.compile(r"(?<=[\w)])\*(?=\d)|(?<=\d)\*(?=[\w($])")
# Marks that count anywhere; those that count at the start of a line; and what becomes a link.
_MARKS = re.compile(r"[\\`*_\[\]<>#|~&$@]|^[-+=:]|:(?=//)|(?<=www)\.", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")
# The page has headings of its own, so one in the text is only bold. It forbids a cell's `style`.
_TAGS = {
    "heading_open": "<p><strong>",
    "heading_close": "</strong></p>\n",
    "softbreak": "<br>",
    "th_open": "<th>",
    "td_open": "<td>",
}


def linear_parser(*rules: str) -> MarkdownIt:
    """With these rules and quotations, at a cost that follows the length of the text."""
    parser = MarkdownIt("zero", {"breaks": True}).enable(["blockquote", *rules])
    parser.block.ruler.before("paragraph", "ends", _ends_here, {"alt": ["blockquote"]})
    return parser


def _ends_here(state: StateBlock, line: int, _end: int, is_asked: bool) -> bool:
    """Asked of each row of a table, and of a line with no > under a quotation."""
    if state.parentType == "table":
        # Short rows are padded, so a few lines could make a great many cells.
        return is_asked and len(state.tokens) > 2 * state.eMarks[line]
    # To let the quotation run on, the parser would search the same lines again and again.
    return is_asked


_MARKDOWN = linear_parser("emphasis", "escape", "heading", "list", "newline", "table")
for _name in _TAGS:
    _MARKDOWN.add_render_rule(_name, lambda _, tokens, index, *__: _TAGS[tokens[index].type])


def as_html(text: str) -> str:
    html: str = _MARKDOWN.render(_TIMES.sub(r"\\*", without_links(text)))
    return html


def without_links(text: str) -> str:
    """Where a link leads can be a secret. An embedded file leaves nothing."""
    return _LINK.sub(lambda link: "" if link[1] else link[2], WIKI_LINK.sub(wiki_words, text))


def wiki_words(link: re.Match[str]) -> str:
    is_embedded, (target, _, alias) = link[1], link[2].partition("|")
    return "" if is_embedded else alias or re.split("[/#]", target)[-1]


def markdown(text: object) -> str:
    """As one line of plain text."""
    escaped = _MARKS.sub(lambda mark: f"\\{mark[0]}", " ".join(str(text).split()))
    return _LIST_NUMBER.sub(r"\1\\\2", escaped)
