"""P: the Personality chapter, in its own order. A Characteristic wagers Luck, and a Flaw Will."""

from typing import Literal

from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.cardplay import Cardplay, Terms
from texarkana.engine.model.cards import HEARTS
from texarkana.engine.model.limits import MAX_WILL
from texarkana.engine.model.pc import PC, Mark
from texarkana.engine.model.wager import How, Wager
from texarkana.engine.move import Move
from texarkana.engine.rules import counts, deck
from texarkana.engine.rules.hands import burn_played_card, hands, replace_and_close
from texarkana.engine.rules.registry import rule
from texarkana.engine.rules.terms import begin, check_terms, require_no_card_down, testable
from texarkana.engine.rules.turns import close
from texarkana.engine.text import as_line, find

Forfeit = Literal["coin", "grit", "burn"]


# Every wager


@rule(c.Invoke, by="tested_or_dealer", at=("round", "play", "respond"))
def invoke(move: Move, command: c.Invoke) -> None:
    if move.by_dealer:
        _dealer_invokes(move, command.name)
    else:
        _player_invokes(move, command.name)


def _player_invokes(move: Move, name: str) -> None:
    """P2: a player wagers before playing a card."""
    if move.test.step == "respond":
        raise Refused("A player invokes before playing a card, never after.")
    require_no_card_down(move, move.test)
    _put_at_stake(move, name, "player")


def _put_at_stake(move: Move, name: str, how: How) -> None:
    """P1: a test has one wager at most, whoever makes it."""
    test = move.test
    if test.wager:
        raise Refused(f"A test has only one wager, and {test.wager.name} already stands.")
    wager = available_wager(move.tested, name, how)
    require_fit(wager, test.terms)
    fitting = test.terms.flaws
    if how == "player" and wager.kind == "flaw" and not (fitting is None or wager.name in fitting):
        raise Refused(f"{wager.name} does not come into this test.")  # A3
    move.record(f.Invoked(test.pc, wager))


def available_wager(pc: PC, name: str, how: How) -> Wager:
    known = find(name, pc.sheet.characteristics + pc.sheet.flaws)
    if known is None:
        raise Refused(f"{pc.name} has no Characteristic or Flaw called '{name}'.")
    wager = Wager(known, "flaw" if known in pc.sheet.flaws else "characteristic", how)
    if wager.by_dealer and wager.kind != "flaw":  # P11, P12: the Dealer has only Flaws to use
        raise Refused(f"{known} is a Characteristic, and the Dealer can only invoke a Flaw.")
    if known in pc.overcome:  # P6: gone for the whole campaign
        raise Refused(f"{known} has been overcome, and nobody can invoke it again.")
    if known in pc.used:  # P3, P8: once a session, whoever invokes it
        raise Refused(f"{known} was already invoked this session.")
    if wager.by_dealer and known in pc.sheet.off_limits:
        raise Refused(f"{pc.name}'s player has asked that the Dealer not invoke {known}.")
    return wager


@rule(c.Withdraw, by="tested", at=("round", "play"))
def withdraw(move: Move, _: c.Withdraw) -> None:
    """T2: until the card is played, the player may think again."""
    require_no_card_down(move, move.test)
    move.record(f.WagerDropped(move.test.pc, _players_wager(move.test).name, "withdrawn"))


@rule(c.Disallow, by="dealer", at=("round", "play", "respond"))
def disallow(move: Move, command: c.Disallow) -> None:
    """P2: relevance is the Dealer's call, and a disallowed wager is not used up."""
    test = move.test_named(command.who)
    name, card_seen = _players_wager(test).name, test.step == "respond"
    move.record(
        f.WagerDropped(test.pc, name, "disallowed_after_card" if card_seen else "disallowed")
    )


def _players_wager(test: Cardplay) -> Wager:
    """P12: a Flaw that the Dealer invoked cannot be withdrawn or disallowed."""
    wager = test.wager
    if wager is None:
        raise Refused("No wager stands in this test.")
    if wager.by_dealer:
        raise Refused(f"The Dealer invoked {wager.name}, so it stands.")
    return wager


def settle(move: Move, wager: Wager) -> None:
    """The four ways in which a wager can end."""
    if wager.kind == "characteristic" and move.test.won:
        _win_characteristic(move, wager)
    elif wager.kind == "characteristic":
        _lose_characteristic(move, wager)
    elif move.test.won:
        _overcome_flaw(move, wager)
    else:
        _lose_flaw(move, wager)


def _note_in_ledger(move: Move, wager: Wager, mark: Mark) -> None:
    """P3, P8: win or lose, it cannot be invoked again in this session."""
    test = move.test
    move.record(f.WagerSettled(test.id, test.pc, wager, test.won))
    move.record(f.Marked(test.pc, wager.name, mark, wager.kind))


# Characteristics


def _win_characteristic(move: Move, wager: Wager) -> None:
    """P4: 1 Luck, and a look at two cards if there is a replacement to draw."""
    _note_in_ledger(move, wager, "used")
    counts.change(move, move.tested, "luck", +1, "characteristic")
    if move.test.burned:
        close(move)
    else:
        hands(move).offer_look()


