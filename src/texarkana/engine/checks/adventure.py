"""Checks a part of an adventure, by the types in `model/written.py`. A refusal names the key."""

from functools import cache, partial, reduce
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from msgspec import Struct
from msgspec.structs import asdict, replace

from texarkana.engine.errors import Refused
from texarkana.engine.model.limits import MAX_NAME
from texarkana.engine.model.story import AnyPart, Cover, Force, Handout, Scene, title_of
from texarkana.engine.text import few, tidy

_NOUNS: dict[object, str] = {Scene: "scene", Handout: "handout", Force: "Force", Cover: "adventure"}
_types_of = cache(partial(get_type_hints, include_extras=True))


def checked_part(part: AnyPart) -> AnyPart:
    called = tidy(title_of(part)[:MAX_NAME])
    tidied: AnyPart = _checked(part, None, f"The {_NOUNS.get(type(part), 'NPC')} {called}".strip())
    return tidied


def _checked(value: Any, kind: Any, place: str) -> Any:
    if value is None:
        return None
    if get_origin(kind) in (Union, UnionType):  # with None
        return _checked(value, get_args(kind)[0], place)
    if get_origin(kind) is Annotated:
        inner, *checks = get_args(kind)
        return reduce(lambda it, check: check(it, place), checks, _checked(value, inner, place))
    if isinstance(value, Struct):
        fields, types = asdict(value).items(), _types_of(type(value))
        return replace(value, **{k: _checked(e, types[k], f"{place}: '{k}'") for k, e in fields})
    if isinstance(value, tuple):
        numbered = enumerate(few(value, place), 1)
        return tuple(_checked(each, get_args(kind)[0], f"{place} #{n}") for n, each in numbered)
    if isinstance(value, dict):
        keys, values = get_args(kind)
        table = {}
        for key, each in few(value, place).items():
            if (name := _checked(key, keys, f"{place}: a name")) in table:
                raise Refused(f"{place} lists '{name}' twice.")
            table[name] = _checked(each, values, f"{place}: {name}")
        return table
    return value
