"""The limits on what a fact holds. They are checked whenever one is read from outside."""

from typing import Annotated

from msgspec import Meta

from texarkana.engine.model import limits
from texarkana.engine.model.cards import RANKS, SUITS, Card, Suit

Name = Annotated[str, Meta(max_length=limits.MAX_NAME)]
Line = Annotated[str, Meta(max_length=limits.MAX_LINE)]
Story = Annotated[str, Meta(max_length=limits.MAX_STORY)]

Difficulty = Annotated[int, Meta(ge=-limits.MAX_DIFFICULTY, le=limits.MAX_DIFFICULTY)]
Modifier = Annotated[int, Meta(ge=-limits.MAX_MODIFIER, le=limits.MAX_MODIFIER)]
Starting = Annotated[int, Meta(ge=1, le=limits.MAX_STARTING)]
Amount = Annotated[int, Meta(ge=0, le=limits.MAX_NUMBER)]
Change = Annotated[int, Meta(ge=-limits.MAX_NUMBER, le=limits.MAX_NUMBER)]

RealSuit = Annotated[Suit, Meta(pattern=f"^({'|'.join(SUITS)})$")]
RealCard = Annotated[Card, Meta(pattern=f"^({'|'.join(RANKS)}) ({'|'.join(SUITS)})$")]