@rule(c.Draw, by="tested", at=("reward",))
def draw(move: Move, _: c.Draw) -> None:
    """P4: the player may pass up the look, and take the ordinary replacement."""
    replace_and_close(move)


@rule(c.Peek, by="tested", at=("reward",))
def peek(move: Move, _: c.Peek) -> None:
    """P4: or look at the top two cards in secret."""
    move.record(f.Peeked(move.test.pc, deck.top(move, 2)))
    move.record(f.StepReached("keep"))


@rule(c.Keep, by="tested", at=("keep",))
def keep(move: Move, command: c.Keep) -> None:
    """P4: one is kept. If the other is a Skulls card, discarding it gives the Dealer 1 Woe."""
    if command.card not in move.test.peeked:
        raise Refused(f"{command.card} is not one of the two cards that you are looking at.")
    [other] = [card for card in move.test.peeked if card != command.card]
    move.record(f.Kept(move.test.pc, command.card, other))
    counts.woe_for_discard(move, [other])
    close(move)


def _lose_characteristic(move: Move, wager: Wager) -> None:
    """P5: it costs 1 Luck, or with none a forfeit that the Dealer chooses."""
    pc = move.tested
    _note_in_ledger(move, wager, "used")
    if pc.luck == 0 and payable_forfeits(pc, will_left=pc.will):
        move.record(f.StepReached("forfeit"))
    else:
        counts.change(move, pc, "luck", -1, "characteristic")
        replace_and_close(move)


def payable_forfeits(pc: PC, will_left: int) -> list[Forfeit]:
    """P5: the Dealer can take only what the PC has."""
    has: dict[Forfeit, int] = {"coin": pc.coin, "grit": pc.grit, "burn": will_left}
    return [what for what, amount in has.items() if amount > 0]


@rule(c.Forfeit, by="dealer", at=("forfeit",))
def forfeit(move: Move, command: c.Forfeit) -> None:
    """P5: 1 Coin, 1 Grit, or the played card; a second card, if that has burned already."""
    pc, what, reason = move.tested, command.what, as_line(command.reason, "The reason")
    if what not in payable_forfeits(pc, will_left=pc.will):
        raise Refused(f"{pc.name} has no {'card' if what == 'burn' else what.title()} to lose.")
    if reason:
        move.record(f.Narrated(reason))
    if what != "burn":
        counts.change(move, pc, what, -1, "forfeit")
        replace_and_close(move)
    elif not move.test.burned:
        burn_played_card(move, "forfeit")
        close(move)
    else:
        hands(move).burn_second_card()


@rule(c.Burn, by="tested", at=("burn",))
def burn(move: Move, command: c.Burn) -> None:
    """P5: the player picks that second card, and it counts as a discard for Woe."""
    pc = move.tested
    move.record(f.Discarded(pc.id, (deck.require_held(pc, command.card),), "burn"))
    counts.change(move, pc, "will", -1, "forfeit")
    counts.woe_for_discard(move, [command.card])
    close(move)


# Flaws


def require_fit(wager: Wager, terms: Terms) -> None:
    """P9: no Flaw on an action that burns a card. P10: Woe and horror are no bar."""
    if wager.kind == "flaw" and terms.demands_burn:
        raise Refused("A Flaw cannot be invoked on an action that burns a card.")


def _overcome_flaw(move: Move, wager: Wager) -> None:
    """P6: it is overcome for good. Draw two replacements, or at 10 Will one, and gain 1 Luck."""
    pc = move.tested
    _note_in_ledger(move, wager, "overcome")
    if pc.will == MAX_WILL:
        counts.change(move, pc, "luck", +1, "full_will")
        replace_and_close(move)
    else:
        counts.change(move, pc, "will", +1, "flaw")
        replace_and_close(move, count=2)


def _lose_flaw(move: Move, wager: Wager) -> None:
    """P7: the played card burns. Nothing is drawn, so Will falls by one."""
    burn_played_card(move, "flaw")
    _note_in_ledger(move, wager, "used")
    close(move)


# The Dealer invoking Flaws. They are won and lost as above, and P13 adds a consequence in the
# story, which `telling.py` takes down.


def _dealer_invokes(move: Move, name: str) -> None:
    """P11: once the card is played, unless the player proposed a Characteristic."""
    if move.state.moment != "respond":
        raise Refused("The Dealer can invoke a Flaw only once the card is played.")
    if move.test.disallowed_after_card:
        raise Refused("The Dealer disallowed a wager after seeing the card, so can invoke nothing.")
    _put_at_stake(move, name, "dealer")


@rule(c.Tempt, by="dealer", at=("between_tests",))
def tempt(move: Move, command: c.Tempt) -> None:
    """P12: a test to resist a Flaw, with Hearts as trumps and that Flaw as the wager."""
    pc = testable(move, command.who)
    wager = available_wager(pc, command.flaw, "temptation")
    stakes = as_line(command.stakes, "What failure costs")
    lure = as_line(command.lure, "The lure")
    terms = Terms((HEARTS,), command.modifier, attempt=lure, stakes=stakes, horror=command.horror)
    check_terms(terms)
    begin(move, pc, terms, command.difficulty, command.woe, tempting=True, option=command.option)
    move.record(f.Invoked(pc.id, wager))
