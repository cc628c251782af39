"""R: an order for real cards, in words."""

from collections import defaultdict

from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.state import State
from texarkana.engine.model.waiting import Errand, Order
from texarkana.engine.text import counted, listed

_NUMBERS = {0: "no cards", 1: "one card", 2: "two cards"}


def order_in_words(order: Order, state: State) -> list[str]:
    """A sentence for each person, such as "Ada: take 1 Luck; draw one card."."""
    by_seat: dict[Seat, list[Errand]] = defaultdict(list)
    for errand in order.errands:
        by_seat[errand.seat].append(errand)
    sentences = []
    for seat, errands in by_seat.items():
        name = state.name_of(seat)
        if order.in_all:
            held = (_thing(each) for each in errands if each.amount or each.what != "injuries")
            sentences.append(
                f"{'The Dealer' if seat == DEALER else name} should hold {listed(held)}."
            )
        else:
            sentences.append(f"{name}: {'; '.join(map(errand_in_words, errands))}.")
    return sentences


def errand_in_words(errand: Errand) -> str:
    cards = _cards(errand.amount)
    words = {
        "shuffle": "shuffle all the cards",
        "deal": f"take a hand of {cards}",
        "draw": f"draw {cards}",
        "look": "look at the top two cards and keep one, or just draw one"
        " (discarding a Skulls card gives the Dealer 1 Woe)",
        "burn": f"burn {cards} from your hand",
        "burn_played": "burn the played card, and draw nothing for it",
        "pick_up": "pick up the played card",
    }
    return (
        words.get(errand.what) or f"{'take' if errand.amount > 0 else 'give up'} {_thing(errand)}"
    )


def _thing(errand: Errand) -> str:
    count = abs(errand.amount)
    words = {
        "will": _cards(count),
        "injuries": counted(count, "Injury", "Injuries"),
        "on_table": "the played card on the table",
    }
    return words.get(errand.what, f"{count} {errand.what.title()}")


def _cards(count: int) -> str:
    return _NUMBERS.get(count, f"{count} cards")
