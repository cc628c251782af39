"""The automatic Dealer's moves depend on no card, and tell the players nothing that is hidden."""

from itertools import zip_longest
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from benchmarks import evenings
from tests.adventures import TOLL_BRIDGE, adventure_in
from tests.automatic_table import ADA, BO, Table
from texarkana import automatic
from texarkana.dealer import moves, woe
from texarkana.engine.model import commands as c
from texarkana.engine.model.cards import without
from texarkana.files.adventures.adventure import our_adventure
from texarkana.views.frame import Framer, frame_for


def redealt(campaign, rng):
    """With the cards of the deck and of every hand shuffled among them."""
    state = campaign.state.copy()
    face_down = tuple(state.round.face_down.values()) if state.round else ()
    hidden = [*state.deck, *(e for pc in state.posse.values() for e in pc.hand)]
    swaps = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    state.deck = tuple(map(swaps.get, state.deck))
    for pc in state.posse.values():
        pc.hand = tuple(map(swaps.get, pc.hand))
    if face_down and state.queue:
        state.round.face_down = {k: swaps.get(e, e) for k, e in state.round.face_down.items()}
    return replace(campaign, state=state)


def moves_that_depend_on_cards(seed, monkeypatch):
    """Each move is chosen a second time, with the same chance and other cards."""
    latest, differing, rng = [], [], Random(seed)

    class Watched(Framer):
        def frame_for(self, campaign, *rest):
            latest[:] = campaign, rest
            return super().frame_for(campaign, *rest)

    def twice(frame, script, chance):
        campaign, rest = latest
        again = Random()
        again.setstate(chance.getstate())
        twin = Framer(with_log=False).frame_for(redealt(campaign, rng), *rest)
        command = moves.next_command(frame, script, chance)
        if twin != frame or moves.next_command(twin, script, again) != command:
            differing.append(command)
        return command

    monkeypatch.setattr(automatic, "Framer", Watched)
    monkeypatch.setattr(automatic, "next_command", twice)
    table = evenings.Table(evenings.posses(1 + seed, seed), our_adventure().adventure, seed)
    list(table.evening(evenings.at_random))
    return differing


@pytest.mark.parametrize("seed", range(4))
def test_no_move_depends_on_a_hand_or_the_deck(seed, monkeypatch):
    assert moves_that_depend_on_cards(seed, monkeypatch) == []


def test_a_dealer_who_is_shown_the_top_card_is_caught(monkeypatch):
    honest = Framer.frame_for

    def peeking(self, campaign, *rest):
        return replace(honest(self, campaign, *rest), hints=list(campaign.state.deck[:1]))

    monkeypatch.setattr(Framer, "frame_for", peeking)
    assert moves_that_depend_on_cards(0, monkeypatch)


def all_that_players_get(table):
    """A frame has the number of every entry, so it tells how many moves the Dealer has made."""
    campaign = table.game.campaign
    seats = ("spectator", *campaign.state.posse)
    return msgspec.json.encode([campaign.length, *(frame_for(campaign, e) for e in seats)])


CLOSED = """
[[scenes.choices]]
label = "Never open"
needs = ["never gained"]
to = "Never reached"
[[scenes.tests]]
attempt = "Never forced"
forced = true
needs = ["never gained"]
[[scenes.temptations]]
flaws = ["Vain"]
needs = ["never gained"]
"""
TWIN = (
    TOLL_BRIDGE.replace("secret", "other")
    .replace('gain = ["other jug"]', 'gain = ["other jug", "one more"]')
    .replace('label = "Sit out the afternoon"', 'label = "Sit out the afternoon"\ngain = ["idle"]')
    .replace('\n[[scenes.choices]]\nlabel = "Read', CLOSED + '[[scenes.choices]]\nlabel = "Read')
    .replace('\n[[scenes.choices]]\nlabel = "Hand', CLOSED + '[[scenes.choices]]\nlabel = "Hand')
    + '[[scenes]]\ntitle = "Never reached"\n[[npcs]]\nname = "Never met"\n'
)


def can_tell_apart(texts, seed):
    tables = [evenings.Table([ADA, BO], adventure_in(each), seed) for each in texts]
    return any(
        all_that_players_get(tables[0]) != all_that_players_get(tables[1])
        for _ in zip_longest(*(each.evening(evenings.at_random) for each in tables))
    )


@pytest.mark.parametrize("seed", range(8))
def test_players_learn_nothing_of_keywords_notes_or_closed_options(seed):
    assert not can_tell_apart((TOLL_BRIDGE, TWIN), seed)


def test_a_dealer_who_moves_once_more_for_a_keyword_is_caught(monkeypatch):
    def fidgeting(frame, script, chance):
        if frame.moment == "between_tests" and "one more" in frame.path.keywords:
            return c.Follow(lose=("one more",))
        return moves.next_command(frame, script, chance)

    monkeypatch.setattr(automatic, "next_command", fidgeting)
    assert any(can_tell_apart((TOLL_BRIDGE, TWIN), seed) for seed in range(8))


@pytest.mark.parametrize("pick", ["Talk him round", "Look in the shed", "Duck under the pole"])
def test_nothing_betrays_hidden_woe_or_an_outcome_before_the_reveal(pick, monkeypatch):
    seen = []
    other = TOLL_BRIDGE.replace("failure = { text", "failure = { gain = ['other'], text")
    other = other.replace("difficulty = 1", "difficulty = 3").replace("Hearts = 1", "Hearts = -2")
    for amount, text in enumerate((TOLL_BRIDGE, other)):
        monkeypatch.setattr(woe, "hidden", lambda *_, amount=amount, **__: amount)
        table = Table(ADA, BO, text=text).pick("Ada", pick)
        assert table.state.woe - table.state.spendable_woe >= amount
        seen.append([all_that_players_get(table)])
        # After a trump the Dealer has had its say, and still nothing is revealed.
        ada = table.pc("Ada")
        table.state.deck = (*without((*table.state.deck, ada.hand[0]), ["A Hearts"]),)
        ada.hand = ("A Hearts", *ada.hand[1:])
        table.do("Ada", c.Play("A Hearts"))
        assert table.state.moment in ("push", "round")
        seen[-1].append(all_that_players_get(table))
    assert seen[0] == seen[1]
