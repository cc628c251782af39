"""A right checksum proves little, so an import refuses whatever no table could have played."""

from contextlib import closing

import pytest

from tests.forging import content_of, signed
from tests.random_play import play
from tests.running import run
from texarkana.engine.chance import Shuffler
from texarkana.engine.errors import Malformed, Refused
from texarkana.engine.game import new_campaign
from texarkana.engine.model import commands as c
from texarkana.files.lists.posse import ready_made_posse
from texarkana.store import replaying, transfer
from texarkana.store.database import Database


@pytest.fixture
def content():
    """Two PCs join, the session starts, and the first is tested."""
    game = new_campaign(ready_made_posse()[:2], chance=Shuffler(1))
    game.do("Dealer", c.StartSession())
    game.do("Dealer", c.Open(game.state.present[0].name, ("Hearts",), difficulty=1))
    return content_of(game.entries)


def add(content, *facts):
    content["entries"] += [{"seat": "dealer", "at": 1, "facts": [fact]} for fact in facts]


def first(content, tag):
    return next(f for each in content["entries"] for f in each["facts"] if f["fact"] == tag)


def crowd(content, name):
    joined, content["entries"] = first(content, "pc_joined"), []
    for n in range(1, 201):
        add(content, joined | {"pc": f"pc{n}-1", "sheet": {"name": name.format(n)}})


def hidden_by_a_take_back(content):
    first(content, "opened").update(difficulty=99)
    add(content, {"fact": "taken_back"})


def house_rules(content):
    content["entries"].pop()
    add(content, {"fact": "settings_changed", "settings": {"house_rules": {"ace": 500}}})


@pytest.mark.parametrize(
    ("forge", "cause"),
    [
        (lambda it: first(it, "opened").update(difficulty=99), "difficulty' must be at most 3"),
        (hidden_by_a_take_back, "difficulty' must be at most 3"),
        (lambda it: first(it, "opened").update(woe=-1), "woe' must be at least 0"),
        (
            lambda it: first(it, "opened")["terms"].update(trumps=["Cups"]),
            "not a value that .*trumps",
        ),
        (
            lambda it: first(it, "opened")["terms"].update(modifier=21),
            "modifier' must be at most 20",
        ),
        (lambda it: first(it, "opened")["terms"].update(helper="pc9-9"), "helper is nobody"),
        (lambda it: crowd(it, "Ada"), "Entry 2: There is already a PC called Ada"),
        (lambda it: crowd(it, "Ada {}"), "Entry 25: There are more than 24 PCs"),
        (lambda it: first(it, "pc_joined")["sheet"].update(name="x" * 61), "the most is 60"),
        (
            lambda it: first(it, "pc_joined")["resources"].update(coin=11),
            "coin' must be at most 10",
        ),
        (lambda it: first(it, "pc_joined").update(pc="dealer"), "not a value that .*pc"),
        (house_rules, "house rule 'ace' must be"),
        (lambda it: add(it, {"fact": "step_reached", "step": "harm"}), "at its 'harm' step"),
        (lambda it: add(it, {"fact": "closed"}), "closed before it was over"),
        (
            lambda it: add(it, {"fact": "session_ended", "number": 1}),
            "cards are not each in one place|cannot be tested",
        ),
        (
            lambda it: add(it, {"fact": "shown", "pc": "pc1-1", "cards": ["Joker"]}),
            "not a value that .*cards",
        ),
        (lambda it: add(it, *[{"fact": "taken_back"}] * 2), "Entry 6: It does not fit"),
        (lambda it: it["entries"][0].update(facts=[]), "facts' must be at least 1 long"),
        (lambda it: it["entries"][0].update(at=-1), "at' must be at least 0"),
        (lambda it: it.update(documents={"notes": [{"id": "a/b", "body": ""}]}), "impossible id"),
    ],
)
def test_an_impossible_campaign_is_refused_with_its_cause(content, forge, cause):
    assert transfer.read_export(signed(content)).name == "Forged"
    forge(content)
    with pytest.raises(Malformed, match=cause):
        transfer.read_export(signed(content))


def test_the_page_and_the_command_line_both_say_why(content, server, tmp_path):
    first(content, "opened").update(difficulty=99)
    (tmp_path / "file").write_text(signed(content))
    answer = server.host.request("POST", "import", content=signed(content))
    result = run("import", tmp_path / "file", "--data", tmp_path / "data")
    assert (answer.status_code, result.returncode) == (422, 2)
    assert answer.json()["error"] in result.stderr
    assert not (tmp_path / "data").exists()


@pytest.mark.parametrize("seed", range(12))
def test_whatever_is_played_is_accepted(seed):
    *_, (game, _, _) = play(seed, 400)
    assert len(transfer.read_export(signed(content_of(game.entries))).entries) > 400


def test_a_file_whose_replay_takes_too_long_is_given_up_on(content, monkeypatch):
    monkeypatch.setattr(replaying, "MOST_SECONDS", 0.005)
    add(
        content,
        *[{"fact": "woe_changed", "amount": 1, "why": "tool"}, {"fact": "taken_back"}] * 999,
    )
    with pytest.raises(Malformed, match="too long to replay"):
        transfer.read_export(signed(content))


def test_export_writes_nothing_larger_than_import_reads(content, tmp_path, monkeypatch):
    with closing(Database(tmp_path / "data")) as db:
        campaign = transfer.store(db, transfer.read_export(signed(content)))
        size = len(transfer.export(db, campaign, "Forged", players_notes=True))
        monkeypatch.setattr(transfer, "MAX_BYTES", size)
        assert len(transfer.export(db, campaign, "Forged", players_notes=True)) == size
        with pytest.raises(Refused, match="too large to import"):
            transfer.export(db, campaign, "Forged!", players_notes=True)


def test_no_depth_of_nesting_gets_past_a_refusal():
    for depth in range(100, 2000):
        with pytest.raises(Malformed):
            transfer.read_export(signed("HERE").replace('"HERE"', "[" * depth + "]" * depth))
