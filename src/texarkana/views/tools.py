"""The commands that are proposed when a tool is opened. `offers.py` has the rules judge them."""

from collections.abc import Iterator
from itertools import chain, islice, product
from typing import get_args

from texarkana.engine.campaign import Campaign
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.cards import in_order
from texarkana.engine.model.fight import Fight, Opponent, Violence
from texarkana.engine.model.pc import PC, SITTING_OUT
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.sheet import blank_character
from texarkana.engine.model.state import State
from texarkana.engine.model.story import title_of
from texarkana.engine.rules import foes, violence
from texarkana.engine.rules.foes import npc_behind
from texarkana.engine.rules.powers import burning_traits
from texarkana.engine.rules.questions import may_be_down
from texarkana.engine.rules.telling import may_write
from texarkana.engine.text import find

TEXT = "…"
"""Stands in an offer wherever the sender is meant to write something."""


def tools_of(campaign: Campaign, seat: Seat) -> Iterator[c.Command]:
    state = campaign.state
    if seat == DEALER:
        yield from chain(_dealers_tools(state), _for_the_story(campaign), _for_a_fight(campaign))
    else:
        yield from _players_tools(state, state.posse[seat])
    pages = reversed(state.ledger)
    wagers = (each for page in pages for each in reversed(page.wagers) if may_write(each, seat))
    if latest := next(wagers, None):
        yield c.Tell(TEXT, latest.test)
    yield c.Say(TEXT)
    if not take_back_is_at_hand(campaign, seat):
        yield c.TakeBack()


def take_back_is_at_hand(campaign: Campaign, seat: Seat) -> bool:
    """Not after a sheet or a recap: one tap would lose it all, and it can be edited instead."""
    if not campaign.recent or campaign.recent[-1].seat != seat:
        return False
    return {f.SheetChanged, f.RecapWritten}.isdisjoint(map(type, campaign.recent[-1].facts))


def _dealers_tools(state: State) -> Iterator[c.Command]:
    for pc in state.posse.values():
        who = pc.name
        yield c.Adjust(who, "luck", 1, TEXT)
        yield c.SetStatus(who, (*pc.statuses, SITTING_OUT)[0], TEXT, on=not pc.statuses)
        for name in pc.sheet.invokable[:1]:
            yield c.SetMark(who, name, "used" if pc.mark_of(name) == "ready" else "ready", TEXT)
        if pc.present:
            yield c.Leave(who)
            yield c.DealCards(who, 1, TEXT)
            yield c.DemandCards(who, "swap", 1, TEXT)
        if state.settings.cards == "real":
            yield from (c.Use(name, who=who) for name in _powers(pc))
        if not pc.has_played:
            yield c.RemovePc(who)
        yield c.EditPc(who, {})
        if state.test and pc.present and pc.id != state.test.pc:
            yield c.Amend(helper=who)
    yield from (c.AdjustWoe(1, TEXT), c.TurnOver(1, TEXT), c.Reshuffle(TEXT))
    yield c.Configure(resolution="called" if state.settings.resolution == "house" else "house")
    yield c.Configure(cards="real" if state.settings.cards == "dealt" else "dealt")
    stranger = blank_character(_unused_name(state))
    yield from (c.AddPc(stranger), c.AddPosse((stranger,)), c.Seal())


def _for_the_story(campaign: Campaign) -> Iterator[c.Command]:
    """The first of each kind stands for the rest, so that a long adventure costs nothing here."""
    shelves = campaign.prepared.shelves.items()
    first = {kind: title_of(next(iter(own.values()))) for kind, own in shelves if own}
    yield from (c.SetScene(first.get("scene")), c.WriteRecap(TEXT))
    yield from (c.Show(first[kind]) for kind in ("npc", "handout") if kind in first)
    yield from [c.Show()] if campaign.spotlight else ()
    yield from (c.AddFoes(first["npc"]), c.BeginFight((first["npc"],))) if "npc" in first else ()
    yield c.Follow(text=TEXT)
    yield from [c.Present(())] if campaign.state.automatic else ()
    shown = (part for part in reversed(campaign.state.shown) if campaign.title_shown(part))
    for part in islice(shown, 1):
        home = campaign.prepared.adventures[campaign.prepared.of(part.kind)[part.id].adventure]
        yield c.Retract(campaign.title_shown(part), part.kind, home.title)
    lines = (each for each in reversed(campaign.lines) if each not in campaign.undone.retracted)
    yield from (c.Retract(line=each) for each in islice(lines, 1))


def _for_a_fight(campaign: Campaign) -> Iterator[c.Command]:
    for foe in campaign.state.foes.values():
        name = npc_behind(campaign, foe).name
        yield from (c.SetFoe(name, down=not foe.down), c.RemoveFoes(name))
        yield from attacks_on(campaign, foe)


def attacks_on(campaign: Campaign, foe: Opponent) -> Iterator[c.Command]:
    """V4: for each PC, with the weapon and the trumps that are proposed."""
    npc = npc_behind(campaign, foe)
    fit = (pc for pc in campaign.state.present if not may_be_down(campaign.state, pc))
    for pc, kind in product(fit, get_args(Violence)):
        weapon = violence.proposed_weapon(pc, Fight(kind, foes.as_foe(npc)))
        attack = c.Attack(kind, weapon=weapon.name if weapon else "")
        yield c.Open(pc.name, violence.proposed_trumps(weapon), violence=attack, against=npc.name)


def _players_tools(state: State, pc: PC) -> Iterator[c.Command]:
    hand = in_order(pc.hand)
    yield from (c.Use(name, hand[0] if hand else None) for name in _powers(pc))
    yield from (c.Spend("luck", 1), c.Spend("coin", 1))
    yield from (c.Give(other.name, 1) for other in state.posse.values() if other is not pc)
    yield from (c.Ask(), c.EditPc(pc.name, {}), c.MarkDriven())


def _powers(pc: PC) -> list[str]:
    return [*pc.sheet.invocations, *burning_traits(pc)]


def _unused_name(state: State) -> str:
    name = "Stranger"
    taken = [pc.name for pc in state.posse.values()]
    number = 1
    while find(name, taken):
        number += 1
        name = f"Stranger {number}"
    return name
