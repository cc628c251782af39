import random

import pytest

from tests.table import TEN_CARDS, Table
from texarkana.engine.model import commands as c


def real(**ada):
    return Table(cards="real", ada=ada)


def settle(table, outcome, **fields):
    return table.do("Dealer", "settle", who="Ada", outcome=outcome, **fields)


def test_r_will_is_a_number_and_no_card_is_named():
    table = real().open().refuses("Ada", "play", "name none", card="9 Hearts").do("Ada", "play")
    table.refuses("Dealer", "proceed", "real cards").call("success")
    assert (table.ada.will, table.ada.hand, table.step) == (3, (), None)


@pytest.mark.parametrize(
    ("ada", "outcome", "fields", "instructions"),
    [
        ({}, "success", {}, ["Ada: draw one card."]),
        (
            {},
            "success",
            {"name": "Folksy"},
            [
                "Ada: take 1 Luck; look at the top two cards and keep one, or just draw one"
                " (discarding a Skulls card gives the Dealer 1 Woe)."
            ],
        ),
        ({}, "failure", {"name": "Folksy"}, ["Ada: give up 1 Luck; draw one card."]),
        ({}, "success", {"name": "Drinker"}, ["Ada: draw two cards."]),
        ({"hand": TEN_CARDS}, "success", {"name": "Drinker"}, ["Ada: take 1 Luck; draw one card."]),
        (
            {},
            "failure",
            {"name": "Drinker", "woe": 2},
            ["Dealer: give up 2 Woe.", "Ada: burn the played card, and draw nothing for it."],
        ),
    ],
)
def test_r_the_table_is_told_what_to_do(ada, outcome, fields, instructions):
    assert settle(real(**ada), outcome, **fields).orders() == instructions


@pytest.mark.parametrize(
    ("fields", "because"),
    [
        ({"name": "Drinker", "burns": True}, "burns a card"),
        ({"name": "Folksy", "by_dealer": True}, "only invoke a Flaw"),
        ({"name": "Second Sight", "woe": 1}, "No Woe"),
        ({"name": "Paranoid"}, "already invoked"),
        ({"woe": 4}, "from 0 to 3"),
    ],
)
def test_r_what_the_rules_forbid_is_refused(fields, because):
    table = real(used=["Paranoid"])
    table.refuses("Dealer", "settle", because, who="Ada", outcome="success", **fields)


@pytest.mark.parametrize("undo", ["take_back", "rewind"])
def test_r_a_settled_wager_can_be_undone(undo):
    undone = settle(real(), "success", name="Drinker").do("Dealer", undo).do("Dealer", "tick_off")
    assert undone.state == real().state


def test_r_the_cards_change_only_between_sessions_and_will_carries_over():
    table = settle(real(), "success", name="Drinker")
    table.refuses("Dealer", "configure", "between sessions", cards="dealt")
    table.do("Dealer", "end_session").do("Dealer", "configure", cards="dealt")
    assert len(table.do("Dealer", "start_session").ada.hand) == 4


def play_on_both(dealt, actual, rng):
    """One random test, step by step with dealt cards and in one go with real ones."""
    ready = [name for name in dealt.ada.sheet.invokable if dealt.ada.mark_of(name) == "ready"]
    name = rng.choice(["", *ready, *ready])
    flaw, invocation = name in dealt.ada.sheet.flaws, name in dealt.ada.sheet.invocations
    by_dealer, outcome = flaw and rng.random() < 0.5, rng.choice(["success", "failure"])
    terms = {
        "horror": rng.random() < 0.3,
        "burns": not flaw and rng.random() < 0.15,
        "woe": 0 if invocation else min(dealt.state.woe, rng.choice([0, 0, 1])),
    }
    settle(actual, outcome, name=name, by_dealer=by_dealer, **terms)

    dealt.open(invocation=name if invocation else "", **terms)
    if name and not invocation and not by_dealer:
        dealt.do("Ada", "invoke", name=name)
    dealt.do("Ada", "play", card=rng.choice(dealt.ada.hand))
    if by_dealer:
        dealt.do("Dealer", "invoke", name=name)
    if dealt.call(outcome).step == "forfeit":
        what = rng.choice([o.what for o in dealt.frame("Dealer").offers[:3] if hasattr(o, "what")])
        for table in (dealt, actual):
            table.do("Dealer", "forfeit", what=what)
    if dealt.step == "reward" and rng.random() < 0.5:
        dealt.do("Ada", "peek")
    if dealt.step:
        dealt.do("Dealer", "move_on")


@pytest.mark.parametrize("seed", range(60))
def test_r_random_games_end_the_same_with_real_and_dealt_cards(seed):
    rng = random.Random(seed)
    ada = {"hand": TEN_CARDS[: rng.choice([2, 5, 10])], "luck": rng.randint(0, 1)}
    dealt, actual = Table(ada=ada), real(**ada)
    for number in range(1, 21):
        if not dealt.ada.will:
            break
        seen = len(dealt.game.entries)
        play_on_both(dealt, actual, rng)
        # The product cannot see real Skulls, so the Dealer adds their Woe.
        facts = [fact for entry in dealt.game.entries[seen:] for fact in entry.facts]
        if skulls := sum(f.amount for f in facts if getattr(f, "why", "").startswith("skulls")):
            actual.tool("adjust_woe", amount=skulls)
        one, other = (
            (t.ada.standing, t.ada.used, t.ada.overcome, t.state.woe, t.step)
            for t in (dealt, actual)
        )
        assert one == other
        if number % 5 == 0:
            dealt.next_session()
            actual.next_session()
    pages = [[(w.wager, w.won) for p in t.state.ledger for w in p.wagers] for t in (dealt, actual)]
    assert pages[0] == pages[1]


def test_r_a_flaw_that_is_off_limits_is_not_offered_as_a_temptation_nor_taken_as_one():
    table = Table(cards="real").do("Ada", "edit_pc", who="Ada", changes={"off_limits": ["Drinker"]})
    offered = [each.flaw for each in table.frame("Dealer").offers if isinstance(each, c.Tempt)]
    assert offered == ["Paranoid"]
    for how in ("tempted", "by_dealer"):
        wager = {"who": "Ada", "outcome": "failure", "name": "Drinker", how: True}
        table.refuses("Dealer", "settle", "not invoke Drinker", **wager)
