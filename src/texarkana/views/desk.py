"""A scene as a person deals it: its options, the outcomes that wait, and words to tell with."""

from collections.abc import Callable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from texarkana.engine.campaign import Campaign
from texarkana.engine.model import commands as c
from texarkana.engine.model.ledger import SettledWager
from texarkana.engine.model.paths import (
    Choice,
    Option,
    Passage,
    PreparedTest,
    Temptation,
    label_of,
    stays_open,
    upshots_of,
)
from texarkana.engine.model.sheet import CardWords
from texarkana.engine.model.story import Cover, Force, Scene, options_of
from texarkana.engine.text import counted, find, fold, listed, signed
from texarkana.views.outcomes import after_choice, after_test, giving
from texarkana.views.progress import path_view
from texarkana.views.prose import as_html
from texarkana.views.shapes import PathView
from texarkana.views.story import Heading, Leaf, dealers_leaf, heading


class Cue(Struct):
    """One of the scene's options. Just one of `test`, `temptation` and `follow` is set."""

    key: str
    label: str
    closed: str
    """Why it is not open, if it is not."""
    test: PreparedTest | None = None
    modifier: int = 0
    temptation: Temptation | None = None
    """With only the Flaws that someone present has."""
    follow: c.Follow | None = None
    """For a choice. Any chips in it have yet to be given a PC."""
    does: str = ""


class Waiting(Struct):
    """An outcome that is on offer."""

    title: str
    follow: c.Follow
    html: str
    does: str


class Desk(Struct):
    scene: Leaf
    scene_id: str
    cast: list[Heading]
    cues: list[Cue]
    waiting: list[Waiting]
    clock: tuple[str, ...]
    signs: tuple[str, ...]
    lures: dict[str, str]
    """The card list's, for the Flaws on the posse's sheets."""


def words_on(cards: Sequence[CardWords], name: str, column: str) -> str:
    """What the card list has for a Characteristic or Flaw. The last card with any wins."""
    word, wanted = "characteristic" if column == "undoing" else "flaw", fold(name)
    found = (getattr(each, column) for each in cards[::-1] if fold(getattr(each, word)) == wanted)
    return next(filter(None, found), "")


def consequence_in(option: Option | None, flaw: str) -> str:
    if isinstance(option, PreparedTest):
        return option.flaws.get(find(flaw, option.flaws) or "", "")
    return option.consequence if isinstance(option, Temptation) and find(flaw, option.flaws) else ""


def ideas_for(lost: SettledWager, scene: Scene | None, cards: Sequence[CardWords]) -> list[str]:
    """For telling it. What was prepared for this very test comes first."""
    name, options = lost.wager.name, options_of(scene) if scene else {}
    if lost.won:
        return []
    general = words_on(cards, name, "consequence" if lost.wager.kind == "flaw" else "undoing")
    lures = [each for each in options.values() if isinstance(each, Temptation)]
    sprung = [each for each in lures if each.lure and each.lure in lost.attempt]
    own = [consequence_in(each, name) for each in (options.get(lost.option), *sprung)]
    others = [consequence_in(each, name) for each in lures] if lost.has_consequence else []
    return list(dict.fromkeys(filter(None, [*own, general, *others])))


def desk_for(
    campaign: Campaign,
    scene_with: Callable[[str], Scene | None],
    cover: Cover,
    force: Force,
    cards: Sequence[CardWords],
) -> Desk:
    """With no scene, it has the adventure's own page."""
    prepared, state, path = campaign.prepared, campaign.state, path_view(campaign)
    scene_id = campaign.scene.id if campaign.scene else ""
    scene = scene_with(scene_id) or Scene("")
    page = dealers_leaf("scene", scene) if scene_id else dealers_leaf("adventure", cover)
    passages = "".join(map(as_html, state.passages if scene_id else ()))
    cast = [heading(campaign, "npc", id_) for id_ in scene.npcs if id_ in prepared.npcs]
    cast += [heading(campaign, "handout", e) for e in scene.handouts if e in prepared.of("handout")]
    flaws = [flaw for pc in state.present for flaw in pc.sheet.flaws]
    options = options_of(prepared.by_name(scene))
    return Desk(
        scene=replace(page, html=page.html + passages),
        scene_id=scene_id,
        cast=cast,
        cues=[_cue(key, option, path, flaws) for key, option in options.items()],
        waiting=[*_waiting(campaign, path, scene_with)],
        clock=cover.clock,
        signs=force.signs,
        lures={flaw: words_on(cards, flaw, "temptation") for flaw in flaws},
    )


