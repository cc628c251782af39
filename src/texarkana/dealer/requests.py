"""A11: dealing in a latecomer, going on without someone, and skipping what is in hand."""

from msgspec.structs import replace

from texarkana.dealer.sight import Sight
from texarkana.engine.model import commands as c
from texarkana.engine.model.paths import PreparedTest
from texarkana.views.outcomes import after_test

_BEFORE_THE_OUTCOME = ("round", "play", "respond", "push")


def granting(sight: Sight) -> c.Command | None:
    for request in sight.memory.requests:
        if request.kind == "skip":
            return _skipping(sight)
        name, refusal = sight.posse[request.about].name, c.Decline(request.id)
        if request.kind == "deal_in":
            return c.Arrive(name) if c.Arrive(name) in sight.frame.offers else refusal
        if len(sight.present) == 1:
            return refusal
        if command := _going_without(sight, request.about):
            return command
    return None


def _going_without(sight: Sight, seat: str) -> c.Command | None:
    """T8. A card that is down is played out first."""
    frame = sight.frame
    rows = frame.round.rows if frame.round else ()
    queued = any(row.pc == seat and row.standing in ("choosing", "face_down") for row in rows)
    tested = frame.test and frame.test.step and frame.test.pc == seat
    if not queued and not tested:
        return c.Leave(sight.posse[seat].name)
    if frame.moment in ("round", "play"):
        return c.Cancel()
    return c.MoveOn() if tested and c.MoveOn() in frame.offers else None


def _skipping(sight: Sight) -> c.Command | None:
    """A temptation is used up, and a test takes its success without chips or words."""
    frame = sight.frame
    if frame.moment in _BEFORE_THE_OUTCOME:
        return c.Cancel()
    if frame.moment != "between_tests":
        return c.MoveOn() if c.MoveOn() in frame.offers else None
    if owed := next((each.question for each in frame.tellings if each.question), None):
        return c.Decline(owed)
    if not sight.path.tried:  # it was opened by a person, who then handed over
        return c.Follow()
    tried = sight.path.tried[-1]
    option = sight.options.get(tried.option)
    if not isinstance(option, PreparedTest):
        return c.Follow(tried.option, tried.who)
    return replace(after_test(tried.option, option, {tried.who: True}), text="", chips=())
