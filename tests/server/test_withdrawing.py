"""What was withdrawn, deleted or renamed is in nothing that another seat is sent."""

import pytest

from tests.running import ADA, JOSE
from tests.server.test_story import READABLE, campaign_with, png
from tests.workbooks import zipped

ADVENTURE = """
title = "Dry Fork"
npcs = [{ name = "SPOILER sheriff", text = "SPOILER", picture = "a.png", grit = 2 }]
handouts = [{ title = "SPOILER letter", text = "SPOILER", picture = "a.png" }]

[[scenes]]
title = "The sluice"

[[scenes]]
title = "SPOILER scene"
text = "SPOILER"
picture = "a.png"
passages = [{ text = "SPOILER" }]
"""
SLIPS = {
    "scenes": {"do": "set_scene", "title": "SPOILER scene"},
    "npcs": {"do": "show", "name": "SPOILER sheriff"},
    "handouts": {"do": "show", "name": "SPOILER letter"},
    "line": {"do": "say", "text": "SPOILER line"},
}


@pytest.fixture
def seats(server):
    seats = campaign_with(server, zipped({"adventure.toml": ADVENTURE, "a.png": png("red")}))
    seats["Dealer"].do("start_session").do("set_scene", title="The sluice")
    return seats


def spoiled(seats):
    """All that gives it away to a player."""
    picture = seats["Dealer"].call("GET", "documents/pictures")[0]["id"]
    texts = {path: seats[ADA].request("GET", path).text for path in READABLE}
    found = {path for path, text in texts.items() if "SPOILER" in text or picture in text}
    found |= {"keepsake.html"} if "image/webp" in texts["keepsake.html"] else set()
    served = seats[ADA].request("GET", f"pictures/{picture}").status_code == 200
    return found | ({"picture"} if served else set())


def last_of(dealer, kind):
    return dealer.call("GET", f"documents/{kind}")[-1]


@pytest.mark.parametrize("slip", [*SLIPS.values(), {"do": "add_foes", "name": "SPOILER sheriff"}])
def test_take_back_withdraws_the_last_thing_shown(seats, slip):
    seats["Dealer"].do(**slip)
    assert spoiled(seats) >= {"frame", "log"}
    assert seats["Dealer"].do("take_back").frame()["scene"] == "The sluice"
    assert spoiled(seats) == set()
    seats["Dealer"].do("end_session")
    assert spoiled(seats) == set()


@pytest.mark.parametrize("kind", SLIPS)
def test_anything_can_be_withdrawn_later_and_a_rewind_does_not_bring_it_back(seats, kind):
    dealer = seats["Dealer"].do(**SLIPS[kind])
    line = dealer.frame()["log"]["lines"][-1]["entry"]
    seats[JOSE].do("driven")
    dealer.do("open", who=ADA, trumps=["Hearts"])
    assert spoiled(seats) >= {"log", "chronicle.md", "keepsake.html", "story/so-far"}
    name = SLIPS[kind].get("title") or SLIPS[kind].get("name")
    assert seats[ADA].send("retract", name="The sluice").status_code == 409
    dealer.do("retract", **{"name": name} if name else {"line": line})
    assert spoiled(seats) == set()
    for later in ("rewind", "end_session"):
        dealer.do(later)
        assert spoiled(seats) == set()


@pytest.mark.parametrize("kind", ["scenes", "npcs", "handouts"])
def test_what_is_deleted_leaves_the_stage_and_every_record(seats, kind):
    dealer = seats["Dealer"].do(**SLIPS[kind])
    dealer.call("DELETE", f"documents/{kind}/{last_of(dealer, kind)['id']}")
    assert (spoiled(seats), seats[ADA].frame()["spotlight"]) == (set(), None)
    assert seats[ADA].frame()["scene"] == ("" if kind == "scenes" else "The sluice")
    dealer.do("end_session")
    assert spoiled(seats) == set()


def strike(seats, foe):
    seats["Dealer"].do("open", who=ADA, against=foe, violence={"kind": "shootout"})
    seats[ADA].play_any_card()
    seats["Dealer"].do("call", outcome="success").do("harm", damage=2, injuries=1)
    seats["Dealer"].do("set_foe", name=foe, down=True)


@pytest.mark.parametrize("count", [1, 2])
def test_a_foe_can_be_given_a_name_for_the_players(seats, count):
    dealer = seats["Dealer"].do("add_foes", name="SPOILER sheriff", count=count, called="A mask")
    strike(seats, "A mask" if count == 1 else "A mask 2")
    assert spoiled(seats) == set()
    dealer.do("remove_foes").do("end_session")
    assert spoiled(seats) == set()
    assert "A mask" in seats[ADA].request("GET", "chronicle.md").text


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize("how", ["called", "renamed", "deleted"])
def test_a_foes_old_name_is_gone_from_every_record(seats, how, count):
    dealer = seats["Dealer"].do("add_foes", name="SPOILER sheriff", count=count)
    names, npc = [each["name"] for each in dealer.frame()["foes"]], last_of(dealer, "npcs")
    strike(seats, names[-1])
    assert spoiled(seats) >= {"frame", "log", "chronicle.md"}
    for name in names if how == "called" else ():
        dealer.do("set_foe", name=name, called="A mask")
    if how != "called":
        dealer.put("npcs", npc["id"], **npc["body"] | {"name": "A mask"})
        assert spoiled(seats) == set()
    if how == "deleted":
        dealer.call("DELETE", f"documents/npcs/{npc['id']}")
    assert spoiled(seats) == set()
    dealer.do("remove_foes")
    assert spoiled(seats) == set()
    dealer.do("rewind")
    assert spoiled(seats) == set()


@pytest.mark.parametrize(
    "opening", [{"do": "open", "who": ADA}, {"do": "open_round", "who": [ADA, JOSE]}]
)
def test_so_is_the_old_name_of_an_npc_whom_a_test_was_against(seats, opening):
    dealer = seats["Dealer"].do(**opening, trumps=["Hearts"], against="SPOILER sheriff")
    npc = last_of(dealer, "npcs")
    assert "frame" in spoiled(seats)
    dealer.put("npcs", npc["id"], **npc["body"] | {"name": "A mask"})
    assert spoiled(seats) == set()
    dealer.do("amend", who=ADA, modifier=1)
    seats[ADA].play_any_card()
    if opening["do"] == "open_round":
        dealer.do("proceed")
    dealer.call("DELETE", f"documents/npcs/{npc['id']}")
    assert spoiled(seats) == set()
    dealer.do("call", outcome="failure")
    assert spoiled(seats) == set()


def test_the_recap_has_a_renamed_scene_once_under_its_present_title(seats):
    dealer = seats["Dealer"].do(**SLIPS["scenes"])
    scene = last_of(dealer, "scenes")
    dealer.put("scenes", scene["id"], **scene["body"] | {"title": "The gate"})
    dealer.do("set_scene", title="The gate").do("end_session")
    assert seats[ADA].call("GET", "story/recap") == ["The scenes: The sluice; The gate."]


def test_the_words_dealt_for_a_new_pc_have_none_of_the_dealers_columns(seats):
    cards = seats[ADA].call("POST", "personality")["cards"]
    assert all(each["flaw"] for each in cards)
    assert {"undoing", "temptation", "consequence"}.isdisjoint(k for each in cards for k in each)
