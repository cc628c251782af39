"""What all commands share."""

import msgspec

from texarkana.engine.model.cards import Card, Suit, read_card, read_suit


class BaseCommand(
    msgspec.Struct, tag_field="do", omit_defaults=True, forbid_unknown_fields=True, gc=False
):
    pass


def read_trumps(names: tuple[Suit, ...] | None) -> tuple[Suit, ...] | None:
    return names and tuple(dict.fromkeys(map(read_suit, names)))


class WithCard(BaseCommand):
    card: Card

    def __post_init__(self) -> None:
        self.card = read_card(self.card)
