"""An item's fields in words, so that the user can check how a file was understood."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.structs import asdict

from texarkana.engine.model.sheet import Trait, Weapon
from texarkana.engine.text import signed
from texarkana.files.lists.layout import Layout, label


def fields_shown(item: Struct, given: Collection[str], layout: Layout) -> list[tuple[str, str]]:
    """Taken from the finished item, so a new field needs nothing here."""
    values = asdict(item)
    ratings = values.pop("ratings", {})
    values = {field: value for field, value in values.items() if field in given} | ratings
    texts = ((field, in_words(values.get(field))) for field in layout.required + layout.optional)
    return [(label(field), text) for field, text in texts if text]


def in_words(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case tuple():
            # The quotes tell one name with a comma from two names.
            return ", ".join(
                f"“{each}”" if isinstance(each, str) and "," in each else in_words(each)
                for each in value
            )
        case dict():
            return "\n".join(f"{key}: {in_words(each)}" for key, each in value.items())
        case Weapon():
            return f"{value.name} ({value.kind} {value.damage})"
        case Trait():
            return _trait(value)
    return str(value)


def _trait(trait: Trait) -> str:
    details = {
        trait.text.removesuffix("."): trait.text,
        f"{trait.trump} are trumps": trait.trump,
        signed(trait.modifier): trait.modifier,
        "no bust": trait.no_bust,
        "burns a card": trait.burns,
    }
    said = "; ".join(words for words, applies in details.items() if applies)
    return f"{trait.name} ({said})" if said else trait.name
