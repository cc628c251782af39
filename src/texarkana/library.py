"""What `import texarkana` offers. Everything here is stable; see docs/library.md."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import msgspec

from texarkana.engine import game
from texarkana.engine.chance import Shuffler
from texarkana.engine.errors import Malformed, Refused
from texarkana.engine.model.cards import DECK, SKULLS, Card, read_card, suit_of, without
from texarkana.engine.model.commands import read_command
from texarkana.engine.model.house_rules import HouseRules, changed
from texarkana.engine.model.limits import MAX_AMOUNT, MAX_DIFFICULTY, MAX_MODIFIER
from texarkana.engine.model.sheet import Character
from texarkana.engine.parsing import read
from texarkana.engine.resolutions.odds import Chances, Odds
from texarkana.engine.text import within
from texarkana.files.lists.posse import read_posse_file
from texarkana.views.frame import frame_for
from texarkana.views.offers import offers_for
from texarkana.views.shapes import GameFrame


class Game:
    """A campaign in memory. With a `seed`, the same commands always deal the same cards."""

    def __init__(self, posse: Iterable[Character], *, seed: int | None = None) -> None:
        checked = read(msgspec.to_builtins(list(posse)), list[Character])
        self._game = game.new_campaign(checked, chance=Shuffler(seed))

    def do(self, by: str, do: str, **fields: Any) -> None:
        """Carry out a command as "Dealer" or as a PC, or raise Refused or Malformed."""
        self._game.do(by, read_command({"do": do, **fields}))

    def frame(self, seat: str) -> GameFrame:
        """All that "Dealer", "Spectator" or a PC may know now."""
        return frame_for(self._game.campaign, self._game.state.seat_named(seat))

    def offers(self, seat: str) -> list[dict[str, Any]]:
        """The commands that the seat may send now, each ready for `do(seat, **offer)`."""
        offers, _ = offers_for(self._game.campaign, self._game.state.seat_named(seat))
        return [msgspec.to_builtins(offer) for offer in offers]


def read_posse(path: str | PathLike[str]) -> list[Character]:
    """Read a posse file of any form, or raise Malformed with every error in it."""
    return read_posse_file(Path(path)).items


def odds(
    card: str,
    *,
    trump: bool = False,
    difficulty: int = 0,
    woe: int = 0,
    modifier: int = 0,
    seen: Iterable[str] = (),
    house_rules: Mapping[str, object] | None = None,
) -> Chances:
    """The exact chances of success. Any card but `card` and those `seen` may be flipped."""
    played = _card(card)
    if trump and suit_of(played) == SKULLS:
        raise Refused("Skulls are never trumps.")
    within(difficulty, -MAX_DIFFICULTY, MAX_DIFFICULTY, "Difficulty")
    within(woe, 0, MAX_AMOUNT, "Hidden Woe")
    within(modifier, -MAX_MODIFIER, MAX_MODIFIER, "The modifier")
    unseen = without(DECK, [played, *map(_card, seen)])
    if len(unseen) < 2:
        raise Refused("At least two cards must be left unseen.")
    rules = changed(HouseRules(), house_rules or {})
    return Odds(unseen, rules).of(played, trump, [difficulty + woe - modifier])[0]


def _card(text: str) -> Card:
    try:
        return read_card(text)
    except ValueError as error:
        raise Malformed(f"{error}.") from None
