"""P: a Characteristic or a Flaw, put at stake in a test."""

from typing import Literal

from texarkana.engine.model.bounded import Name
from texarkana.engine.model.value import Value

WagerKind = Literal["characteristic", "flaw"]
How = Literal["player", "dealer", "temptation"]


class Wager(Value, frozen=True):
    name: Name
    kind: WagerKind
    how: How

    @property
    def by_dealer(self) -> bool:
        return self.how != "player"
