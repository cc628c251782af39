"""Where the cards live. Other rules decide an effect ("draw two"), and these carry it out."""

from texarkana.engine.errors import Refused
from texarkana.engine.model import facts as f
from texarkana.engine.model.cards import DECK, Card
from texarkana.engine.model.pc import PC
from texarkana.engine.move import Move
from texarkana.engine.rules import counts, deck
from texarkana.engine.rules.turns import close


class DealtCards:
    """The product shuffles, deals and keeps each hand."""

    def __init__(self, move: Move) -> None:
        self.move = move

    def shuffle(self) -> None:
        self.move.record(f.Shuffled(self.move.shuffled(DECK), "session"))

    def draw(self, pc: PC, count: int, why: f.Why) -> None:
        if count:
            self.move.record(f.Drew(pc.id, deck.top(self.move, count), why))

    def take(self, pc: PC, card: Card | None) -> tuple[Card, ...]:
        """The card that a player names, as far as the product can see it."""
        return (deck.require_held(pc, card),)

    def offer_look(self) -> None:
        self.move.record(f.StepReached("reward"))

    def burn_second_card(self) -> None:
        self.move.record(f.StepReached("burn"))


class RealCards:
    """R: the players hold the cards, so the product only says what to do with them."""

    def __init__(self, move: Move) -> None:
        self.move = move

    def shuffle(self) -> None:
        pass

    def draw(self, pc: PC, count: int, why: f.Why) -> None:
        if count:
            dealing = why in ("session", "arrival")
            self.move.record(f.Instructed(pc.id, "deal" if dealing else "draw", count))

    def take(self, pc: PC, card: Card | None) -> tuple[Card, ...]:
        if card:
            raise Refused("This table plays with real cards, so name none.")
        return ()

    def offer_look(self) -> None:
        self.move.record(f.Instructed(self.move.test.pc, "look", 2))
        close(self.move)

    def burn_second_card(self) -> None:
        self.move.record(f.Instructed(self.move.test.pc, "burn", 1))
        counts.change(self.move, self.move.tested, "will", -1, "forfeit")
        close(self.move)


def hands(move: Move) -> DealtCards | RealCards:
    return RealCards(move) if move.state.settings.cards == "real" else DealtCards(move)


def burn_played_card(move: Move, why: f.Why) -> None:
    """C4: it will not be replaced, so Will falls by one."""
    move.record(f.Burned(move.test.pc, why))


def replace_and_close(move: Move, count: int = 1) -> None:
    """T5: last of all the replacement is drawn, unless the played card burned."""
    if not move.test.burned:
        hands(move).draw(move.tested, count, "replacement")
    close(move)
