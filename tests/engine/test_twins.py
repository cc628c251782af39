"""The twin test: change all that a seat cannot know, and the seat must notice nothing.

A twin campaign has the same history, but with every card that the seat has not seen swapped
for another, with other values for each Difficulty and hidden Woe not yet revealed, and with another
adventure around what has been shown. The seat must get the same frame and refusals from both, now
and after one more command.
"""

import random
from collections import Counter
from functools import cache
from itertools import product
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from tests.random_play import NPCS, PREPARED, new_game, play
from texarkana.engine.campaign import Campaign
from texarkana.engine.chance import Shuffler
from texarkana.engine.decide import decide, objection
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.cards import DECK, SUITS
from texarkana.engine.model.npc import Npc
from texarkana.engine.model.paths import Passage
from texarkana.engine.model.prepared import Prepared
from texarkana.engine.model.seats import DEALER, SPECTATOR
from texarkana.engine.model.story import Handout, Scene, title_of
from texarkana.engine.rules.registry import RULES
from texarkana.server.tables.patches import difference
from texarkana.views import frame as frames
from texarkana.views.records.ledger import ledger_for

GUESSES = [kind(card) for kind in (c.Play, c.Keep, c.Burn) for card in DECK[::4]]
GUESSES += [c.Choose((card,)) for card in DECK[::4]]


def cards_shown(fact, seat):
    """What the rules let a seat see. Written out here so as not to trust the frames."""
    match fact:
        case f.Played() | f.Flipped():
            return [fact.card]
        case f.Discarded() | f.Shown() | f.TurnedOver():
            return fact.cards
        case f.PlayedFaceDown() if fact.pc == seat:
            return [fact.card]
        case f.Kept():
            return [fact.discarded]
        case f.Drew() | f.Peeked() if fact.pc == seat:
            return fact.cards
    return []


def swapped(value, swaps):
    if isinstance(value, str):
        return swaps.get(value, value)
    if isinstance(value, tuple):
        return tuple(swapped(each, swaps) for each in value)
    if fields := card_fields(type(value)):
        return replace(value, **{name: swapped(getattr(value, name), swaps) for name in fields})
    return value


@cache
def card_fields(kind):
    fields = getattr(kind, "__struct_fields__", ())
    return {"card", "cards", "deck", "discarded", "facts"}.intersection(fields)


