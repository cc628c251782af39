"""The campaign as a story: what the whole table saw, less what was undone and the bookkeeping."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from texarkana.engine.campaign import Campaign
from texarkana.engine.model import facts as f
from texarkana.engine.model.cardplay import Cardplay, FlippedCard, Terms
from texarkana.engine.model.limits import MAX_LINE
from texarkana.engine.model.pc import DEAD, DOWN, PC, SITTING_OUT
from texarkana.engine.model.seats import DEALER, SPECTATOR, Seat
from texarkana.engine.model.state import State
from texarkana.engine.model.story import Part
from texarkana.engine.rules.foes import as_named_now, present_name
from texarkana.engine.text import isolated, listed, reasoned, stopped
from texarkana.views.records.results import outcome_in_words, sums_in_words
from texarkana.views.records.wording import words_for
from texarkana.views.story import PublicSide


class Passage(NamedTuple):
    kind: Literal["chapter", "scene", "line", "aside", "quotation", "prose", "picture", "detail"]
    """`prose` is the Dealer's Markdown, and all other text is plain. Only an evening in
    play has `detail`: how a test came out, and what it changed."""
    text: str
    lead: str = ""
    """Set in bold before the text."""


_CAME_UP = {"player": "Fought it", "dealer": "Beset by it", "temptation": "Tempted"}

Shown = Mapping[tuple[str, str], PublicSide]
"""The parts that the table has seen, by kind and id."""


def evening(entries: Iterable[f.Entry], campaign: Campaign, shown: Shown) -> list[Passage]:
    """One session, to be read while it is played."""
    writer = _Chronicler(campaign, shown, in_detail=True)
    for entry, fact in campaign.standing(entries):
        writer.read(fact, entry)
    return [*writer.passages, *writer.waiting]


def chronicle(entries: Iterable[f.Entry], campaign: Campaign, shown: Shown) -> list[Passage]:
    state, writer = campaign.state, _Chronicler(campaign, shown, in_detail=False)
    for entry, fact in campaign.standing(entries):
        writer.read(fact, entry)
    return [
        *_chapter("The posse", [_introduced(pc) for pc in state.posse.values()]),
        *writer.passages,
        *writer.waiting,
        *_chapter("The course of their Flaws", _courses(state, writer.scene_of)),
        *_chapter("Epilogues", _epilogues(state)),
    ]


class _Chronicler:
    def __init__(self, campaign: Campaign, shown: Shown, *, in_detail: bool) -> None:
        state, self._campaign, self._in_detail = campaign.state, campaign, in_detail
        self.passages: list[Passage] = []
        self.waiting: list[Passage] = []
        """The last scene that is set between sessions belongs to the next one."""
        self.scene_of: dict[int, str] = {}
        self._state, self._shown, self._unread = state, shown, dict(shown)
        self._titles = {key: part.title for key, part in shown.items()}
        self._wagers = {each.test: each for page in state.ledger for each in page.wagers}
        self._scene, self._in_session = "", False
        self._test, self._terms, self._announced = 0, Terms(()), False
        self._fighter, self._prepared = "", False
        self._cards = Cardplay(0, "", self._terms, 0, 0)
        self._on_the_way: list[Passage] | None = None
        """What happens between a card and its reveal is told under the result."""
        self._looked_at: Part | None = None
        self._amended: dict[Seat, Terms] = {}
        self._recap: Passage | None = None
        self._brawl: Passage | None = None

    def read(self, fact: f.Fact, entry: f.Entry) -> None:
        told = len(self.waiting or self.passages)
        if "chronicle" in fact.nature.told_in:
            self._tell(fact, entry)
        if self._in_detail and (told == len(self.passages) or isinstance(fact, f.Revealed)):
            self._give_detail(fact, entry)

    def _give_detail(self, fact: f.Fact, entry: f.Entry) -> None:
        match fact:
            case f.Played():
                self._cards.card, self._cards.flips, self._on_the_way = fact.card, (), []
            case f.Flipped():
                self._cards.flips += (FlippedCard(fact.card, fact.side),)
            case f.Revealed():
                sums = sums_in_words(self._cards, fact.reveal)
                self._add(Passage("detail", sums, fact.reveal.outcome), *self._on_the_way or ())
                self._on_the_way = None
            case f.Cancelled():
                self._on_the_way = None
            case f.Drew() | f.Kept() | f.WoeChanged(why="session"):
                pass
            case _ if "result" in fact.nature.told_in:
                if words := words_for(fact, entry, self._campaign, SPECTATOR):
                    written = self.waiting or self.passages
                    (written if self._on_the_way is None else self._on_the_way).append(
                        Passage("detail", words[0])
                    )

    def _tell(self, fact: f.Fact, entry: f.Entry) -> None:
        name = self._name(getattr(fact, "pc", entry.seat))
        match fact:
            case f.SessionStarted():
                present = Passage("aside", f"With {listed(map(self._name, fact.present))}.")
                self.passages += [Passage("chapter", f"Session {fact.number}"), present]
                self.passages += self.waiting
                self.waiting, self._in_session, self._looked_at = [], True, None
            case f.SessionEnded():
                self._in_session, self._recap = False, None
            case f.SceneSet() | f.SceneReached():
                self._set_scene(fact.scene, fact.passages)
            case f.Narrated():
                self._add(Passage("aside" if fact.sign else "prose", fact.text))
            case f.HourStruck():
                self._add(Passage("aside", stopped(fact.words)))
            case f.Picked(chosen=chosen) if chosen.pick.kind in ("choice", "run"):
                alone = len(self._state.posse) == 1
                self._add(Passage("line", "" if alone else f"({name})", chosen.pick.label))
            case f.PartShown(part=Part() as part) if (part.kind, part.id) in self._unread:
                self._add(Passage("line", "", self._titles[part.kind, part.id]))
                self._add(*self._text_of(part))
            case f.Opened() | f.RoundOpened():
                self._test, self._terms, self._announced = fact.test, fact.terms, False
                self._amended, self._prepared = {}, bool(fact.option)
            case f.TurnCame():
                self._test = fact.test
            case f.Amended():
                self._amended[fact.pc] = fact.terms
            case f.Revealed():
                self._tell_test(fact.pc, fact.reveal.outcome == "success")
            case f.HarmDone(harm=harm) if harm.injuries:
                self._in_the_fight(
                    f"{self._foe(fact.foe) if fact.foe else self._fighter} is injured."
                )
            case f.FoeChanged(down=True):
                self._in_the_fight(f"{self._foe(fact.name)} goes down.")
            case f.WoeChanged(why="manifestation"):
                self._add(Passage("aside", fact.reason or "The Malignant Force makes itself felt."))
            case f.Said():
                self._add(
                    Passage("quotation", fact.text, "" if entry.seat == DEALER else f"{name}:")
                )
            case f.RecapWritten():
                self._rewrite_recap(fact.text)
            case f.Rewarded():
                self._add(Passage("line", f"{name}'s Motivation had a hand in all this."))
            case f.StatusChanged(on=True) if fact.status == DOWN:
                self._in_the_fight(f"{name} goes down.")
            case f.StatusChanged(on=True):
                self._add(Passage("line", reasoned(_fate(name, fact.status), fact.reason)))
            # Starting a session brings everyone back, and its own line says who is there.
            case f.StatusChanged() if f.SessionStarted in map(type, entry.facts):
                pass
            case f.StatusChanged() if fact.status in (DEAD, SITTING_OUT):
                self._add(Passage("line", reasoned(f"{name} is back with the posse", fact.reason)))
            case f.PartShown() | f.HarmDone() | f.FoeChanged() | f.WoeChanged() | f.StatusChanged():
                pass
            case f.Picked():
                pass
            case f.Left() if f.StatusChanged in map(type, entry.facts):  # a death says it already
                pass
            case f.CountChanged(why="gift") if fact.amount > 0:
                gift = f"{self._name(entry.seat)} gives {name} {fact.amount} Coin."
                self._add(Passage("line", gift))
            case f.CountChanged(reason=""):
                pass
            case _:
                self._add(*self._in_the_logs_words(fact, entry))

    def _in_the_logs_words(self, fact: f.Fact, entry: f.Entry) -> list[Passage]:
        words = words_for(fact, entry, self._campaign, SPECTATOR)
        return [Passage("line", words[0])] if words else []

    def _foe(self, recorded: str) -> str:
        return isolated(present_name(self._campaign, recorded))

    def _name(self, seat: Seat) -> str:
        return isolated(self._state.name_of(seat))

    def _add(self, *passages: Passage) -> None:
        (self.waiting or self.passages).extend(passages)

    def _set_scene(self, scene: Part | None, passages: tuple[str, ...]) -> None:
        title = self._campaign.title_shown(scene)
        if title != self._scene and not self._in_session:
            self._forget_the_last_look()
        if scene and title and title != self._scene:
            if not self._in_session:
                self._looked_at = scene if (scene.kind, scene.id) in self._unread else None
            written = self.passages if self._in_session else self.waiting
            written += [Passage("scene", title), *self._text_of(scene)]
            written += [Passage("prose", each) for each in passages]
        self._scene = title

    def _forget_the_last_look(self) -> None:
        """That scene was never played, so its words are still to be told. What was said stays."""
        if seen := self._looked_at:
            self._unread[seen.kind, seen.id] = self._shown[seen.kind, seen.id]
        self._looked_at = None
        self.waiting = [e for e in self.waiting if e.kind not in ("scene", "picture", "prose")]

    def _rewrite_recap(self, text: str) -> None:
        """Only a session's last one stands."""
        for written in (self.passages, self.waiting):
            written[:] = [each for each in written if each is not self._recap]
        self._recap = Passage("quotation", text, "As the Dealer recalls it")
        self._add(*[self._recap] if text else ())

    def _text_of(self, part: Part) -> list[Passage]:
        """The first time only."""
        shown = self._unread.pop((part.kind, part.id), None)
        both = [Passage("picture", shown.picture), Passage("prose", shown.text)] if shown else []
        return [each for each in both if each.text]

    def _tell_test(self, pc: Seat, won: bool) -> None:
        name, settled = self._name(pc), self._wagers.get(self._test)
        terms = self._amended.get(pc) or self._amended.get("") or self._terms
        terms, wager = as_named_now(self._campaign, terms), settled.wager if settled else None
        self.scene_of[self._test], self._fighter = self._scene, name
        tempted = wager is not None and wager.how == "temptation"
        if tempted:
            self._add(Passage("line", terms.attempt, f"{name} is tempted"))
        told = [each for each in (settled.story, settled.consequence) if each] if settled else []
        # A telling whose first sentence names the wager leaves no need to name it here.
        named = wager and not won and told and wager.name in told[0].partition(".")[0]
        text = (
            ""
            if named and tempted
            else outcome_in_words(name, terms, None if named else wager, won)
        )
        if terms.stakes and not won and not self._prepared:  # an outcome will tell it better
            text += f" The price: {stopped(isolated(terms.stakes))}"
        if terms.fight and not terms.attempt:
            self._in_the_fight(text)
        elif text:
            self._add(Passage("line", text, "" if tempted or self._announced else terms.attempt))
        self._announced = True
        self._add(*(Passage("quotation", each) for each in told))

    def _in_the_fight(self, sentence: str) -> None:
        """Blows that follow one another make one paragraph, until it grows long."""
        written = self.waiting or self.passages
        if self._brawl and written[-1] is self._brawl and len(self._brawl.text) < MAX_LINE:
            sentence = f"{written.pop().text} {sentence}"
        self._brawl = Passage("line", sentence)
        written.append(self._brawl)


