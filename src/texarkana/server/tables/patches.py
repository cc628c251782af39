"""The difference between two frames. The page's `net/patch.ts` is the one place that applies it.

A patch takes one of three forms:

    [value]                 this value, in place of the old one
    [start, count, items]   `count` of the old list's items from `start` on, and then these
    {key: patch}            the old object or list, with these fields or places patched
"""

from collections.abc import Iterable, Sequence
from itertools import compress
from operator import ne
from typing import Any

from msgspec.structs import astuple

from texarkana.server.tables.messages import Frame, Room
from texarkana.views.shapes import CardplayView, GameFrame, LogPage, PcView, RoundRow, RoundView

Patch = list[Any] | dict[str, Any]

_LARGE = {Frame, GameFrame, Room, LogPage, PcView, CardplayView, RoundView, RoundRow}
"""Anything else is quicker to send whole. None of these leaves a field out at its default."""
_NESTED = {*_LARGE, list, tuple}


class Differences:
    """Frames share their public parts, so it remembers the patch between each pair of parts."""

    def __init__(self) -> None:
        # The pair is kept, so that nothing else can come to have its ids.
        self._known: dict[tuple[int, int], tuple[Patch, Any, Any]] = {}

    def between(self, old: Any, new: Any) -> Patch:
        """Of two values that are not equal."""
        kind = type(new)
        if kind in _LARGE and type(old) is kind:
            if (pair := (id(old), id(new))) not in self._known:
                patch = self._by_key(kind.__struct_fields__, astuple(old), astuple(new))
                self._known[pair] = patch, old, new
            return self._known[pair][0]
        if old and new and (kind is list or kind is tuple):
            if type(new[0]) in _LARGE and len(old) == len(new):
                return self._by_key(map(str, range(len(new))), old, new)
            if new[0] in old:
                start = old.index(new[0])
                count = len(old) - start
                if old[start:] == new[:count]:  # as when the log goes on
                    return [start, count, new[count:]]
        return [new]

    def _by_key(self, keys: Iterable[str], old: Sequence[Any], new: Sequence[Any]) -> Patch:
        changed = compress(zip(keys, old, new, strict=True), map(ne, old, new))
        return {
            key: self.between(was, now) if type(now) in _NESTED else [now]
            for key, was, now in changed
        }
