"""V4 and V5: finding an NPC by name, and keeping track of the foes on the table."""

from collections import Counter
from itertools import count, islice

from msgspec.structs import replace

from texarkana.engine.campaign import Campaign
from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.cardplay import Terms
from texarkana.engine.model.fight import Foe, Harm, Opponent
from texarkana.engine.model.limits import MAX_AMOUNT, MAX_FOES, MAX_NAME
from texarkana.engine.model.npc import Npc, npc_id
from texarkana.engine.model.story import Part
from texarkana.engine.move import Move
from texarkana.engine.rules.registry import ALWAYS, IN_SESSION, rule
from texarkana.engine.rules.story import part_named
from texarkana.engine.text import as_line, find, fold, within


def npc_behind(campaign: Campaign, foe: Opponent) -> Npc:
    """As the Dealer's list has them now, under the name that the table knows them by."""
    npc = campaign.prepared.npcs.get(foe.npc)
    name = name_of(campaign, foe)
    if npc is None:
        known = foe.armed or Foe(name)
        return Npc(name, weapon=known.weapon, weapon_damage=known.damage, beast=known.beast)
    return replace(npc, name=name, damage=0, injuries=0) if foe.number else replace(npc, name=name)


def name_of(campaign: Campaign, foe: Opponent) -> str:
    """The name that a deleted NPC once had may be a secret, so they are strangers again."""
    npc, on_the_table = campaign.prepared.npcs.get(foe.npc), list(campaign.state.foes)
    if foe.called or npc:
        return _numbered(foe.called or (npc.name if npc else ""), foe.number)
    if not foe.npc:
        return foe.name
    return f"Stranger {on_the_table.index(foe.id) + 1}" if foe.id in on_the_table else "A stranger"


def present_name(campaign: Campaign, recorded: str) -> str:
    """What the foe that a fact named is called now."""
    foe = campaign.state.foes_named.get(recorded)
    return name_of(campaign, campaign.state.foes.get(foe.id, foe)) if foe else recorded


def as_named_now(campaign: Campaign, terms: Terms) -> Terms:
    if fight := terms.fight:
        foe = replace(fight.foe, name=present_name(campaign, fight.foe.name))
        terms = replace(terms, fight=replace(fight, foe=foe))
    return replace(terms, against=present_name(campaign, terms.against)) if terms.against else terms


def as_foe(npc: Npc) -> Foe:
    """V5: what the table learns of an NPC in a fight."""
    return Foe(npc.name, npc.weapon, npc.weapon_damage, npc.beast)


def harm_to(campaign: Campaign, foe: Opponent) -> Harm:
    npc, dealt = npc_behind(campaign, foe), campaign.state.harm.get(foe.id, Harm(0, 0))
    return Harm(max(0, npc.damage + dealt.damage), max(0, npc.injuries + dealt.injuries))


def is_spent(campaign: Campaign, foe: Opponent) -> bool:
    """V4: has their Damage reached their Grit?"""
    return 0 < npc_behind(campaign, foe).grit <= harm_to(campaign, foe).damage


def is_out_of_it(campaign: Campaign, foe: Opponent) -> bool:
    """V4: marked as down, or taken off the table once spent."""
    on_the_table = campaign.state.foes.get(foe.id)
    return on_the_table.down if on_the_table else foe.down or is_spent(campaign, foe)


def find_foe(campaign: Campaign, name: str) -> Opponent | None:
    """One who is on the table, or else an NPC."""
    for foe in campaign.state.foes.values():
        if fold(name_of(campaign, foe)) == fold(name):
            return foe
    part = campaign.named("npc", name)
    if part and part.id in campaign.state.foes:  # under another name
        return campaign.state.foes[part.id]
    return _in_person(campaign, part) if part else None


def _in_person(campaign: Campaign, part: Part) -> Opponent:
    return Opponent(part.id, part.title, part.id, armed=as_foe(campaign.prepared.npcs[part.id]))


def foe_named(campaign: Campaign, name: str) -> Opponent:
    if foe := find_foe(campaign, name):
        return foe
    raise Refused(f"There is no NPC called '{name}'.")


def typed_in(campaign: Campaign, foe: Foe) -> Opponent:
    """A foe who need not be on the Dealer's list."""
    return find_foe(campaign, foe.name) or Opponent(f"~{npc_id(foe.name)}", foe.name, armed=foe)


def bring_on(move: Move, foe: Opponent) -> None:
    """A fight puts its foe on the table, if there is room."""
    if foe.id not in move.state.foes and len(move.state.foes) < MAX_FOES:
        move.record(f.FoesCame((foe,)))


