"""A5: at most one temptation a scene, and one a session for each PC."""

from texarkana.dealer import woe
from texarkana.dealer.sight import Sight
from texarkana.engine.model import commands as c
from texarkana.engine.model.limits import MAX_LINE
from texarkana.engine.model.paths import Temptation
from texarkana.engine.text import find, fold
from texarkana.views.desk import words_on

FROM_THE_LIST = "temptation/list"
_MIDDLE_WITHOUT_A_CLOCK = 3
# The card list's lures bring their own places and people, which no scene could have room for.
_A_MEMORY = "For a moment it is another day, years back, and you are there."
_ANY_LURE = "An old failing comes over you, and it would be easy to give in."


def tempting(sight: Sight) -> c.Command | None:
    if any(key.startswith("temptation") for key in sight.path.used):
        return None
    waiting = [pc.name for pc in sight.able if pc.id not in sight.memory.tempted]
    # The offers hold no Flaw that is used, overcome or off limits.
    offers = [e for e in sight.frame.offers if isinstance(e, c.Tempt) and e.who in waiting]
    sight.chance.shuffle(offers)
    prepared = [(k, e) for k, e in sight.open_options.items() if isinstance(e, Temptation)]
    for key, temptation in sorted(prepared, key=lambda each: not each[1].who):
        for offer in offers:
            if find(offer.flaw, temptation.flaws) and _is_for(sight, temptation, offer.who):
                return _opened(sight, offer, key, temptation)
    for offer in offers if _is_late(sight) else ():
        if sight.path.past_deadline or not _has_their_own(sight, offer.who):
            lure = words_on(sight.script.cards, offer.flaw, "temptation")
            lure = f"{_A_MEMORY} {lure}"[:MAX_LINE] if lure else _ANY_LURE
            return _opened(sight, offer, FROM_THE_LIST, Temptation(lure=lure))
    return None


def _is_for(sight: Sight, temptation: Temptation, name: str) -> bool:
    """A PC who has one written for them is kept for it."""
    if find(temptation.who, [pc.name for pc in sight.frame.posse]):
        return fold(temptation.who) == fold(name)
    return not _has_their_own(sight, name)


def _has_their_own(sight: Sight, name: str) -> bool:
    aimed = (each.who for scene in sight.adventure.scenes for each in scene.temptations)
    return bool(find(name, [who for who in aimed if who]))


def _is_late(sight: Sight) -> bool:
    if hours := len(sight.adventure.clock):
        return sight.path.hour >= hours // 2
    return sight.path.scenes >= _MIDDLE_WITHOUT_A_CLOCK


def _opened(sight: Sight, offer: c.Tempt, key: str, temptation: Temptation) -> c.Tempt:
    hidden = woe.hidden(sight, horror=False)
    return c.Tempt(
        offer.who, offer.flaw, temptation.difficulty, hidden, lure=temptation.lure, option=key
    )
