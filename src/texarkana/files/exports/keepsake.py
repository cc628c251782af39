"""One HTML file of a player's sheet and the story so far. It needs no server and no network."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from html import escape

from texarkana.engine.model.pc import COUNTS, PC
from texarkana.files.exports.chronicle import chronicle_html
from texarkana.files.lists.preview import in_words
from texarkana.views.records.chronicle import Passage

_STYLE = """
body { max-width: 40rem; margin: auto; padding: 1rem; background: #f3e8cf; color: #261a10;
  font: 1.1rem/1.45 Georgia, serif; overflow-wrap: anywhere }
p, li, dd, h1, h2, h3 { unicode-bidi: plaintext }
h2 { margin-top: 2rem; border-bottom: 3px double; color: #8e2318 }
dt { margin-top: .5rem; font-weight: bold }
dd, blockquote p { white-space: pre-line }
blockquote { margin-inline: 0; padding-inline-start: 1rem; border-inline-start: 3px solid #bda77f }
img { max-width: 100% }
table { border-collapse: collapse }
th, td { padding: .2rem .4rem; border: 1px solid #bda77f }
"""


def keepsake(
    name: str, pc: PC | None, passages: Iterable[Passage], picture: Callable[[str], bytes | None]
) -> str:
    places: dict[str, str] = {}

    def tag(file: str) -> str:
        """A picture is written once, however many scenes use it."""
        if file in places:
            return f'<p><a href="#{places[file]}">See the picture above</a></p>'
        if not (data := picture(file)):
            return ""
        places[file] = f"picture-{len(places) + 1}"
        source = f"data:image/webp;base64,{b64encode(data).decode()}"
        return f'<img alt="" src="{source}" id="{places[file]}">'

    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(name)}</title>\n<style>{_STYLE}</style>\n<h1>{escape(name)}</h1>\n"
        f"{_sheet(pc) if pc else ''}\n{chronicle_html(passages, tag)}\n</html>\n"
    )


def _sheet(pc: PC) -> str:
    sheet = pc.sheet

    def cued(names: tuple[str, ...]) -> list[str]:
        marked = ((name + " (overcome)" * (name in pc.overcome), name) for name in names)
        return [": ".join(filter(None, (shown, sheet.cues.get(name)))) for shown, name in marked]

    rows = {
        "Now": [", ".join([*(f"{w.title()} {getattr(pc, w)}" for w in COUNTS), *pc.statuses])],
        "Motivation": [sheet.motivation],
        "Background": [sheet.background],
        "Characteristics": cued(sheet.characteristics),
        "Flaws": cued(sheet.flaws),
        "Invocations": cued(sheet.invocations),
        "Traits": map(in_words, sheet.traits),
        "Weapons": map(in_words, sheet.weapons),
        "Equipment": [sheet.equipment],
        "Contact": [
            f"{sheet.contact} ({sheet.contact_rating})" if sheet.contact_rating else sheet.contact
        ],
        "Ratings": [", ".join(f"{suit} {rating}" for suit, rating in sheet.ratings.items())],
    }
    filled = {label: [escape(each) for each in texts if each] for label, texts in rows.items()}
    terms = (f"<dt>{label}<dd>{'<dd>'.join(texts)}" for label, texts in filled.items() if texts)
    return f"<h2>{escape(sheet.worn_name)}</h2>\n<dl>{''.join(terms)}</dl>"
