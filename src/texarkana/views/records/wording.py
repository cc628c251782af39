"""Facts put into words for one seat. A secret is worded only for its owner."""

from typing import assert_never

from msgspec.structs import asdict

from texarkana.engine.campaign import Campaign
from texarkana.engine.model import facts as f
from texarkana.engine.model.cardplay import Reveal, Terms
from texarkana.engine.model.fight import Harm
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.settings import Settings
from texarkana.engine.model.state import State
from texarkana.engine.model.waiting import Errand
from texarkana.engine.resolutions.deciding import procedure_behind, procedure_for
from texarkana.engine.rules.foes import as_named_now, present_name
from texarkana.engine.text import counted, isolated, listed, reasoned, signed, stopped
from texarkana.views.orders import errand_in_words
from texarkana.views.records.story_wording import Words, of_paths, of_the_story

_BECAUSE: dict[f.Why, str] = {
    "session": "for the session",
    "arrival": "for the late arrival",
    "characteristic": "on the Characteristic",
    "flaw": "on the Flaw",
    "full_will": "because Will is already 10",
    "forfeit": "as the forfeit",
    "action": "because the action demands it",
    "horror": "for failing against horror",
    "hidden_woe": "for failing under Woe",
    "skulls_played": "for the Skulls card played",
    "skulls_flipped": "for Skulls flipped",
    "skulls_discarded": "for Skulls discarded",
    "invocation": "for the failed Invocation",
    "cancelled": "as the Skulls card goes back",
    "manifestation": "to bring the Malignant Force to bear",
    "violence": "in the fight",
    "motivation": "for following their Motivation",
    "gift": "as a gift",
}
_MARKS = {"ready": "ready again", "used": "used for this session", "overcome": "overcome for good"}


def words_for(fact: f.Fact, entry: f.Entry, campaign: Campaign, seat: Seat) -> Words:
    """Each topic ends in `assert_never`, so mypy fails until a new fact has its case."""
    state = campaign.state
    pc, in_full = (
        isolated(state.name_of(getattr(fact, "pc", entry.seat))),
        seat == f.confidant(fact),
    )
    if isinstance(fact, f.CardplayFact):
        return _of_cardplay(fact, pc, entry, campaign, in_full)
    if isinstance(fact, f.CardFact):
        return _of_cards(fact, pc, in_full)
    if isinstance(fact, f.OpeningFact):
        return _of_opening(fact, pc, entry, campaign, in_full)
    if isinstance(fact, f.PosseFact):
        return _of_the_posse(fact, pc, entry)
    if isinstance(fact, f.SessionFact):
        return _of_sessions(fact, pc, state)
    if isinstance(fact, f.StoryFact):
        return of_the_story(fact, pc, campaign)
    if isinstance(fact, f.PathFact):
        return of_paths(fact, pc, campaign)
    if isinstance(fact, f.RoundFact):
        return _of_rounds(fact, pc, campaign, in_full)
    if isinstance(fact, f.FoeFact):
        return _of_foes(fact, entry, campaign)
    if isinstance(fact, f.WaitingFact):
        return _of_a_question(fact, state) if isinstance(fact, f.QuestionEnded) else None
    return _of_undo(fact, pc, entry)


def _of_opening(
    fact: f.OpeningFact, pc: str, entry: f.Entry, campaign: Campaign, in_full: bool
) -> Words:
    match fact:
        case f.Opened() if not fact.terms.trumps:  # R: it was set up at the table
            return reasoned(f"{pc} is tested", fact.terms.attempt), "test"
        case f.Opened():
            return _opening(f"{pc} is tested", fact, campaign, in_full), "test"
        case f.Invoked(wager=wager) if wager.how == "temptation":
            return f"{pc} is tempted, and must resist {isolated(wager.name)}.", "plain"
        case f.Invoked(wager=wager) if wager.by_dealer:
            return f"The Dealer invokes {isolated(wager.name)}: {pc} must resist it.", "plain"
        case f.Invoked(wager=wager) if wager.kind == "flaw":
            return f"{pc} wagers Will to resist {isolated(wager.name)}.", "plain"
        case f.Invoked():
            return f"{pc} wagers Luck on {fact.wager.name}.", "plain"
        case f.WagerDropped(how="withdrawn"):
            return f"{pc} withdraws {isolated(fact.name)}.", "plain"
        case f.WagerDropped():
            return (
                f"The Dealer rules that {isolated(fact.name)} does not apply. It is not used up.",
                "undo",
            )
        case f.Amended():
            whose = f"{pc}'s" if fact.pc else "the"
            text = f"The Dealer amends {whose} test. {_terms(fact.terms, campaign)}"
            if in_full and fact.difficulty is not None:
                text += f" In secret: Difficulty {signed(fact.difficulty)}."
            return text, "plain"
        case f.HelpOffered():
            return f"{pc} offers to help.", "plain"
        case f.PointedOut():
            return f"{pc} points out the Trait {fact.trait}.", "plain"
        case f.Asked() if entry.seat == DEALER:
            return f"{pc}'s request for a test is waiting again.", "plain"
        case f.Asked():
            return reasoned(f"{pc} asks for a test", fact.attempt), "plain"
        case f.AskDropped() if entry.seat == DEALER and f.Left not in map(type, entry.facts):
            return f"The Dealer says that {pc} needs no test.", "plain"
        case f.AskDropped():
            return None
        case _:
            assert_never(fact)


