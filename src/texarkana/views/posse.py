"""The posse as each seat sees it. A whole sheet is for its player and the Dealer."""

from functools import cached_property, lru_cache
from typing import NamedTuple, get_args

from msgspec.structs import replace

from texarkana.engine.campaign import Campaign
from texarkana.engine.model.pc import PC, mark_of
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.story import Part
from texarkana.engine.rules.presence import is_ready
from texarkana.views.shapes import Descriptor, DescriptorKind, Glance, PcView

Names = tuple[str, ...]
_KINDS: tuple[DescriptorKind, ...] = get_args(DescriptorKind)


class _Member(NamedTuple):
    pc: PC
    """Without their hand."""
    public: PcView
    whole: PcView


class Posse:
    """Most moves change no PC, or only a hand, so one of these serves for several."""

    def __init__(self, members: dict[Seat, _Member]) -> None:
        self._members = members
        self._seen: dict[Seat, list[PcView]] = {}

    def as_of(self, campaign: Campaign) -> "Posse":
        was, posse = self._members, campaign.state.posse
        now = {id_: _member(campaign, pc, was.get(id_)) for id_, pc in posse.items()}
        return self if now == was else Posse(now)

    def seen_by(self, seat: Seat) -> list[PcView]:
        if seat not in self._seen:
            self._seen[seat] = [
                each.whole if seat in (id_, DEALER) else each.public
                for id_, each in self._members.items()
            ]
        return self._seen[seat]

    @cached_property
    def glance(self) -> Glance:
        """What helps the Dealer to share out the evening."""
        members = self._members.values()
        present = [each.pc for each in members if each.pc.present]
        able = [each.pc for each in members if each.public.able]
        longest = min([pc.last_tested for pc in able], default=0)
        waiting = [pc.id for pc in able if pc.last_tested == longest]
        return Glance(
            waited_longest=waiting if len(waiting) < len(able) else [],
            never_came_up={
                pc.id: [flaw for flaw in pc.sheet.flaws if flaw not in pc.came_up + pc.overcome]
                for pc in present
            },
        )


def _member(campaign: Campaign, pc: PC, last: _Member | None) -> _Member:
    pc, driven = replace(pc, hand=()), _moments(campaign, pc) if pc.driven else ()
    if last and last.pc == pc and last.public.driven == driven:
        return last
    public = _pc_view(pc, driven)
    return _Member(pc, public, replace(public, sheet=pc.sheet))


def _moments(campaign: Campaign, pc: PC) -> Names:
    """One with no words is known by its scene."""
    return tuple(text or campaign.title_shown(Part("scene", id_, "")) for text, id_ in pc.driven)


def _pc_view(pc: PC, driven: Names) -> PcView:
    sheet = pc.sheet
    names = (sheet.characteristics, sheet.flaws, sheet.invocations)
    return PcView(
        id=pc.id,
        name=sheet.name,
        worn_name=sheet.worn_name,
        standing=pc.standing,
        present=pc.present,
        dealt_in=pc.dealt_in,
        has_played=pc.has_played,
        dead=pc.dead,
        able=is_ready(pc),
        draft=pc.draft,
        descriptors=_descriptors(names, pc.used, pc.overcome),
        asking=pc.asking,
        demand=pc.demand,
        epilogue=pc.epilogue,
        driven=driven,
        sheet=None,
    )


@lru_cache(2048)  # they seldom change
def _descriptors(names: tuple[Names, ...], used: Names, overcome: Names) -> tuple[Descriptor, ...]:
    return tuple(
        Descriptor(name, kind, mark_of(name, used, overcome))
        for kind, of_kind in zip(_KINDS, names, strict=True)
        for name in of_kind
    )
