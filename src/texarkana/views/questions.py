"""What the Dealer is asked to decide."""

from collections.abc import Iterator

from texarkana.engine.campaign import Campaign
from texarkana.engine.model import commands as c
from texarkana.engine.model.pc import SITTING_OUT
from texarkana.engine.model.waiting import Question
from texarkana.engine.rules.foes import npc_behind
from texarkana.views.shapes import QuestionView, Reply

_HELP = 1
"""The modifier that is proposed for a helper. The Dealer can amend it."""


def questions_for(campaign: Campaign) -> Iterator[QuestionView]:
    """Each with a yes and a no. A consequence is among the tellings, since it needs writing."""
    for question in campaign.state.questions:
        if question.kind not in ("consequence", "skip"):
            text, yes, no = _in_words(question, campaign)
            yield QuestionView(text, [yes, Reply(no, c.Decline(question.id))], question.kind)


def _in_words(question: Question, campaign: Campaign) -> tuple[str, Reply, str]:
    state, name = campaign.state, campaign.state.name_of(question.about)
    sit_out = Reply("Have them sit out", c.SetStatus(name, SITTING_OUT))
    match question.kind:
        case "trait":
            test, traits = state.test_of(question.about), state.posse[question.about].sheet.traits
            ticked = [trait.name for trait in test.terms.traits] if test else []
            cue = "".join(trait.text for trait in traits if trait.name == question.name)
            grant = Reply("It applies", c.Amend(traits=(*ticked, question.name), who=name))
            return f"{name} points out {question.name}. {cue}".strip(), grant, "It does not"
        case "help":
            accept = Reply(f"Accept, for +{_HELP}", c.Amend(helper=name, help=_HELP))
            return f"{name} offers to help.", accept, "Not this time"
        case "down":
            return f"{name} has no Grit left. Are they down?", sit_out, "They keep going"
        case "cost":
            return f"Does {question.name} cost {name} the scene?", sit_out, "They stay"
        case "rejoin":
            rejoin = Reply("They rejoin", c.SetStatus(name, SITTING_OUT, on=False))
            return f"{name} is sitting out. Are they in this scene?", rejoin, "Not yet"
        case "deal_in":
            return f"The players ask to deal in {name}.", Reply("Deal in", c.Arrive(name)), "No"
        case "go_without":
            return f"The players ask to go on without {name}.", Reply("Go on", c.Leave(name)), "No"
        case "foe_down":
            foe = npc_behind(campaign, state.foes[question.about]).name
            down = Reply("They are down", c.SetFoe(foe, down=True))
            return f"The Damage to {foe} has reached their Grit.", down, "They fight on"
    return "Are the foes left behind?", Reply("They are", c.RemoveFoes()), "They follow"