def _cue(key: str, option: Option, path: PathView, flaws: list[str]) -> Cue:
    reasons = [f"needs “{word}”" for word in option.needs if word not in path.keywords]
    reasons += [f"not while “{word}”" for word in option.unless if word in path.keywords]
    used = key in path.used and not stays_open(option)
    cue = Cue(key, label_of(option), "used" if used else "; ".join(reasons))
    if isinstance(option, Choice):
        follow = after_choice(key, option, "", path)
        return replace(cue, follow=follow, does=in_words(follow))
    if isinstance(option, PreparedTest):
        return replace(cue, test=option, modifier=option.modifier(path.keywords))
    theirs = tuple(dict.fromkeys(flaw for flaw in flaws if find(flaw, option.flaws)))
    return replace(cue, temptation=replace(option, flaws=theirs))


def _waiting(
    campaign: Campaign, path: PathView, scene_with: Callable[[str], Scene | None]
) -> Iterator[Waiting]:
    for tried in path.tried:
        scene = scene_with(tried.scene)
        option = options_of(campaign.prepared.by_name(scene)).get(tried.option) if scene else None
        if not isinstance(option, PreparedTest | Temptation):
            continue
        who = tried.who or next((pc.name for pc in campaign.state.present), "")
        ways = [{who: True}, {who: False}] if tried.fight else [tried.won] * bool(tried.won)
        for won in ways:
            follow = after_test(tried.option, option, won)
            verdict = "Success" if 2 * sum(won.values()) >= len(won) else "Failure"
            if does := in_words(follow) or (follow.text and "Words only."):
                yield Waiting(f"{verdict}: {label_of(option)}", follow, as_html(follow.text), does)


def in_words(follow: c.Follow) -> str:
    """All that an outcome does, but for its words."""
    does = [f"gain “{word}”" for word in follow.gain] + [f"lose “{word}”" for word in follow.lose]
    does += [f"show {listed(follow.show)}"] if follow.show else []
    for chips in follow.chips:
        changes = [(getattr(chips, what), what.title()) for what in ("grit", "coin", "luck")]
        own = [f"{signed(amount)} {what}" for amount, what in changes if amount]
        does.append(f"{chips.who} {listed(own + ['sits out'] * chips.sit_out)}".strip())
    does += [f"{counted(follow.time, 'hour')} on"] if follow.time else []
    does += [f"to {follow.to}"] if follow.to else []
    return "; ".join(does)


def scene_in_words(scene: Scene) -> list[list[str]]:
    """For reading it under Prepare."""
    told = [("People", [listed(scene.npcs)]), ("Handouts", [listed(scene.handouts)])]
    told += [("A passage", [_conditions(each), each.text]) for each in scene.passages]
    for option in options_of(scene).values():
        title, lines = _option_in_words(option)
        names = ("",) if isinstance(option, Choice) else ("Success: ", "Failure: ")
        for name, upshot in zip(names, upshots_of(option), strict=True):
            does = in_words(giving("", upshot, ""))
            words = " ".join(filter(None, (upshot.text, does and f"({does})")))
            lines.append(words and name + words)
        told.append((title, [_conditions(option), *lines]))
    return [[title, *filter(None, lines)] for title, lines in told if any(lines) or ":" in title]


def _option_in_words(option: Option) -> tuple[str, list[str]]:
    if isinstance(option, Choice):
        return f"Choice: {option.label}", []
    if isinstance(option, Temptation):
        flaws = listed(option.flaws, "or") or "it names no Flaw, so it will tempt nobody"
        return f"Temptation: {flaws}", [
            option.who and f"For {option.who}.",
            option.lure,
            option.consequence,
        ]
    terms = [*option.trumps, *option.foes, option.against, "horror" * option.horror]
    terms += ["everyone" * option.everyone, "forced" * option.forced]
    terms += [] if option.difficulty is None else [f"Difficulty {signed(option.difficulty)}"]
    title = f"{'Fight' if option.foes else 'Test'}: {label_of(option)}"
    flaws_touched = [f"{flaw}: {text}" for flaw, text in option.flaws.items()]
    stakes = option.stakes and f"If it fails: {option.stakes}"
    return title, [", ".join(filter(None, terms)), stakes, *flaws_touched]


def _conditions(part: Option | Passage) -> str:
    words = [f"Needs “{e}”." for e in part.needs] + [f"Not while “{e}”." for e in part.unless]
    return " ".join(words)
