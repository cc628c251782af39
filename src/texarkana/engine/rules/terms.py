"""T1: what any test must have in order to begin."""

from msgspec.structs import replace

from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.cardplay import Cardplay, Terms
from texarkana.engine.model.cards import SKULLS
from texarkana.engine.model.fight import Opponent
from texarkana.engine.model.limits import MAX_DIFFICULTY, MAX_MODIFIER
from texarkana.engine.model.pc import PC
from texarkana.engine.move import Move
from texarkana.engine.rules import foes
from texarkana.engine.rules.presence import require_ready
from texarkana.engine.text import as_line, find, within


def testable(move: Move, name: str) -> PC:
    pc = move.state.pc_named(name)
    require_ready(pc)
    return pc


def check_terms(terms: Terms) -> None:
    if not terms.trumps:
        raise Refused("A test needs at least one trump suit.")
    if SKULLS in terms.trumps:
        raise Refused("Skulls are never trumps.")
    within(terms.modifier, -MAX_MODIFIER, MAX_MODIFIER, "The modifier")
    within(terms.help, -MAX_MODIFIER, MAX_MODIFIER, "The helper's modifier")
    if terms.help and not terms.helper:
        raise Refused("Name the helper who gives that modifier.")
    if terms.helper and terms.fight and terms.fight.kind == "shootout":  # V2
        raise Refused("Nobody can assist in a Shootout.")


def begin(
    move: Move,
    pc: PC,
    terms: Terms,
    difficulty: int | None,
    woe: int,
    foe: Opponent | None = None,
    *,
    tempting: bool = False,
    option: str = "",
) -> None:
    secret = difficulty_of(move, terms, difficulty, foe)
    if woe and terms.invocation:  # W3
        raise Refused("No Woe can be spent on an Invocation.")
    within(woe, 0, move.state.woe, "Hidden Woe")
    rated = bool(foe) and difficulty is None
    keeps_ask = tempting and pc.asking is not None
    key = as_line(option, "The option")
    move.record(f.Opened(move.number, pc.id, terms, secret, woe, foe, rated, keeps_ask, key))


def with_flaws(terms: Terms, command: c.Open | c.OpenRound, pcs: list[PC]) -> Terms:
    """A3: spelled as on the sheets. The table is told of no Flaw that none of these PCs has."""

    if command.flaws is None and not command.touches:  # as in every offer
        return terms

    def theirs(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(x for pc in pcs for x in pc.sheet.flaws if find(x, names)))

    limit = None if command.flaws is None else theirs(command.flaws)
    return replace(terms, flaws=limit, touches=theirs(command.touches))


def difficulty_of(move: Move, terms: Terms, chosen: int | None, foe: Opponent | None) -> int:
    """V5: what the Dealer set, or else the NPC's rating in the first trump suit."""
    if chosen is not None:
        return within(chosen, -MAX_DIFFICULTY, MAX_DIFFICULTY, "Difficulty")
    return foes.npc_behind(move.campaign, foe).ratings.get(terms.trumps[0], 0) if foe else 0


def require_no_card_down(move: Move, test: Cardplay) -> None:
    """K2: a card that is face down has been played, as far as its player is concerned."""
    if move.state.round and test.pc in move.state.round.face_down and not move.state.test:
        raise Refused(f"{move.state.name_of(test.pc)} has already played a card, face down.")
