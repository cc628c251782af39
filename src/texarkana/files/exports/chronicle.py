"""The chronicle, set as Markdown and as HTML."""

from collections.abc import Callable, Iterable
from html import escape

from texarkana.engine.text import stopped
from texarkana.files.exports.markup import quotation, with_only_emphasis_and_lists
from texarkana.views.prose import as_html, markdown, without_links
from texarkana.views.records.chronicle import Passage


def chronicle_markdown(passages: Iterable[Passage], name: str) -> str:
    parts = [f"# {markdown(name)}", *map(_as_markdown, passages)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _as_markdown(passage: Passage) -> str:
    kind, text, lead = passage
    lead = lead and f"**{markdown(_as_lead(lead))}** "
    match kind:
        case "chapter" | "scene":
            return f"{'##' if kind == 'chapter' else '###'} {markdown(text)}"
        case "line":
            return f"{lead}{markdown(text)}".strip()
        case "aside":
            return f"*{markdown(text)}*"
        case "quotation":
            return quotation(text).replace("> ", f"> {lead}", 1)
        case "prose":
            return with_only_emphasis_and_lists(without_links(text))
        case "picture" | "detail":
            return ""


def chronicle_html(
    passages: Iterable[Passage],
    pictures: Callable[[str], str],
    prose: Callable[[str], str] = as_html,
) -> str:
    """`pictures` gives the tag for a picture's name."""
    return "\n".join(_as_html(each, pictures, prose) for each in passages)


def _as_html(passage: Passage, pictures: Callable[[str], str], prose: Callable[[str], str]) -> str:
    kind, text, lead = passage
    words = f"{lead and f'<b>{escape(_as_lead(lead))}</b> '}{escape(text)}"
    match kind:
        case "chapter":
            return f"<h2>{words}</h2>"
        case "scene":
            return f"<h3>{words}</h3>"
        case "line" | "detail":
            return f"<p>{words}</p>"
        case "aside":
            return f"<p><i>{words}</i></p>"
        case "quotation":
            return f"<blockquote><p>{words}</p></blockquote>"
        case "prose":
            return prose(text)
        case "picture":
            return pictures(text)


def _as_lead(words: str) -> str:
    return words if words.endswith(":") else stopped(words)
