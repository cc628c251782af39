"""The steps of a test: whose move each one is, and what the table reads while it waits."""

from typing import Literal, NamedTuple

Step = Literal[
    "round", "play", "respond", "push", "flips", "reward", "keep", "forfeit", "burn", "harm"
]
Moment = Step | Literal["between_sessions", "between_tests"]
Stage = Literal["recap", "scene", "result"]
"""What came last, and so has the stage between tests."""


class StepRow(NamedTuple):
    mover: Literal["player", "dealer"]
    prompt: str
    """What the mover reads."""
    awaited: str
    """Ends the sentence "Waiting for Ada to"."""
    topic: str
    """The help that bears on it, in `rules.json`."""
    so_far: str = ""
    """What a refusal adds, for someone who expected an earlier step."""
    owes_card: bool = True
    """C3: the played card has left the hand, and still counts as Will."""


STEPS: dict[Step, StepRow] = {
    "round": StepRow(
        "player", "Everyone at once: play a card face down.", "choose", "rounds", owes_card=False
    ),
    "play": StepRow("player", "Your test: play a card.", "play a card", "play", owes_card=False),
    "respond": StepRow(
        "dealer", "The card is played. Your move.", "answer", "respond", "the card is played"
    ),
    "push": StepRow(
        "player",
        "You played a trump. Flip a card to add to it, or stand.",
        "flip or stand",
        "resolution",
    ),
    "flips": StepRow(
        "dealer",
        "Flip as your book asks, then call the outcome.",
        "call the outcome",
        "resolution",
        "the flips have begun",
    ),
    "reward": StepRow(
        "player",
        "Draw your replacement, or look at two cards and keep one.",
        "draw or look",
        "reward",
    ),
    "keep": StepRow(
        "player", "Keep one of these. The other is discarded face up.", "keep a card", "reward"
    ),
    "forfeit": StepRow(
        "dealer",
        "There is no Luck to lose. Choose the forfeit, and say why.",
        "choose a forfeit",
        "forfeit",
    ),
    "burn": StepRow("player", "Choose a second card to burn.", "burn a card", "forfeit"),
    "harm": StepRow(
        "dealer", "Confirm the harm done.", "confirm the harm", "violence", owes_card=False
    ),
}
