"""The practice game: a scripted Dealer, and a story with one scene for each kind of wager."""

from typing import NamedTuple

from msgspec.structs import replace

from texarkana.engine.chance import Stacked
from texarkana.engine.errors import Refused
from texarkana.engine.game import Game, new_campaign
from texarkana.engine.model import commands as c
from texarkana.engine.model.cardplay import Cardplay
from texarkana.engine.model.cards import HEARTS, Suit, read_card
from texarkana.engine.model.ledger import SettledWager
from texarkana.engine.model.pc import PC
from texarkana.engine.model.seats import DEALER, Seat
from texarkana.engine.model.state import State
from texarkana.engine.text import listed
from texarkana.files.lists.posse import ready_made_posse
from texarkana.server.tables.messages import Coach, Frame
from texarkana.server.tables.table import LiveTable
from texarkana.views.offers import Reach
from texarkana.views.shapes import Turn

NAME = "Practice: The Second Horse"
_PC = "José Ybarra"
# A hand, and then low cards: good choices mostly win, and poor ones can still lose.
_DECK = (
    *("J Hearts", "K Horns", "9 Hearts", "3 Clubs", "6 Skulls"),
    *("3 Spades", "4 Tomes", "5 Masks", "7 Diamonds", "6 Pistols", "4 Clubs"),
    *("5 Spades", "6 Tomes", "7 Masks", "3 Diamonds", "5 Pistols", "4 Horns"),
)


class _Scene(NamedTuple):
    wager: str
    story: str
    advice: str
    won: str
    lost: str
    opening: c.Open | c.Tempt


_SCENES = (
    _Scene(
        "Folksy",
        "Your brother's horse stands tied outside a smithy, and the smith will not meet your eye.",
        "A Characteristic wagers Luck. Talk to him as a neighbour would: invoke Folksy, then play"
        " a card. High cards are good, and Hearts are trumps.",
        "He softens. The horse came off the salt flats, he says, with its saddle on backward.",
        "You run on too long, and he bars the door. But there is white salt on the horse's hooves.",
        c.Open(_PC, (HEARTS,), attempt="Get the smith talking", stakes="He bars his door"),
    ),
    _Scene(
        "Stubborn",
        "Out on the flats your horse stops dead, and will not follow the tracks another step.",
        "A Flaw wagers Will, and you invoke it to fight it. You want to spur him on: resist"
        " Stubborn and listen to him instead, then play a card.",
        "You give him his head. He walks a wide circle round ground that is slowly breathing.",
        "You drive him on. The crust gives way, and you both crawl out of something warm.",
        c.Open(
            _PC, (Suit("Horns"),), attempt="Find a way over", stakes="The ground takes its toll"
        ),
    ),
    _Scene(
        "Drinker",
        "At dusk you find a table laid for two. A thing in your brother's coat pours you a drink.",
        "This is a temptation: the Dealer has invoked Drinker, and you cannot back out. The Dealer"
        " may have hidden Woe here, too. Play your best card.",
        "You turn the glass over. The coat sags empty, and far off a real voice calls your name.",
        "It tastes of home. You wake three days later, and your own horse is gone too.",
        c.Tempt(_PC, "Drinker", woe=1, horror=True, stakes="You drink with it"),
    ),
)
_ADVICE = {
    "push": "A trump lets you flip one card and add it to your score. Skulls would be a bust.",
    "reward": "You won 1 Luck. Looking at two cards helps you keep a strong hand.",
    "keep": "Keep the higher card, as a rule. Discarding Skulls would give the Dealer Woe.",
}


class PracticeTable(LiveTable):
    async def _after_a_command(self) -> None:
        while answer := reply(self.campaign.state):
            await self._commit(DEALER, answer, None)

    def frame(self, seat: Seat, reach: Reach = "all") -> Frame:
        frame = super().frame(seat, reach)
        says = coach(self.campaign.state)
        frame.room = replace(frame.room, coach=says)
        if not self.campaign.state.test:
            frame.turn = _turn_between_scenes(says)
        return frame


