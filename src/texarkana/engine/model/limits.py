"""The game's bounds. The build hands these to the page, so this module imports nothing."""

MAX_NAME = 60
MAX_LINE = 300
MAX_STORY = 4000

MAX_WILL = 10
MAX_GRIT = 10

MAX_STARTING = 10
MAX_OF_A_KIND = 12
BLANK_RESOURCE = 5
"""We lack the book's way of making a PC, so each resource starts in the middle."""

MAX_POSSE = 24

MAX_PRESENT = 8
MAX_DEALT_IN = 10
"""Leavers keep their hands. Ten full hands still leave enough cards for any test."""

MAX_STATUSES = 8


MAX_ADVENTURES = 24
MAX_NPCS = 200
MAX_SCENES = 200
MAX_HANDOUTS = 200
MAX_PROSE = 20_000
MAX_IN_A_LIST = 40
"""Of one scene's NPCs, handouts, tests or temptations, and of the Force's signs."""
MAX_WRITING_BYTES = 4_000_000
"""Of scenes, of NPCs and of handouts, each."""
MAX_GALLERY_BYTES = 30_000_000
"""Of all of a campaign's pictures, once they are scaled down."""
MAX_FOES = 12
MAX_KEYWORDS = 200
"""That hold at one time."""
MAX_TRIED = 8
"""Outcomes that wait for the Dealer. The oldest makes way."""
MAX_PICKS = 400


MAX_DIFFICULTY = 3
DIFFICULTIES = range(-MAX_DIFFICULTY, MAX_DIFFICULTY + 1)
MAX_MODIFIER = 20

MAX_DAMAGE = 99

MAX_NUMBER = 1_000_000
"""Of anything that adds up, such as all the harm to one foe."""
MAX_FLIPS = 10

MAX_TURNED_OVER = 5

MAX_AMOUNT = 999
"""The most that one command moves: a guard against slips of the keyboard, not a rule."""

MAX_ORDERS = 20
"""That wait to be ticked off. Past that they become one, which says what each should hold."""

MOTIVATION_REWARDS = {"grit": 2, "will": 1}

HOUSE_RULE_RANGES = {
    **dict.fromkeys(("ace", "jack", "queen", "king"), range(31)),
    "edge": range(-10, 11),
    "trump_bonus": range(21),
    "bust_limit": range(2, 61),
}
