"""V4: the foes on the table."""

from texarkana.engine.model.bounded import Name
from texarkana.engine.model.facts.base import BaseFact, Nature
from texarkana.engine.model.fight import Harm, Opponent


class FoesCame(BaseFact, frozen=True, tag="foes_came"):
    nature = Nature("story", "undone", secret_of="nobody", told_in=("chronicle",))
    foes: tuple[Opponent, ...]


class FoeChanged(BaseFact, frozen=True, tag="foe_changed"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=("chronicle",))
    id: str
    name: Name
    down: bool | None
    """None if that did not change."""
    harm: Harm
    """What was added, or taken off."""


class FoeCalled(BaseFact, frozen=True, tag="foe_called"):
    nature = Nature("nothing", "kept", secret_of="nobody", told_in=())
    id: str
    called: Name


class FoesLeft(BaseFact, frozen=True, tag="foes_left"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())
    ids: tuple[str, ...]


class ActedCleared(BaseFact, frozen=True, tag="acted_cleared"):
    nature = Nature("nothing", "undone", secret_of="nobody", told_in=())


FoeFact = FoesCame | FoeChanged | FoeCalled | FoesLeft | ActedCleared
