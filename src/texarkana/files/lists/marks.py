"""What people and spreadsheets put in a cell besides its words: ticks, bullets and errors."""

import re
import unicodedata

_BOXES = "☐☑☒□■▢◻◼⬜⬛✓✔✅✗✘✕✖❌❎×√○●◯🗸🗹🔲🔳🔘⚪⚫"
_BULLETS = "•‣⁃∙·◦▪▫▸►▶◆◇❖★☆→⇒➔➜➢➤➡♦⭐🔸🔹🔶🔷\uf0a7\uf0b7"
_BOX = rf"(?:[{_BOXES}][\ufe0e\ufe0f]?|\[ ?[xX✓]? ?\]|\([ xX✓]\))"
# A spreadsheet exports its tick boxes in capitals, in the user's language.
_TICK = re.compile(rf"(?:{_BOX} ?)+|TRUE|FALSE|WAHR|FALSCH|VRAI|FAUX|VERDADERO|FALSO")
_TYPED_TICKS = ("true", "false", "yes", "no", "y", "n", "x", "o", "0", "1", "0.0", "1.0")
_TICKED = re.compile(r"[☑☒■◼⬛✓✔✅√●🗸🗹xX]|TRUE|WAHR|VRAI|VERDADERO")
_UNTICKED = re.compile(r"[☐□▢◻⬜○◯]|\[ ?\]|\( \)|FALS|FAUX")
_NOTHING = ("", "-", "--", "–", "—", "n/a", "none")

_LEADING = re.compile(
    rf"(?:(?:{_BOX}|[{_BULLETS}]\ufe0f?|[-–—](?![\d-])|(?:[*+>]|\(?\d\d?[.)]|[a-z]\))(?=\s))\s*)+"
)
_TRAILING = re.compile(rf"{_BOX}$")
_BETWEEN = re.compile(rf"[,;•]|\s(?=[{_BULLETS}{_BOXES.replace('×', '')}]\s?\w)")
_BRACKET_OR_BETWEEN = re.compile(rf"[(\[{{“)\]}}”]|{_BETWEEN.pattern}")
_PRINTED_LIST = re.compile(r"""\[(['"].*['"])\]""")
_ERROR = re.compile(
    r"#[¡¿]?[^\W\d][\w/]{1,15}[!?]|#N/?[ABDV]|#{3,}|Err:\d{3}|=[\w($'].*", re.DOTALL
)


def is_tick(text: str) -> bool:
    return len(text) < 50 and bool(_TICK.fullmatch(text))


def may_be_tick(text: str) -> bool:
    """In a list, any symbol that stands alone is taken for one."""
    is_a_symbol = 0 < len(text) < 3 and unicodedata.category(text[0]) == "So"
    return is_a_symbol or is_tick(text) or (len(text) < 50 and text.lower() in _TYPED_TICKS)


def yes_or_no(text: str) -> str:
    """A tick in words. A cross can mean either, and so is left as it is."""
    if not is_tick(text):
        return text
    return "no" if _UNTICKED.match(text) else "yes" if _TICKED.search(text) else text


def is_nothing(text: str) -> bool:
    return text.strip().lower() in _NOTHING


def is_error(text: str) -> bool:
    """Such as #N/A or #REF!, or a formula in place of its result."""
    return bool(_ERROR.fullmatch(text)) and (text.isupper() or text[:1] != "#" or "##" in text)


def unbulleted(text: str) -> str:
    bullet = _LEADING.match(text := text.strip())
    return text[bullet.end() :] if bullet else text


def as_item(text: str) -> str:
    return _TRAILING.sub("", unbulleted(text)).strip()


def split_list(text: str) -> list[str]:
    if printed := _PRINTED_LIST.fullmatch(text):
        return [item.strip().strip("'\"") for item in _split_line(printed[1])]
    lines = text.strip().splitlines()
    items = []
    for line in lines:
        # Where each line has its bullet, a comma is only a comma.
        is_one_item = len(lines) > 1 and _LEADING.match(line.strip())
        first, *rest = [line] if is_one_item else _split_line(line)
        items += [first, *(each.strip().removeprefix("and ") for each in rest)]
    return [as_item(item) for item in items]


def _split_line(line: str) -> list[str]:
    """At commas, semicolons and bullets, but not inside brackets."""
    items, start, depth = [], 0, 0
    for mark in _BRACKET_OR_BETWEEN.finditer(line):
        if mark[0] in "([{“":
            depth += 1
        elif mark[0] in ")]}”":
            depth = max(0, depth - 1)
        elif not depth:
            items.append(line[start : mark.start()])
            start = mark.end()
    # A bracket that is never closed must not swallow the rest.
    return items + (_BETWEEN.split(line[start:]) if depth else [line[start:]])
