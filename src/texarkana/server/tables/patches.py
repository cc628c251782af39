"""The difference between two frames. The page's `net/patch.ts` is the one place that applies it.

A patch takes one of three forms:

    [value]                 this value, in place of the old one
    [start, count, items]   `count` of the old list's items from `start` on, and then these
    {key: patch}            the old object or list, with these fields or places patched
"""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec.structs import astuple

from texarkana.server.tables.messages import Frame, Room
from texarkana.views.shapes import CardplayView, GameFrame, LogPage, PcView, RoundRow, RoundView

Patch = list[Any] | dict[str, Any]

_LARGE = {Frame, GameFrame, Room, LogPage, PcView, CardplayView, RoundView, RoundRow}
"""Anything else is quicker to send whole. None of these leaves a field out at its default."""
_NESTED = {*_LARGE, list, tuple}


def difference(old: Any, new: Any) -> Patch:
    """Of two values that are not equal."""
    kind = type(new)
    if kind in _LARGE and type(old) is kind:
        return _by_key(kind.__struct_fields__, astuple(old), astuple(new))
    if old and new and (kind is list or kind is tuple):
        if type(new[0]) in _LARGE and len(old) == len(new):
            return _by_key(map(str, range(len(new))), old, new)
        if new[0] in old:
            start = old.index(new[0])
            count = len(old) - start
            if old[start:] == new[:count]:  # as when the log goes on
                return [start, count, new[count:]]
    return [new]


def _by_key(keys: Iterable[str], old: Sequence[Any], new: Sequence[Any]) -> Patch:
    patch = {}
    for key, was, now in zip(keys, old, new):  # noqa: B905 - their lengths are known to match
        if was is not now and was != now:
            patch[key] = difference(was, now) if type(now) in _NESTED else [now]
    return patch