def game() -> Game:
    played = new_campaign(pc for pc in ready_made_posse() if pc.name == _PC)
    played.do("Dealer", c.StartSession(), Stacked([*map(read_card, _DECK)], played.chance))
    return played


def next_test(state: State) -> c.Command:
    scene = _next_scene(state)
    if state.test or not scene:
        raise Refused("The Dealer has no new test for you now.")
    return replace(scene.opening, who=_learner(state).name)


def reply(state: State) -> c.Command | None:
    """What the scripted Dealer does when the move is theirs."""
    test = state.test
    if test is None:
        return None
    if test.step == "forfeit":
        return c.Forfeit("grit")
    if test.reveal:
        return None
    wanted = _open_scene(test).wager
    if wanted in _learner(state).sheet.off_limits:  # ticked since the scene began
        return c.Cancel()
    if test.wager and test.wager.name != wanted:
        return c.Disallow()
    if test.step != "respond":
        return None
    if test.wager:
        return c.Proceed()
    # With no wager the scene would teach nothing. A Flaw, the Dealer can invoke unasked.
    return c.Invoke(wanted) if wanted in state.posse[test.pc].sheet.flaws else c.Cancel()


def coach(state: State) -> Coach:
    wagers = state.ledger[-1].wagers
    if state.test and not state.test.reveal:
        scene = _open_scene(state.test)
        return Coach(scene.story, _ADVICE.get(state.test.step, scene.advice), None)
    if not wagers:
        return Coach(
            f"You are {_learner(state).name}, a drover looking for his brother. The cards in your"
            " hand are your Will: run out of them, and you are spent.",
            "Three short tests will show you the three kinds of wager. In the first, invoke Folksy"
            " before you play a card, or the Dealer will hand it back.",
            "Ride into town",
        )
    settled = wagers[-1]
    scene = _SCENES[_scenes_passed(state) - 1]
    story = scene.won if settled.won else scene.lost
    if state.test:
        return Coach(story, _ADVICE[state.test.step], None)
    if _next_scene(state):
        return Coach(story, _lesson(settled) + _left_out(state), "Ride on")
    ending = "Those are the three wagers." if len(wagers) == len(_SCENES) else _lesson(settled)
    return Coach(story, f"{ending}{_left_out(state)} You are ready for a real table.", None, True)


def _turn_between_scenes(said: Coach) -> Turn:
    """The scripted Dealer waits for the player, where a real one would keep the player waiting."""
    if said.finished:
        return Turn("The practice game is over.", yours=False)
    return Turn("Go on when you are ready.", yours=True)


def _lesson(settled: SettledWager) -> str:
    if settled.wager.how == "dealer":
        return "You wagered nothing, so once your card was down the Dealer invoked your Flaw."
    if settled.wager.kind == "characteristic":
        return "Win or lose, a Characteristic is now used until the next session."
    if settled.won:
        return "That Flaw is overcome for good, and your hand has grown by a card."
    return "Your card burned, so your Will fell. You can face that Flaw again next session."


def _left_out(state: State) -> str:
    barred = [each.wager for each in _scenes_to_come(state) if _is_off_limits(each, state)]
    if not barred:
        return ""
    return f" You put {listed(barred)} off limits, so the Dealer leaves that out of the story."


def _learner(state: State) -> PC:
    [pc] = state.posse.values()
    return pc


def _open_scene(test: Cardplay) -> _Scene:
    return next(each for each in _SCENES if each.opening.stakes == test.terms.stakes)


def _next_scene(state: State) -> _Scene | None:
    return next((each for each in _scenes_to_come(state) if not _is_off_limits(each, state)), None)


def _is_off_limits(scene: _Scene, state: State) -> bool:
    return scene.wager in _learner(state).sheet.off_limits


def _scenes_to_come(state: State) -> tuple[_Scene, ...]:
    return _SCENES[_scenes_passed(state) :]


def _scenes_passed(state: State) -> int:
    """Up to the latest that was played, with any before it that were left out."""
    wagers = state.ledger[-1].wagers
    return [each.wager for each in _SCENES].index(wagers[-1].wager.name) + 1 if wagers else 0