def _introduced(pc: PC) -> Passage:
    name = f"{pc.sheet.worn_name} (dead)" if pc.dead else pc.sheet.worn_name
    return Passage("line", pc.sheet.motivation and stopped(pc.sheet.motivation), name)


def _fate(name: str, status: str) -> str:
    fates = {DEAD: f"{name} dies", SITTING_OUT: f"The others go on without {name}"}
    return fates.get(status, f"{name} is now {isolated(status)}")


def _courses(state: State, scene_of: Mapping[int, str]) -> list[Passage]:
    """Each Flaw that has come up, from the first time to the last."""
    steps: dict[tuple[Seat, str], list[str]] = defaultdict(list)
    for page in state.ledger:
        for each in (each for each in page.wagers if each.wager.kind == "flaw"):
            how = _CAME_UP[each.wager.how]
            where = f", at {isolated(scene)}" if (scene := scene_of.get(each.test)) else ""
            end = "overcame it" if each.won else "gave in"
            steps[each.pc, each.wager.name].append(
                f"{how} in session {page.session}{where}, and {end}."
            )
    return [
        Passage("line", " ".join(told), f"{pc.name}, {flaw}")
        for pc in state.posse.values()
        for flaw in pc.sheet.flaws
        if (told := steps[pc.id, flaw] or ["Overcome."] * (flaw in pc.overcome))
    ]


def _epilogues(state: State) -> list[Passage]:
    passages = []
    for pc in state.posse.values() if state.ended else ():
        if pc.epilogue:
            fate = "found absolution" if pc.epilogue.absolved else "found no absolution"
            passages.append(Passage("line", f"{pc.sheet.worn_name} {fate}."))
            passages.append(Passage("quotation", pc.epilogue.text))
    return passages


def _chapter(title: str, passages: list[Passage]) -> list[Passage]:
    return [Passage("chapter", title), *passages] if passages else []