@rule(c.AddFoes, by="dealer", at=IN_SESSION)
def add_foes(move: Move, command: c.AddFoes) -> None:
    part, called = part_named(move, ("npc",), command.name), _as_called(command.called)
    _require_room(move, command.count)
    move.record(f.FoesCame(_made_from(move, part, command.count, called)))


@rule(c.BeginFight, by="dealer", at=("between_tests",))
def begin_fight(move: Move, command: c.BeginFight) -> None:
    """A prepared fight takes the place of any foes who were left on the table."""
    within(len(command.foes), 1, MAX_FOES, "The number of foes")
    wanted = Counter(part_named(move, ("npc",), name) for name in command.foes)
    pc = move.state.pc_named(command.who).id if command.who else ""
    move.record(f.FightBegun(as_line(command.option, "The option"), pc))
    if move.state.foes:
        move.record(f.FoesLeft(tuple(move.state.foes)))
    move.record(f.FoesCame(tuple(e for p, n in wanted.items() for e in _made_from(move, p, n, ""))))


def _require_room(move: Move, more: int) -> None:
    if len(move.state.foes) + within(more, 1, MAX_FOES, "The number of foes") > MAX_FOES:
        raise Refused(f"The table holds at most {MAX_FOES} foes.")


def _as_called(text: str) -> str:
    return as_line(text, "The name for the players", limit=MAX_NAME)


def _made_from(move: Move, part: Part, how_many: int, called: str) -> tuple[Opponent, ...]:
    """The NPC in person, or several who are each like that NPC and take their own harm."""
    present, name = move.state.foes.values(), called or part.title
    one = replace(_in_person(move.campaign, part), name=name, called=called)
    taken = {fold(name_of(move.campaign, foe)) for foe in present}
    alike = fold(name) in taken or any(foe.npc == part.id for foe in present)
    # One whose Damage has reached their Grit is not stood up again: another like them comes.
    if how_many == 1 and not alike and not is_spent(move.campaign, one):
        return (one,)
    first = 2 if how_many == 1 or alike else 1
    unused = (n for n in count(first) if fold(_numbered(name, n)) not in taken)
    return tuple(
        replace(one, id=f"{move.number}-{part.id}-{n}", name=_numbered(name, n), number=n)
        for n in islice(unused, how_many)
    )


@rule(c.SetFoe, by="dealer", at=IN_SESSION)
def set_foe(move: Move, command: c.SetFoe) -> None:
    """V4: the Dealer decides whether a foe is down, and can correct their harm."""
    foe = _on_the_table(move, command.name)
    name, has = npc_behind(move.campaign, foe).name, harm_to(move.campaign, foe)
    damage = has.damage if command.damage is None else command.damage
    injuries = has.injuries if command.injuries is None else command.injuries
    more = Harm(
        within(damage, 0, max(MAX_AMOUNT, has.damage), "Damage") - has.damage,
        within(injuries, 0, max(MAX_AMOUNT, has.injuries), "Injuries") - has.injuries,
    )
    down = None if command.down == foe.down else command.down
    called = foe.called if command.called is None else _as_called(command.called)
    changed = down is not None or more != Harm(0, 0)
    if not changed and called == foe.called:
        raise Refused(f"That would change nothing about {name}.")
    others = (each for each in move.state.foes.values() if each.id != foe.id)
    renamed = name_of(move.campaign, replace(foe, called=called))
    if called != foe.called and find(renamed, [name_of(move.campaign, each) for each in others]):
        raise Refused(f"Another foe is called {renamed}.")
    if changed:
        move.record(f.FoeChanged(foe.id, name, down, more))
    if called != foe.called:
        move.record(f.FoeCalled(foe.id, called))


@rule(c.RemoveFoes, by="dealer", at=ALWAYS)
def remove_foes(move: Move, command: c.RemoveFoes) -> None:
    ids = (_on_the_table(move, command.name).id,) if command.name else tuple(move.state.foes)
    if not ids:
        raise Refused("No foe is on the table.")
    move.record(f.FoesLeft(ids))


@rule(c.ClearActed, by="dealer", at=IN_SESSION)
def clear_acted(move: Move, _: c.ClearActed) -> None:
    """V4: it is only a reminder. No order of turns is imposed."""
    if not move.state.acted:
        raise Refused("Nobody has acted since that was last cleared.")
    move.record(f.ActedCleared())


def _on_the_table(move: Move, name: str) -> Opponent:
    foe = find_foe(move.campaign, name)
    if foe is None or foe.id not in move.state.foes:
        raise Refused(f"No foe on the table is called '{name}'.")
    return foe


def _numbered(name: str, number: int) -> str:
    return f"{name[: MAX_NAME - 4]} {number}" if number else name
