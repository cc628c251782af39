"""What the Dealer already knows that could start a scene."""

from collections.abc import Iterator

from msgspec import Struct

from texarkana.engine.campaign import Campaign
from texarkana.engine.model.pc import PC


class LooseEnd(Struct):
    who: str
    what: str
    text: str
    flaw: str = ""


def loose_ends(campaign: Campaign) -> list[LooseEnd]:
    living = (pc for pc in campaign.state.posse.values() if not (pc.dead or pc.draft))
    return [each for pc in living for each in _of(pc, campaign) if each.text]


def _of(pc: PC, campaign: Campaign) -> Iterator[LooseEnd]:
    ledger, sheet = campaign.state.ledger, pc.sheet
    lost = [each for page in ledger for each in page.wagers if each.pc == pc.id and not each.won]
    for flaw in (each for each in sheet.flaws if each not in pc.overcome + sheet.off_limits):
        beaten = any(each.wager.name == flaw for each in lost)
        yield LooseEnd(pc.name, "Beaten by a Flaw" if beaten else "A Flaw to face", flaw, flaw)
    yield LooseEnd(pc.name, "Contact", sheet.contact)
    yield LooseEnd(pc.name, "Motivation", sheet.motivation)
    for text, scene in pc.driven:
        where = campaign.prepared.of("scene").get(scene)
        yield LooseEnd(pc.name, "A moment that they marked", text or (where.title if where else ""))
    stakes = (text for page in ledger[-1:] for seat, text in page.stakes_lost if seat == pc.id)
    yield from (LooseEnd(pc.name, "Stakes lost", text) for text in dict.fromkeys(stakes))
    for each in (each for each in lost if each.has_consequence and not each.consequence):
        yield LooseEnd(pc.name, "A consequence that you owe", each.wager.name, each.wager.name)
