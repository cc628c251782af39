"""C1: the 117 cards. A card is the text that names it, such as `10 Hearts`."""

from collections.abc import Iterable
from itertools import filterfalse
from typing import NewType, TypeVar

from texarkana.engine.text import listed

T = TypeVar("T")
Card = NewType("Card", str)
Suit = NewType("Suit", str)

SUITS = tuple(
    Suit(name)
    for name in (
        "Hearts",
        "Diamonds",
        "Horns",
        "Pistols",
        "Clubs",
        "Spades",
        "Masks",
        "Tomes",
        "Skulls",
    )
)
HEARTS = Suit("Hearts")
PISTOLS = Suit("Pistols")
CLUBS = Suit("Clubs")
TOMES = Suit("Tomes")
SKULLS = Suit("Skulls")
SKILLS = tuple(suit for suit in SUITS if suit != SKULLS)
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
DECK = tuple(Card(f"{rank} {suit}") for suit in SUITS for rank in RANKS)

_PLACES = {card: place for place, card in enumerate(DECK)}
_SUIT_WORDS = {suit.lower(): suit for suit in SUITS}
_RANK_WORDS = {rank.lower(): rank for rank in RANKS} | dict(
    zip(
        "ace two three four five six seven eight nine ten jack queen king".split(),  # noqa: SIM905
        RANKS,
        strict=True,
    )
)


def suit_of(card: Card) -> Suit:
    return SUITS[_PLACES[card] // len(RANKS)]


def rank_of(card: Card) -> int:
    """1 for an Ace, up to 13 for a King."""
    return _PLACES[card] % len(RANKS) + 1


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def without(cards: Iterable[Card], gone: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(filterfalse(set(gone).__contains__, cards))


# The readers raise ValueError so that msgspec adds the place where the text stood.


def read_suit(text: str) -> Suit:
    if suit := _SUIT_WORDS.get(text.strip().lower()):
        return suit
    raise ValueError(f"{text!r} is not a suit; the suits are {listed(SUITS)}")


def by_suit(values: dict[Suit, T]) -> dict[Suit, T]:
    return {read_suit(suit): value for suit, value in values.items()}


def read_card(text: str) -> Card:
    if text in _PLACES:
        return Card(text)
    match text.lower().split():
        case [rank, suit] | [rank, "of", suit] if rank in _RANK_WORDS and suit in _SUIT_WORDS:
            return Card(f"{_RANK_WORDS[rank]} {_SUIT_WORDS[suit]}")
    raise ValueError(f"{text!r} is not a card; write one like '10 Hearts' or 'Queen of Tomes'")
