"""What a seat should notice about the table, beyond whose move it is."""

from collections.abc import Iterator

from texarkana.engine.campaign import Campaign
from texarkana.engine.model.pc import PC, SITTING_OUT
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.state import State
from texarkana.engine.rules.session import posse_is_spent


def hints_for(campaign: Campaign, seat: Seat) -> list[str]:
    state = campaign.state
    if state.ended:
        return []
    hints = [] if state.test or state.queue or state.automatic else [*_endings(state)]
    if seat == DEALER:
        hints += _for_the_dealer(state)
    elif seat in state.posse:
        hints += _for_a_player(state, state.posse[seat])
    return hints


def _endings(state: State) -> Iterator[str]:
    """S4: when a session or the campaign usually ends."""
    if posse_is_spent(state):
        yield "Every PC is dead or out of Will. The Dealer may end the campaign."
    elif state.in_session and state.woe == 0:
        yield "The Woe is spent. When the story comes to rest, the Dealer may end the session."


def _for_the_dealer(state: State) -> Iterator[str]:
    test = state.test or next(iter(state.queue.values()), None)
    if test and test.woe and not test.reveal:  # W3
        yield "You hid Woe here. Describe something disturbing in the scene."
    if state.queue and state.spendable_woe < state.woe:  # K1
        yield f"The round has {state.woe - state.spendable_woe} of your {state.woe} Woe set aside."


def _for_a_player(state: State, pc: PC) -> Iterator[str]:
    """C7: why the Dealer is passing them over."""
    if pc.dead:
        yield f"{pc.name} is dead. To play on, make another PC."
    elif not state.in_session:
        return
    elif not pc.present:
        yield f"{pc.name} is not in this session yet."
    elif SITTING_OUT in pc.statuses:
        until = "through the next scene" if state.automatic else "until the Dealer says otherwise"
        yield f"{pc.name} is sitting out, {until}."
    elif pc.will == 0:
        yield f"{pc.name} has no Will left, and cannot be tested."
