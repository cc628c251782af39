"""R: an order stays until it is ticked off, and an undo says what each PC should hold."""

import pytest

from tests.table import Table
from texarkana.engine.model.limits import MAX_ORDERS

TAM = {"name": "Tam", "will": 5, "grit": 5, "coin": 5, "luck": 5}
ADA = "Ada should hold 3 cards, 1 Luck, 1 Coin and 3 Grit."
WREN = "Wren should hold two cards, 2 Luck, 2 Coin and 2 Grit."
AS_AT_FIRST = [ADA, WREN, "The Dealer should hold 3 Woe."]


def real(**ada):
    return Table(cards="real", ada=ada)


def settle(table, outcome, **fields):
    return table.do("Dealer", "settle", who="Ada", outcome=outcome, **fields)


def test_r_an_order_stays_until_it_is_ticked_off():
    table = settle(real(), "success", name="Drinker").tool("deal", who="Wren", count=1)
    both = ["Ada: draw two cards.", "Wren: draw one card."]
    assert table.orders() == table.orders("Ada") == both
    for _ in range(13):
        table.do("Ada", "say", text="Well.")
    assert table.do("Dealer", "set_scene", title="The ferry").open().orders() == both
    first = table.frame("Dealer").orders[0].id
    table.refuses("Ada", "tick_off", "Only the Dealer").do("Dealer", "tick_off", order=first)
    assert table.orders() == both[1:]
    assert table.do("Dealer", "take_back").orders() == both
    table.do("Dealer", "tick_off").refuses("Dealer", "tick_off", "No such order", order=first)


@pytest.mark.parametrize(
    ("by", "do", "fields", "order"),
    [
        ("Dealer", "manifest", {}, ["Dealer: give up 1 Woe."]),
        (
            "Dealer",
            "use",
            {"who": "Ada", "name": "Second Sight"},
            ["Ada: burn one card from your hand."],
        ),
        (
            "Dealer",
            "arrive",
            {"who": "Tam"},
            ["Tam: take a hand of 5 cards.", "Dealer: take 1 Woe."],
        ),
        (
            "Dealer",
            "end_session",
            {"rewards": {"Ada": "grit", "Wren": "will"}},
            ["Ada: take 2 Grit."],
        ),
        ("Ada", "spend", {"what": "luck", "amount": 1}, ["Ada: give up 1 Luck."]),
        (
            "Ada",
            "give",
            {"to": "Wren", "amount": 1},
            ["Ada: give up 1 Coin.", "Wren: take 1 Coin."],
        ),
        # These two record what was done by hand.
        ("Dealer", "adjust", {"who": "Ada", "what": "coin", "amount": 1}, []),
        ("Dealer", "adjust_woe", {"amount": 1}, []),
    ],
)
def test_r_what_moves_cards_or_chips_gives_an_order(by, do, fields, order):
    assert real().do("Dealer", "add_pc", character=TAM).do(by, do, **fields).orders() == order


def test_r_a_session_begins_with_the_deal():
    assert real().next_session().orders() == [
        "Dealer: shuffle all the cards; take 5 Woe.",
        "Ada: take a hand of 3 cards.",
        "Wren: take a hand of two cards.",
    ]


def test_r_each_step_of_a_test_gives_its_own_order_once():
    table = settle(real(luck=0), "failure", name="Folksy", woe=1).do("Dealer", "tick_off")
    assert table.do("Dealer", "forfeit", what="coin").orders() == ["Ada: give up 1 Coin."]


@pytest.mark.parametrize("undo", ["take_back", "rewind"])
@pytest.mark.parametrize("name", ["", "Folksy", "Drinker"])
def test_r_an_undo_says_what_each_should_hold(undo, name):
    assert settle(real(), "success", name=name, woe=1).do("Dealer", undo).orders() == AS_AT_FIRST


def test_r_an_undo_that_moved_nothing_gives_no_order():
    assert real().do("Ada", "say", text="Well.").do("Ada", "take_back").orders() == []


def test_r_taking_back_a_cancellation_puts_the_card_back_on_the_table():
    table = real().open().do("Ada", "play").do("Dealer", "cancel")
    assert table.orders() == ["Ada: pick up the played card."]
    assert table.do("Dealer", "take_back").orders()[0] == (
        "Ada should hold two cards, 1 Luck, 1 Coin, 3 Grit and the played card on the table."
    )


def test_r_a_latecomer_who_is_rewound_out_holds_no_cards():
    table = settle(real(), "success").do("Dealer", "add_pc", character=TAM)
    table.do("Dealer", "arrive", who="Tam").do("Dealer", "rewind")
    assert "Tam should hold no cards, 5 Luck, 5 Coin and 5 Grit." in table.orders()
    assert (
        "Tam should hold 5 cards, 5 Luck, 5 Coin and 5 Grit."
        in table.do("Dealer", "take_back").orders()
    )


def test_r_orders_that_are_never_ticked_off_become_one():
    table = real()
    for _ in range(MAX_ORDERS + 1):
        settle(table, "success")
    assert table.orders() == AS_AT_FIRST
