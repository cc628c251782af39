"""T1: asking for a test, opening it and amending its terms."""

from msgspec.structs import replace

from texarkana.engine.errors import Refused
from texarkana.engine.model import commands as c
from texarkana.engine.model import facts as f
from texarkana.engine.model.cardplay import Cardplay, Terms
from texarkana.engine.model.cards import HEARTS, TOMES
from texarkana.engine.model.pc import PC
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.sheet import Trait
from texarkana.engine.model.state import State
from texarkana.engine.model.waiting import Question
from texarkana.engine.move import Move
from texarkana.engine.rules import foes, personality, powers, violence
from texarkana.engine.rules.presence import require_able
from texarkana.engine.rules.questions import may_be_down
from texarkana.engine.rules.registry import IN_SESSION, rule
from texarkana.engine.rules.terms import (
    begin,
    check_terms,
    difficulty_of,
    require_no_card_down,
    testable,
    with_flaws,
)
from texarkana.engine.text import as_line, find


@rule(c.Ask, by="player", at=IN_SESSION)
def ask(move: Move, command: c.Ask) -> None:
    require_able(move.own_pc)
    if move.state.automatic:
        raise Refused("Pick one of the options, or try something else.")
    move.record(f.Asked(move.seat, as_line(command.attempt, "The attempt")))


@rule(c.DropAsk, by="anyone", at=IN_SESSION)
def drop_ask(move: Move, command: c.DropAsk) -> None:
    pc = move.own_or_dealers(command.who, "drop that request")
    if pc.asking is None:
        raise Refused(f"{pc.name} has not asked for a test.")
    move.record(f.AskDropped(pc.id))


@rule(c.Open, by="dealer", at=("between_tests",))
def open_test(move: Move, command: c.Open) -> None:
    pc, attack = testable(move, command.who), command.violence
    foe = foes.foe_named(move.campaign, command.against) if command.against else None
    fight = violence.fight_from(move, pc, attack, foe) if attack else None
    usual = violence.proposed_trumps(fight.weapon) if fight and not command.invocation else (TOMES,)
    terms = Terms(
        trumps=usual if command.trumps is None else command.trumps,  # V4, X3
        modifier=command.modifier,
        attempt=as_line(command.attempt, "The attempt") or pc.asking or "",
        stakes=as_line(command.stakes, "What failure costs"),
        horror=command.horror,
        burns=command.burns,
        invocation=command.invocation and powers.available_invocation(pc, command.invocation),
        traits=_traits(pc, command.traits),
        helper=_helper(move, pc, command.helper),
        help=command.help,
        fight=fight,
        against=foes.npc_behind(move.campaign, foe).name if foe else "",
    )
    terms = with_flaws(terms, command, [pc])
    check_terms(terms)
    difficulty = command.difficulty
    if fight and not foe:  # a foe who was typed in takes harm by name, and gives no Difficulty
        foe, difficulty = foes.typed_in(move.campaign, fight.foe), difficulty or 0
    if fight and foe and foe.id in move.state.foes and foe.down:
        raise Refused(f"{fight.foe.name} is down.")
    begin(move, pc, terms, difficulty, command.woe, foe, option=command.option)
    if fight and foe:
        foes.bring_on(move, foe)


@rule(c.Again, by="dealer", at=("between_tests",))
def again(move: Move, command: c.Again) -> None:
    """The last test's situation for another PC, without what was that PC's own."""
    last = move.state.last_test
    if last is None:
        raise Refused("There has been no test to repeat in this session.")
    if last.terms.invocation or (last.wager and last.wager.how == "temptation"):
        raise Refused("An Invocation or a temptation belongs to one PC, and cannot be repeated.")
    pc = testable(move, command.who)
    attempt = pc.asking or last.terms.attempt
    terms = replace(
        last.terms, attempt=attempt, traits=(), helper=None, help=0, flaws=None, touches=()
    )
    foe = last.opponent
    if foe and foe.npc:  # as the NPC is now
        npc = foes.npc_behind(move.campaign, foe)
        fight = terms.fight and terms.against and replace(terms.fight, foe=foes.as_foe(npc))
        terms = replace(terms, against=terms.against and npc.name, fight=fight or terms.fight)
    if terms.fight and foe and foes.is_out_of_it(move.campaign, foe):
        raise Refused(f"{terms.fight.foe.name} is down.")
    if terms.fight and may_be_down(move.state, pc):
        raise Refused(f"{pc.name} has no Grit left, so first say whether they are down.")
    if terms.fight and pc.id != last.pc:
        terms = violence.rearmed(terms, violence.next_weapon(pc, terms.fight))
    check_terms(terms)
    begin(move, pc, terms, None if last.rated else last.difficulty, 0, foe)
    if terms.fight and foe:
        foes.bring_on(move, foe)


