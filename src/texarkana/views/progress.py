"""What a frame says of the adventure's paths: the hour and the picks, and for the Dealer, all."""

from texarkana.engine.campaign import Campaign
from texarkana.engine.model.progress import NOT_BEGUN, Progress
from texarkana.engine.model.seats import Seat
from texarkana.engine.model.state import State
from texarkana.views.shapes import Memory, PathView, PickView, TriedView

_FOR_THE_WHOLE_TABLE = ("choice", "test", "everyone", "fight")


def _progress(campaign: Campaign) -> Progress:
    return campaign.state.progress.get(campaign.in_play, NOT_BEGUN)


def hour_in_words(campaign: Campaign) -> str:
    clock, path = campaign.cover.clock, _progress(campaign)
    return clock[min(path.hour, len(clock) - 1)] if clock and (path.scenes or path.hour) else ""


def picks_for(state: State, seat: Seat) -> list[PickView]:
    """Whoever cannot pick can still read the options, and talk them over."""
    return [
        PickView(each.label, each.kind, each.hint)
        for each in state.picks
        if seat in each.who or each.kind in _FOR_THE_WHOLE_TABLE
    ]


def path_view(campaign: Campaign) -> PathView:
    state, path, scene = campaign.state, _progress(campaign), campaign.scene
    name = state.name_of
    return PathView(
        adventure=campaign.in_play,
        keywords=state.keywords_with(path.keywords),
        hour=path.hour,
        scenes=len(path.scenes),
        past_deadline=campaign.cover.deadline in path.scenes,
        used={each.option: each.pc for each in path.used if scene and each.scene == scene.id},
        tried=[
            TriedView(
                each.option,
                each.scene,
                {name(pc): won for pc, won in each.won.items()},
                each.fight,
                each.pc and name(each.pc),
            )
            for each in path.tried
        ],
        bonus=path.bonus,
        signs=path.signs,
    )


def memory_of(campaign: Campaign) -> Memory:
    state, path = campaign.state, _progress(campaign)
    wagers = state.ledger[-1].wagers if state.in_session else ()
    on_show = [test.id for test in state.tests_on_show]
    return Memory(
        picks=state.picks,
        chosen=state.chosen,
        requests=[q for q in state.questions if q.kind in ("deal_in", "go_without", "skip")],
        tests={pc.id: pc.tests for pc in state.present},
        last_tested={pc.id: pc.last_tested for pc in state.present},
        wounds={pc.id: pc.wound for pc in state.present if pc.wound},
        scenes_sat_out={pc: len(path.scenes) - then for pc, then in path.sat_out.items()},
        tempted=[each.pc for each in path.used if each.option.startswith("temptation")],
        resisted_unasked=[
            each.pc
            for each in wagers
            if each.wager.kind == "flaw" and not each.wager.by_dealer and not each.touched
        ],
        lost={e.test: (e.pc, e.wager) for e in wagers if e.test in on_show and not e.won},
    )