def other_secrets(opened, woe_left, rng):
    woe = (
        0
        if opened.terms.invocation
        else rng.randint(0, woe_left // len(getattr(opened, "pcs", "1")))
    )
    return replace(opened, difficulty=rng.randint(-3, 3), woe=woe)


def other_paths(fact):
    """With a keyword more, and other keys for the options."""
    match fact:
        case f.Followed():
            option = fact.option and f"twin {fact.option}"
            return replace(fact, keywords=(*fact.keywords, "a twin's own"), option=option)
        case f.Presented():
            return f.Presented(tuple(replace(each, key="twin") for each in fact.picks))
        case f.FightBegun():
            return replace(fact, option=fact.option and f"twin {fact.option}")
    return None


def twin_history(entries, woe_left, seat, rng):
    """The twin's entries, and the swaps that are in force at their end."""
    sessions, revealed, amended = [[]], set(), {}
    for entry in entries:
        if any(isinstance(fact, f.SessionStarted) for fact in entry.facts):
            sessions.append([])
        sessions[-1].append(entry)
    campaign = Campaign()
    for entry in entries:
        campaign = campaign.after(entry)
        state = campaign.state
        for test in (state.test, state.last_test):
            if test and test.reveal:
                revealed.add(test.id)
        if state.round and (state.round.settled or (state.test and state.test.reveal)):
            revealed.add(state.round.id)
        if isinstance(entry.facts[0], f.Amended):  # it may have changed a rated Difficulty
            amended[entry.number] = state.round.id if state.round else state.test.id

    def vary(fact, entry):
        if seat != DEALER and (other := other_paths(fact)):
            return other
        if isinstance(fact, f.Amended) and fact.difficulty is not None and seat != DEALER:
            known = amended[entry.number] in revealed
            return fact if known else replace(fact, difficulty=rng.randint(-3, 3))
        secret = (
            isinstance(fact, f.Opened | f.RoundOpened)
            and seat != DEALER
            and fact.test not in revealed
        )
        return other_secrets(fact, woe_left, rng) if secret else fact

    twin = []
    for session in sessions:
        seen = {card for e in session for fact in e.facts for card in cards_shown(fact, seat)}
        unseen = [card for card in DECK if card not in seen]
        swaps = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
        twin += [
            swapped(replace(e, facts=tuple(vary(x, e) for x in e.facts)), swaps) for e in session
        ]
    return twin, swaps


def other_adventure(entries, command, rng):
    """Other ratings, Grit and titles for all that was never named, and one more of each kind."""
    named = msgspec.json.encode(entries).decode()

    def twin_of(id_, part):
        # An outcome can name a scene and not reach it, when the deadline comes first.
        kept = f'"{id_}"' in named or title_of(part) == getattr(command, "to", None)
        title = {} if kept else {"name" if id_ in NPCS else "title": f"Twin {id_}"}
        if isinstance(part, Scene):
            never = Passage("A twin's own", needs=("never gained",))
            return replace(part, **title, passages=(never, *part.passages))
        if isinstance(part, Npc):
            ratings = {suit: rng.randint(-3, 3) for suit in SUITS}
            return replace(part, **title, ratings=ratings, grit=rng.randint(0, 9))
        return replace(part, **title)

    more = {"scene": Scene("A twin"), "npc": Npc("A twin"), "handout": Handout("A twin")}
    shelves = {
        kind: {"x": extra} | {id_: twin_of(id_, part) for id_, part in PREPARED.of(kind).items()}
        for kind, extra in more.items()
    }
    return Prepared(PREPARED.shelves | shelves)


class Mirror:
    """Shuffles the twin's cards just as a seed shuffles the originals."""

    def __init__(self, seed, swaps):
        self.chance, self.swaps = Shuffler(seed), swaps

    def shuffled(self, cards):
        originals = {twin: card for card, twin in self.swaps.items()}
        return swapped(self.chance.shuffled(swapped(tuple(cards), originals)), self.swaps)


def all_that_is_sent(campaign, seat):
    refusals = [objection(campaign, seat, guess) for guess in GUESSES]
    return frames.frame_for(campaign, seat), ledger_for(campaign.state, seat), refusals


def bytes_pushed(before, after, seat):
    """On the page's socket."""
    framer = frames.Framer()
    old, new = (framer.frame_for(each, seat, "at_hand") for each in (before, after))
    return msgspec.json.encode(difference(old, new))


def compare_twins(game, mover, command, seat, rng):
    """Whether the seat can tell the twins apart: (now, after the command)."""
    entry = decide(game.campaign, mover, command, Shuffler(0))
    after = game.campaign.after(entry)
    # What the command shows the seat by rule is held fixed, by making it part of the history.
    woe_left = min(game.state.woe, after.state.woe)
    (*history, twin_entry), swaps = twin_history([*game.entries, entry], woe_left, seat, rng)
    so_far = [*game.entries, entry]
    prepared = PREPARED if seat == DEALER else other_adventure(so_far, command, rng)
    twin = Campaign(prepared=prepared).after_all(history)

    twin_command = swapped(command, swaps)
    if isinstance(command, c.Open | c.Tempt | c.OpenRound):
        opened = twin_entry.facts[0]
        difficulty = None if opened.rated else opened.difficulty
        twin_command = replace(command, difficulty=difficulty, woe=opened.woe)
    twin_after = twin.after(decide(twin, mover, twin_command, Mirror(0, swaps)))
    return (
        all_that_is_sent(game.campaign, seat) != all_that_is_sent(twin, seat),
        all_that_is_sent(after, seat) != all_that_is_sent(twin_after, seat)
        or bytes_pushed(game.campaign, after, seat) != bytes_pushed(twin, twin_after, seat),
    )


def leaks(seeds, moves, covered=None, every_move=True):
    """Yields "now" for each leak seen at once, and "later" for one seen after one more command."""
    covered = Counter() if covered is None else covered
    for seed in seeds:
        rng = random.Random(seed)
        for number, (game, mover, command) in enumerate(play(seed, moves)):
            seats = [DEALER, SPECTATOR, *game.state.posse]
            for index, seat in enumerate(seats):
                role = seat if seat in (DEALER, SPECTATOR) else "player"
                # Seats take turns, but all of them look at a command until it is common.
                its_turn = every_move and index == number % len(seats)
                if its_turn or covered[type(command), role] < (6 if every_move else 3):
                    covered[type(command), role] += 1
                    now, later = compare_twins(game, mover, command, seat, rng)
                    yield from ["now"] if now else ["later"] if later else []


def test_no_seat_can_tell_twins_apart():
    covered = Counter()
    wanted = set(product(get_args(c.Command), (DEALER, SPECTATOR, "player")))
    # Any change to the offers deals other games, so play goes on until all has come up.
    for seed in range(80):
        assert list(leaks([seed], 150, covered, every_move=seed < 1)) == []
        if wanted <= covered.keys():
            break
    assert wanted - covered.keys() == set()


def test_nor_when_a_temptation_leaves_a_request_waiting():
    game, rng = new_game(0)
    pc = game.state.present[0]
    game.do(pc.name, c.Ask("Calm the mules"))
    tempt = c.Tempt(pc.name, pc.sheet.flaws[0], difficulty=2, woe=1)
    assert decide(game.campaign, DEALER, tempt, Shuffler(0)).facts[0].keeps_ask
    for seat in (DEALER, SPECTATOR, *game.state.posse):
        assert compare_twins(game, DEALER, tempt, seat, rng) == (False, False)


def leak_the_keywords(frame, state):
    return replace(frame, hints=list(state.path.keywords))


def leak_a_hand(frame, state):
    return replace(frame, hints=[card for pc in state.posse.values() for card in pc.hand[:1]])


def leak_the_top_card(frame, state):
    return replace(frame, hints=list(state.deck[:1]) if state.in_session else [])


def leak_hidden_woe(frame, state):
    return replace(frame, woe=state.spendable_woe)


def leak_a_card_that_is_face_down(frame, state):
    return replace(frame, hints=[state.round.face_down.get(pc) for pc in state.queue])


@pytest.mark.parametrize(
    "leak",
    [
        leak_the_keywords,
        leak_a_hand,
        leak_the_top_card,
        leak_hidden_woe,
        leak_a_card_that_is_face_down,
    ],
)
def test_a_leak_planted_in_the_frame_is_caught(leak, monkeypatch):
    honest = frames.frame_for
    monkeypatch.setattr(frames, "frame_for", lambda cam, seat: leak(honest(cam, seat), cam.state))
    assert "now" in leaks(range(6), 60)


@pytest.mark.parametrize("secret", [lambda p: p.of("scene"), lambda p: p.npcs["n1"].grit])
def test_a_leak_of_the_adventure_is_caught(secret, monkeypatch):
    honest = frames.frame_for

    def leaking(campaign, seat):
        return replace(honest(campaign, seat), hints=[secret(campaign.prepared)])

    monkeypatch.setattr(frames, "frame_for", leaking)
    assert "now" in leaks([0], 10)


def test_a_leak_planted_in_the_next_step_is_caught_only_after_one_more_command(monkeypatch):
    honest = RULES[c.Play]

    def skip_the_dealer_unless_woe_is_hidden(move, command):
        honest.handle(move, command)
        if move.state.test and not move.test.woe:
            move.record(f.StepReached("flips"))

    monkeypatch.setitem(RULES, c.Play, replace(honest, handle=skip_the_dealer_unless_woe_is_hidden))
    assert set(leaks([0], 60)) == {"later"}