@rule(c.Amend, by="dealer", at=("round", "play", "respond"))
def amend(move: Move, command: c.Amend) -> None:
    test = move.test_named(command.who)
    terms = _amended(move, test, command)
    check_terms(terms)
    new_trumps = terms.trumps != test.terms.trumps
    granted = _granted(move.state, test, terms)
    if test.step == "respond" and (terms != granted or terms == test.terms):
        raise Refused("The card is played, so you can only grant what was asked before it.")
    if (terms.all_trumps, terms.demands_burn) != (granted.all_trumps, granted.demands_burn):
        require_no_card_down(move, test)
    if test.wager:
        personality.require_fit(test.wager, terms)
        if test.wager.how == "temptation" and HEARTS not in terms.trumps:
            raise Refused("Hearts are always trumps in a temptation.")
    # Rated again only with new trumps, or the table could tell that a secret rating was edited.
    rated_again = test.rated and new_trumps
    difficulty = difficulty_of(move, terms, None, test.opponent) if rated_again else None
    move.record(f.Amended(terms, test.pc, difficulty))


def _granted(state: State, test: Cardplay, wanted: Terms) -> Terms:
    """T1: the test's terms, with as much of `wanted` as a player asked for."""
    asked = (t for t in wanted.traits if Question("trait", test.pc, t.name) in state.questions)
    terms = replace(test.terms, traits=tuple(dict.fromkeys((*test.terms.traits, *asked))))
    if set(terms.traits) == set(wanted.traits):
        terms = replace(terms, traits=wanted.traits)
    if wanted.helper and Question("help", wanted.helper) in state.questions and wanted.help >= 0:
        terms = replace(terms, helper=wanted.helper, help=wanted.help)
    return terms


def _amended(move: Move, test: Cardplay, command: c.Amend) -> Terms:
    pc, terms = move.state.posse[test.pc], test.terms
    if command.weapon is not None:
        if not terms.fight:
            raise Refused("Only a fight has a weapon.")
        terms = violence.rearmed(terms, violence.weapon_named(pc, command.weapon))
    if command.trumps is not None:
        terms = replace(terms, trumps=command.trumps)
    if command.modifier is not None:
        terms = replace(terms, modifier=command.modifier)
    if command.traits is not None:
        terms = replace(terms, traits=_traits(pc, command.traits))
    if command.helper is not None:
        helper = _helper(move, pc, command.helper)
        terms = replace(terms, helper=helper, help=terms.help if helper else 0)
    if command.help is not None:
        terms = replace(terms, help=command.help)
    return terms


@rule(c.OfferHelp, by="player", at=("play",))
def offer_help(move: Move, _: c.OfferHelp) -> None:
    """T1: a friend offers, and the Dealer accepts by amending the test."""
    test, pc = move.test, move.own_pc
    check_terms(replace(test.terms, helper=_helper(move, move.tested, pc.name)))
    if test.terms.helper:
        raise Refused(f"{move.state.name_of(test.terms.helper)} is already helping.")
    if Question("help", pc.id) in move.state.questions:
        raise Refused("You have already offered to help.")
    move.record(f.HelpOffered(pc.id, test.id))


@rule(c.PointOut, by="tested", at=("round", "play"))
def point_out(move: Move, command: c.PointOut) -> None:
    """X2: the Dealer ticks the Traits that apply, and the player may point one out."""
    require_no_card_down(move, move.test)
    [trait] = _traits(move.tested, (command.name,))
    if trait in move.test.terms.traits:
        raise Refused(f"{trait.name} already applies.")
    if trait.name in move.test.pointed_out:
        raise Refused(f"{trait.name} has already been pointed out.")
    move.record(f.PointedOut(move.seat, trait.name))


def _traits(pc: PC, names: tuple[str, ...]) -> tuple[Trait, ...]:
    known, found = {trait.name: trait for trait in pc.sheet.traits}, {}
    for name in names:
        if not (spelling := find(name, known)):
            raise Refused(f"{pc.name} has no Trait called '{name}'.")
        found[spelling] = known[spelling]
    return tuple(found.values())


def _helper(move: Move, tested: PC, name: str) -> Seat | None:
    if not name:
        return None
    if move.state.queue:  # K1
        raise Refused("Nobody can help in a round.")
    helper = move.state.pc_named(name)
    if helper.id == tested.id:
        raise Refused("A helper must be another PC.")
    require_able(helper)
    return helper.id
