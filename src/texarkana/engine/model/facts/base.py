"""What every fact must say of itself."""

from typing import ClassVar, Literal

from msgspec import Struct

from texarkana.engine.model.value import Value

Why = Literal[
    "session",
    "arrival",
    "replacement",
    "characteristic",
    "flaw",
    "full_will",
    "forfeit",
    "action",
    "horror",
    "hidden_woe",
    "skulls_played",
    "skulls_flipped",
    "skulls_discarded",
    "invocation",
    "cancelled",
    "manifestation",
    "violence",
    "motivation",
    "spent",
    "gift",
    "tool",
    "outcome",
]


Reveals = Literal["nothing", "story", "held_cards", "deck_cards", "secrets"]
Place = Literal["result", "chronicle"]


class Nature(Struct, frozen=True):
    """No field has a default, so that nobody adds a fact without thinking about each."""

    reveals: Reveals
    """What someone learns by it. Cards and secrets bar a take-back, and a seen deck is shuffled on
    a rewind. Story that is undone is told no more, where other lines are struck out."""
    on_rewind: Literal["undone", "kept"]
    """A rewind undoes play, and keeps what people wrote."""
    secret_of: Literal["nobody", "dealer", "pc"]
    """The one seat whose log words it in full."""
    told_in: tuple[Place, ...]
    """Where it is told, besides the log."""


class BaseFact(Value, frozen=True, tag_field="fact"):
    nature: ClassVar[Nature]

    def __init_subclass__(cls) -> None:
        if "nature" not in vars(cls):
            raise TypeError(f"The fact {cls.__name__} must declare its nature.")