def _of_cardplay(
    fact: f.CardplayFact, pc: str, entry: f.Entry, campaign: Campaign, in_full: bool
) -> Words:
    match fact:
        case f.Played():
            return f"{pc} plays {fact.card or 'a card'}.", "plain"
        case f.Flipped():
            return f"{'The Dealer' if fact.side == 'dealer' else pc} flips {fact.card}.", "plain"
        case f.Revealed():
            won = fact.reveal.outcome == "success"
            verdict = "succeeds" if won else "fails"
            how = "." if isinstance(entry.facts[0], f.Opened) else _reckoning(fact.reveal)
            return f"{pc} {verdict}{how}", "good" if won else "bad"
        case f.Stood():
            return f"{pc} stands.", "plain"
        case f.MovedOn():
            return f"The Dealer moves the test on for {pc}.", "plain"
        case f.Cancelled():
            return f"The Dealer cancels {pc}'s test.", "undo"
        case f.Burned():
            return f"{pc}'s card burns {_BECAUSE[fact.why]}: 1 Will is lost.", "bad"
        case f.Peeked():
            return f"{pc} looks at {listed(fact.cards) if in_full else 'two cards'}.", "plain"
        case f.Kept():
            kept = fact.card if in_full else "one card"
            return f"{pc} keeps {kept} and discards {fact.discarded}.", "plain"
        case f.HarmDone(foe=str(foe)):
            foe = present_name(campaign, foe)
            return f"{foe[:1].upper()}{foe[1:]} takes {_harm(fact.harm)}.", "good"
        case f.HarmDone():
            return f"The foe deals {_harm(fact.harm)}.", "bad"
        case f.StepReached() | f.WagerSettled() | f.Closed():
            return None
        case _:
            assert_never(fact)


def _of_cards(fact: f.CardFact, pc: str, in_full: bool) -> Words:
    match fact:
        case f.Drew():
            cards = listed(fact.cards) if in_full else counted(len(fact.cards), "card")
            verb = "is dealt" if fact.why in ("session", "arrival") else "draws"
            return f"{pc} {verb} {cards}.", "plain"
        case f.Discarded():
            verb = {"discard": "discards", "burn": "burns", "swap": "swaps out"}[fact.how]
            return f"{pc} {verb} {listed(fact.cards)}.", "plain"
        case f.Shown():
            return f"{pc} shows {listed(fact.cards)}.", "plain"
        case f.TurnedOver():
            return reasoned(f"The Dealer flips {listed(fact.cards)}", fact.reason), "plain"
        case f.Shuffled(why="empty" | "tool"):
            return reasoned("The discard pile is shuffled into the deck", fact.reason), "plain"
        case f.Instructed():
            return f"{pc}: {errand_in_words(Errand(fact.pc, fact.action, fact.count))}.", "plain"
        case f.Demanded(demand=demand):
            text = f"{pc} must choose {counted(demand.count, 'card')} to {demand.action}"
            return reasoned(text, demand.reason), "plain"
        case f.DemandEnded(how="waived"):
            return f"{pc} need not choose any cards after all.", "plain"
        case f.DemandEnded(how="random"):
            return f"The Dealer has {pc}'s cards picked at random.", "plain"
        case f.PowerUsed():
            return f"{pc} uses {isolated(fact.name)}.", "test"
        case f.Shuffled() | f.DemandEnded():
            return None
        case _:
            assert_never(fact)


