import json
from contextlib import closing
from typing import get_args

import pytest
from msgspec.structs import replace

from tests.random_play import play
from tests.running import ADA, JOSE, Client, Server, run
from texarkana.engine.model.prepared import Prepared
from texarkana.engine.steps import Step
from texarkana.store import campaigns, transfer
from texarkana.store.database import Database


def test_export_then_import_gives_an_equal_campaign_at_every_step(tmp_path):
    waiting = {*get_args(Step), "between_tests", "between_sessions"}
    with closing(Database(tmp_path / "a")) as here, closing(Database(tmp_path / "b")) as there:
        for game, _, _ in (move for seed in range(12) for move in play(seed, 250)):
            if game.state.moment not in waiting:
                continue
            sent = campaigns.create(here, "Дикий 龍", game.entries)
            file = transfer.export(here, sent, "Дикий 龍", players_notes=True)
            arrived = transfer.store(there, transfer.read_export(file.decode()))
            assert campaigns.load(there, arrived) == replace(game.campaign, prepared=Prepared())
            assert transfer.export(there, arrived, "Дикий 龍", players_notes=True) == file
            waiting.remove(game.state.moment)
            if not waiting:
                break
    assert waiting == set()


@pytest.fixture(scope="module")
def exported(server, tmp_path_factory):
    """A campaign in mid-test, and its file."""
    seats, file = server.new_campaign(), tmp_path_factory.mktemp("export") / "Дикий.json"
    dealer, ada = seats["Dealer"], seats[ADA]
    dealer.do("start_session").do("open", who=ADA, trumps=["Hearts"], difficulty=2, woe=1)
    dealer.put("npcs", "new", name="The Sexton")
    ada.do("invoke", name="Proud").note("Buy rope.")
    ada.call("POST", "whispers", {"pc": ada.frame()["seat"], "text": "Go easy."})
    assert run("export", ada.campaign, "--data", server.data, "--output", file).returncode == 0
    return seats, file


def test_a_campaign_moves_in_mid_test_with_fresh_tokens_and_can_move_twice(exported, tmp_path):
    seats, file = exported
    first, second = (
        json.loads(run("import", file, "--data", tmp_path, "--json").stdout) for _ in "12"
    )
    assert len({first["id"], second["id"], seats[ADA].campaign}) == 3
    with Server(tmp_path) as elsewhere:
        for name, old in seats.items():
            new = Client(elsewhere, first["seats"][name])
            for path in (
                "frame",
                "ledger",
                "documents/notes",
                "whispers",
                *["documents/npcs"] * (name == "Dealer"),
            ):
                assert new.call("GET", path) == old.call("GET", path)
            assert Client(elsewhere, old.token).request("GET", "frame").status_code == 401
        Client(elsewhere, first["seats"][ADA]).play_any_card()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda good: good[:-40], "cut short"),
        (lambda good: good.replace(b'"difficulty":2', b'"difficulty":1'), "altered"),
        (lambda good: good.replace(b'"version":3', b'"version":4'), "newer Texarkana"),
        (lambda _: b"[]", "not a Texarkana campaign"),
    ],
)
def test_a_cut_altered_or_newer_file_is_refused_whole(exported, tmp_path, spoil, cause):
    (tmp_path / "file").write_bytes(spoil(exported[1].read_bytes()))
    result = run("import", tmp_path / "file", "--data", tmp_path / "data")
    assert (result.returncode, cause in result.stderr) == (2, True)
    assert not (tmp_path / "data").exists()


def test_a_file_that_an_editor_saved_again_still_imports(exported, tmp_path):
    pretty = json.dumps(json.loads(exported[1].read_bytes()), indent=2, sort_keys=True)
    (tmp_path / "file").write_bytes(pretty.replace("\n", "\r\n").encode("utf-8-sig"))
    assert run("import", tmp_path / "file", "--data", tmp_path).returncode == 0


def test_the_page_exports_only_between_sessions_and_without_players_notes(server):
    seats = server.new_campaign()
    dealer = seats["Dealer"].do("start_session")
    dealer.note("The bell is a tooth.")
    seats[JOSE].note("Buy rope.")
    assert dealer.request("GET", "export").status_code == 409
    file = dealer.do("end_session").request("GET", "export").text
    assert ("a tooth" in file, "Buy rope" in file, dealer.token in file) == (True, False, False)


def test_once_the_page_has_exported_it_a_session_cannot_be_brought_back(server):
    dealer = server.new_campaign()["Dealer"].do("start_session").do("end_session")
    dealer.do("take_back").do("end_session").call("GET", "export")
    assert dealer.send("take_back").status_code == 409
    assert dealer.frame()["moment"] == "between_sessions"


def test_the_fullest_posse_that_passes_preview_can_be_added(server):
    made = server.host.call("POST", "campaigns", {"name": "Crowd"})
    dealer, long = Client(server, made["token"]), "龍" * 4000
    pc = {"will": 1, "grit": 1, "coin": 1, "luck": 1, "background": long, "equipment": long}
    file = json.dumps([pc | {"name": f"PC {n}"} for n in range(24)], ensure_ascii=False)
    previewed = dealer.call("POST", "lists/posse", content=file.encode())["items"]
    assert len(dealer.do("add_posse", characters=previewed).frame()["posse"]) == 24
    assert dealer.send("manifest", text="x" * 300_000).status_code == 413
