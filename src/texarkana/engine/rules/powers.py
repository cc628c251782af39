"""X2, X3 and W4: Invocations, Traits that burn a card, and the Dealer's manifestations."""

from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.pc import PC
from texarkana.engine.move import Move
from texarkana.engine.rules import counts
from texarkana.engine.rules.hands import hands
from texarkana.engine.rules.presence import require_ready, require_untested
from texarkana.engine.rules.registry import IN_SESSION, rule
from texarkana.engine.text import as_line, find


def available_invocation(pc: PC, name: str) -> str:
    known = find(name, pc.sheet.invocations)
    if known is None:
        raise Refused(f"{pc.name} has no Invocation called '{name}'.")
    if known in pc.used:
        raise Refused(f"{known} was already used this session.")
    return known


def burning_traits(pc: PC) -> list[str]:
    return [trait.name for trait in pc.sheet.traits if trait.burns]


@rule(c.Use, by="anyone", at=IN_SESSION)
def use(move: Move, command: c.Use) -> None:
    """Without a test, the player picks the card that burns."""
    # With dealt cards, letting the Dealer name one would be a way to search a hand.
    if move.by_dealer and move.state.settings.cards == "dealt":
        raise Refused("Only the player can choose the card that burns.")
    pc = move.own_or_dealers(command.who or move.state.name_of(move.seat), "use that")
    require_ready(pc)
    require_untested(move.state, pc)
    trait = find(command.name, burning_traits(pc))
    name = trait or available_invocation(pc, command.name)
    cards = hands(move).take(pc, command.card)

    move.record(f.PowerUsed(pc.id, name))
    if not trait:
        move.record(f.Marked(pc.id, name, "used", "invocation"))
    move.record(f.Discarded(pc.id, cards, "burn") if cards else f.Instructed(pc.id, "burn", 1))
    counts.change(move, pc, "will", -1, "action")
    counts.change_woe(move, counts.skulls_among(cards), "skulls_played")  # C4: burning is playing


@rule(c.Manifest, by="dealer", at=IN_SESSION)
def manifest(move: Move, command: c.Manifest) -> None:
    """W4: bringing the Malignant Force to bear costs 1 Woe."""
    if move.state.spendable_woe < 1:
        raise Refused("You have no Woe to spend, apart from any that is hidden.")
    text = as_line(command.text, "The manifestation")
    move.record(f.WoeChanged(-1, "manifestation", text, move.campaign.in_play))