def _of_the_posse(fact: f.PosseFact, pc: str, entry: f.Entry) -> Words:
    match fact:
        case f.CountChanged():
            verb = "gains" if fact.amount > 0 else "spends" if fact.why == "spent" else "loses"
            what = "Injury" if fact.what == "injuries" and abs(fact.amount) == 1 else fact.what
            text = f"{pc} {verb} {abs(fact.amount)} {what.title()} {_BECAUSE.get(fact.why, '')}"
            welcome = (fact.amount > 0) != (fact.what == "injuries")
            return reasoned(text, fact.reason), "good" if welcome else "bad"
        case f.WoeChanged(why="hidden_woe"):
            return f"The Dealer pays the {-fact.amount} Woe that was hidden.", "woe"
        case f.WoeChanged():
            verb = "gains" if fact.amount > 0 else "loses" if fact.why == "cancelled" else "spends"
            text = f"The Dealer {verb} {abs(fact.amount)} Woe {_BECAUSE.get(fact.why, '')}"
            return reasoned(text, fact.reason), "woe"
        case f.Marked():
            text = reasoned(f"{pc}'s {isolated(fact.name)} is {_MARKS[fact.mark]}", fact.reason)
            return text, "good" if fact.mark == "overcome" else "plain"
        case f.StatusChanged():
            text = f"{pc} is {'now' if fact.on else 'no longer'} marked '{fact.status}'"
            return reasoned(text, fact.reason), "plain"
        case f.SettingsChanged():
            return _settings(fact.settings), "plain"
        case f.PcJoined():
            return f"{fact.sheet.name} joins the posse.", "plain"
        case f.PcRemoved():
            return f"{isolated(fact.name)} is taken out of the posse.", "plain"
        case f.SheetChanged(private=True):
            return None
        case f.SheetFinished():
            has = listed(
                f"{amount} {what.title()}" for what, amount in asdict(fact.resources).items()
            )
            return f"{pc} starts with {has}.", "plain"
        case f.SheetChanged():
            return _sheet_change(fact, "The Dealer" if entry.seat == DEALER else pc), "plain"
        case _:
            assert_never(fact)


def _of_sessions(fact: f.SessionFact, pc: str, state: State) -> Words:
    match fact:
        case f.SessionStarted():
            return f"Session {fact.number} begins, with {_names(fact.present, state)}.", "heading"
        case f.SessionEnded():
            return f"Session {fact.number} ends.", "heading"
        case f.Sealed():
            return "The session's end can no longer be taken back.", "plain"
        case f.CampaignEnded():
            return "The campaign ends.", "heading"
        case f.Arrived():
            return f"{pc} joins the session.", "plain"
        case f.Left():
            return f"{pc} leaves the session.", "plain"
        case f.Rewarded():
            return f"{pc} was driven by their Motivation.", "good"
        case f.EpilogueWritten():
            return f"{pc}'s epilogue: {isolated(fact.epilogue.text)}", "story"
        case _:
            assert_never(fact)


def _of_rounds(fact: f.RoundFact, pc: str, campaign: Campaign, in_full: bool) -> Words:
    state = campaign.state
    match fact:
        case f.RoundOpened():
            who = f"{_names(fact.pcs, state)} are tested"
            return _opening(who, fact, campaign, in_full), "test"
        case f.PlayedFaceDown():
            return f"{pc} plays {fact.card if in_full else 'a card'} face down.", "plain"
        case f.LeftOut(why="cancelled"):
            return f"The Dealer cancels the round for {_names(fact.pcs, state)}.", "undo"
        case f.LeftOut():
            return f"The round goes on without {_names(fact.pcs, state)}.", "plain"
        case f.TurnCame():
            return None
        case _:
            assert_never(fact)


def _of_foes(fact: f.FoeFact, entry: f.Entry, campaign: Campaign) -> Words:
    match fact:
        # A test that brings on its foe has named them already.
        case f.FoesCame() if not isinstance(entry.facts[0], f.Opened):
            names = (isolated(present_name(campaign, foe.name)) for foe in fact.foes)
            return stopped(f"The posse faces {listed(names)}"), "test"
        case f.FoeChanged():
            name = isolated(present_name(campaign, fact.name))
            if fact.down is None:
                return f"The Dealer corrects the harm to {name}.", "plain"
            return f"{name} is {'down' if fact.down else 'up again'}.", "plain"
        case f.FoesLeft():
            return f"The Dealer takes {counted(len(fact.ids), 'foe')} off the table.", "plain"
        case f.FoesCame() | f.FoeCalled() | f.ActedCleared():
            return None
        case _:
            assert_never(fact)


