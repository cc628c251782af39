"""Seating the automatic Dealer: it is handed the Dealer's frame, and its commands are decided."""

from collections.abc import Callable, Sequence
from itertools import count
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from texarkana.dealer.moves import next_command
from texarkana.dealer.sight import Script
from texarkana.engine.campaign import Campaign
from texarkana.engine.chance import Chance
from texarkana.engine.decide import decide
from texarkana.engine.errors import Refused
from texarkana.engine.model.facts import Entry
from texarkana.engine.model.prepared import Shelves, shelved
from texarkana.engine.model.seats import DEALER
from texarkana.engine.model.sheet import CardWords
from texarkana.engine.model.story import Adventure
from texarkana.evenings.casting import cast, history_of
from texarkana.evenings.stock import RECKONING
from texarkana.evenings.weaving import weave
from texarkana.views.frame import Framer

_MOST_COMMANDS = 200


class Answer(NamedTuple):
    campaign: Campaign
    entries: list[Entry]
    added: Shelves
    """An evening that the players chose, which must be stored with the entries."""


class AutomaticDealer:
    def __init__(
        self,
        adventure_with: Callable[[str], Adventure],
        cards: Callable[[], Sequence[CardWords]],
        chance: Random,
        *,
        goes_on: bool = True,
    ) -> None:
        """Unless it `goes_on`, nothing follows the first ending."""
        self._adventure_with, self._cards = adventure_with, cards
        self._chance, self._goes_on = chance, goes_on
        self._framer = Framer(with_log=False)

    def answer(self, campaign: Campaign, deck: Chance) -> Answer:
        """All that the Dealer does before the move is a player's again."""
        entries, added = list[Entry](), Shelves()
        adventure = self._adventure_with(campaign.in_play)
        while len(entries) < _MOST_COMMANDS:
            evenings, chosen = self._evenings(campaign), campaign.state.chosen
            frame = self._framer.frame_for(campaign, DEALER, "at_hand")
            command = next_command(frame, Script(adventure, self._cards(), evenings), self._chance)
            if command is None:
                return Answer(campaign, entries, added)
            if chosen and evenings and chosen.pick.key in evenings:
                adventure = evenings[chosen.pick.key]
                added = _shelved(adventure, campaign)
                campaign = replace(campaign, prepared=campaign.prepared.with_more(added))
            entries.append(decide(campaign, DEALER, command, deck))
            campaign = campaign.after(entries[-1])
        raise Refused("The automatic Dealer cannot find a way on. The host can take its seat.")

    def _evenings(self, campaign: Campaign) -> dict[str, Adventure] | None:
        state, scene = campaign.state, campaign.scene
        if not self._goes_on or state.in_session or not scene:
            return None
        if not campaign.prepared.of("scene")[scene.id].ending:
            return None
        # From the campaign's own course, so that it offers the same after a restart or an import.
        history, seed = history_of(campaign), campaign.session_ends
        if RECKONING in history.met or not history.posse:
            return {}
        usual, last = cast(history, seed), cast(history, seed, reckoning=True)
        choices = {"evening": usual} | ({} if usual == last else {"reckoning": last})
        return {key: weave(parts, history) for key, parts in choices.items()}


def _shelved(adventure: Adventure, campaign: Campaign) -> Shelves:
    """An entry's number comes only once in a campaign, so it makes ids that do too."""
    ids = (f"dealt{campaign.length}_{n}" for n in count())
    return shelved(adventure, lambda *_: next(ids))