def _of_a_question(fact: f.QuestionEnded, state: State) -> Words:
    """Only where a player is waiting to hear, and the answer was not yes."""
    pc = isolated(state.name_of(fact.question.about))
    asked = {
        "trait": f"{pc}'s Trait {isolated(fact.question.name)}",
        "help": f"{pc}'s offer of help",
    }.get(fact.question.kind)
    if fact.question.kind == "skip":
        return "The table skips it.", "undo"
    if fact.question.kind == "down" and fact.how != "answered":
        return f"{pc} has no Grit, and is not counted down.", "plain"
    if not asked or fact.how == "answered":
        return None
    if fact.how == "declined":
        return f"The Dealer turns down {asked}.", "undo"
    return f"Play has moved on, and {asked} was not counted.", "undo"


def _of_undo(fact: f.UndoFact, pc: str, entry: f.Entry) -> Words:
    match fact:
        case f.TakenBack():
            who = "The Dealer" if entry.seat == DEALER else pc
            return f"{who} takes back the last move.", "undo"
        case f.Rewound():
            shuffled = "" if fact.deck is None else ", and the deck is reshuffled"
            what = "the round" if fact.round else f"{pc}'s test"
            text = f"The Dealer rewinds to just before {what}{shuffled}"
            return reasoned(text, fact.reason), "undo"
        case _:
            assert_never(fact)


def _names(pcs: tuple[Seat, ...], state: State) -> str:
    return listed(isolated(state.name_of(pc)) for pc in pcs)


def _opening(who: str, fact: f.Opened | f.RoundOpened, campaign: Campaign, in_full: bool) -> str:
    text = f"{reasoned(who, fact.terms.attempt)} {_terms(fact.terms, campaign)}"
    hidden = f", {fact.woe} Woe hidden" if fact.woe else ""
    return f"{text} In secret: Difficulty {signed(fact.difficulty)}{hidden}." if in_full else text


def _settings(settings: Settings) -> str:
    decider = procedure_for(settings).described(settings)
    dealer = "the automatic Dealer" if settings.dealer == "automatic" else "a person"
    cards = f"{settings.cards} cards"
    return f"The table is dealt by {dealer}, with {cards}, and tests are decided by {decider}."


def _sheet_change(fact: f.SheetChanged, editor: str) -> str:
    changes = [f"{old} becomes {new}" for old, new in fact.renamed.items()]
    changes += [f"{name} is added" for name in fact.added]
    changes += [f"{name} is removed" for name in fact.removed]
    if fact.former_name:
        changes.insert(0, f"{fact.former_name} is now {fact.sheet.name}")
    detail = f" ({'; '.join(changes)})" if changes else ""
    return reasoned(f"{editor} edits {fact.sheet.name}'s sheet{detail}", fact.reason)


def _terms(terms: Terms, campaign: Campaign) -> str:
    terms, state = as_named_now(campaign, terms), campaign.state
    notes = [f"Trumps: {listed(terms.all_trumps)}"]
    if terms.total_modifier:
        notes.append(f"modifier {signed(terms.total_modifier)}")
    if terms.invocation:
        notes.append(f"Invocation: {terms.invocation}")
    notes += [f"Trait: {trait.name}" for trait in terms.traits]
    if terms.helper:
        notes.append(f"{state.name_of(terms.helper)} helps")
    if terms.fight:
        kind = "a Shootout" if terms.fight.kind == "shootout" else "a Free-for-all"
        notes.append(f"{kind} with {terms.fight.foe.name}")
        notes.append(terms.fight.weapon.name if terms.fight.weapon else "unarmed")
    elif terms.against:
        notes.append(f"against {isolated(terms.against)}")
    if terms.horror:
        notes.append("horror")
    if terms.demands_burn:
        notes.append("the card will burn")
    if terms.stakes:
        notes.append(f"on failure: {isolated(terms.stakes)}")
    return stopped("; ".join(notes))


def _harm(harm: Harm) -> str:
    parts = [f"{harm.damage} Damage"] if harm.damage else []
    parts += [counted(harm.injuries, "Injury", "Injuries")] if harm.injuries else []
    return listed(parts) or "no harm"


def _reckoning(reveal: Reveal) -> str:
    hidden = f", with {reveal.woe} hidden Woe" if reveal.woe else ""
    how = procedure_behind(reveal).reckoning(None, reveal).words
    return f"{how}. Difficulty was {signed(reveal.difficulty)}{hidden}."
