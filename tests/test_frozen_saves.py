"""What earlier releases stored must open, whole, and play on. See saves/README.md."""

import json
import random
import zipfile
from contextlib import closing
from pathlib import Path
from typing import get_args

import msgspec
import pytest

from tests.random_play import next_move
from tests.running import Client, Server
from texarkana.engine.audit import impossibility_in
from texarkana.engine.chance import Shuffler
from texarkana.engine.game import Game
from texarkana.engine.steps import Step
from texarkana.store import campaigns, checking, transfer
from texarkana.store.opening import open_folder

SAVES = Path(__file__).parent / "saves"
MOMENTS = [*get_args(Step), "between_tests", "between_sessions"]


def summary(state):
    """In the game's own terms, so that it outlives changes to our types."""
    test = state.test
    return json.loads(
        msgspec.json.encode(
            {
                "moment": state.moment,
                "session": state.session,
                "woe": state.woe,
                "deck": state.deck,
                "discard": state.discard,
                "test": test and [test.difficulty, test.woe, test.on_table, test.peeked],
                "wager": test and test.wager and test.wager.name,
                "posse": {
                    pc.name: [
                        pc.will,
                        pc.luck,
                        pc.coin,
                        pc.grit,
                        pc.injuries,
                        pc.hand,
                        pc.used,
                        pc.overcome,
                        pc.statuses,
                        pc.sheet.invokable,
                    ]
                    for pc in state.posse.values()
                },
                "ledger": [
                    [(w.wager.name, w.won, w.story) for w in p.wagers] for p in state.ledger
                ],
            }
        )
    )


@pytest.fixture(scope="module", params=sorted(path.name for path in SAVES.glob("v*")))
def save(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("save")
    zipfile.ZipFile(SAVES / request.param / "saves.zip").extractall(folder)
    return folder, json.loads((SAVES / request.param / "expected.json").read_bytes())


def test_every_earlier_format_has_frozen_saves_and_the_latest_has_every_step():
    frozen = sorted(SAVES.glob("v*"))
    assert {path.name for path in frozen} >= {f"v{n}" for n in range(1, transfer.VERSION)}
    assert set(json.loads((frozen[-1] / "expected.json").read_bytes())) == set(MOMENTS)


def test_each_save_opens_as_it_was_and_plays_on(save):
    folder, expected = save
    for moment, each in expected.items():
        with closing(open_folder(folder)) as db:
            game = Game(Shuffler(1))
            game.campaign = campaigns.load(db, each["id"])
            exported = transfer.read_export((folder / f"{moment}.json").read_text(encoding="utf-8"))
            assert campaigns.load(db, transfer.store(db, exported)) == game.campaign
        assert summary(game.state) == each["state"], moment
        rng = random.Random(1)
        for _ in range(30):
            seat, command = next_move(game, rng)
            game.do(game.state.name_of(seat), command)
            assert impossibility_in(game.state) is None


def test_tokens_notes_and_settings_still_work(save):
    folder, expected = save
    with Server(folder) as server:
        assert server.host.call("GET", "host")["settings"] == {"anyone_creates": True}
        for moment in expected:
            dealer = Client(server, expected[moment]["dealer"])
            assert dealer.frame()["moment"] == moment
            assert dealer.notes() == "Дикий 龍"
            assert dealer.npcs()[0]["ratings"] == {"Clubs": 2}
            assert next(iter(dealer.call("GET", "whispers").values()))[0]["text"] == "Run."
            assert dealer.call("POST", "personality")["cards"][0]["flaw"] == "Mean"


def test_an_old_folder_and_its_exports_hold_the_same_documents(save):
    folder, expected = save
    with closing(open_folder(folder)) as db:
        assert checking.problems(db) == []
        for moment, each in expected.items():
            file = transfer.read_export((folder / f"{moment}.json").read_text(encoding="utf-8"))
            kept, imported = (
                json.loads(transfer.export(db, campaign, "Old", players_notes=True))["campaign"]
                for campaign in (each["id"], transfer.store(db, file))
            )
            assert kept == imported
            assert set(kept["documents"]) >= {"card_list", "notes", "npcs", "whispers"}


def test_an_adventure_and_its_pictures_still_open(tmp_path):
    zipfile.ZipFile(SAVES / "v2" / "saves.zip").extractall(tmp_path)
    token = json.loads((SAVES / "v2" / "expected.json").read_bytes())["round"]["dealer"]
    with Server(tmp_path) as server:
        dealer = Client(server, token)
        story = dealer.call("GET", "story")
        [scene] = story["scenes"]
        assert (scene["npcs"], scene["tests"][0]["against"]) == (["Widow Hale"], "Widow Hale")
        assert (scene["temptations"][0]["lure"], story["force"]["signs"]) == ("Rye", ["Silt"])
        assert dealer.request("GET", f"pictures/{scene['picture']}").content[8:12] == b"WEBP"
        assert dealer.call("GET", "documents/lines_and_veils")[0]["body"][0]["text"] == "Drowning"


def test_an_npc_of_format_1_keeps_their_harm_and_a_phone_its_seat(tmp_path):
    zipfile.ZipFile(SAVES / "v1" / "fight.zip").extractall(tmp_path)
    expected = json.loads((tmp_path / "expected.json").read_bytes())
    with Server(tmp_path) as server:
        phone = Client(server, expected["phone"])
        assert phone.frame()["hand"] == expected["hand"]
        assert phone.notes() == "Cole lies."
        imported = server.host.call(
            "POST", "import", content=(tmp_path / "export.json").read_bytes()
        )
        for token in (expected["dealer"], imported["token"]):
            dealer = Client(server, token)
            assert [npc | {"damage": 0, "injuries": 0} for npc in dealer.npcs()] == [
                npc | {"damage": 0, "injuries": 0} for npc in expected["npcs"]
            ]
            [cole] = dealer.do("add_foes", name="Cole").frame()["foes"]
            assert (cole["secret"]["damage"], cole["secret"]["injuries"]) == (5, 1)


@pytest.fixture(scope="module")
def unfinished(tmp_path_factory):
    """For each campaign: its Dealer in the old folder, and the Dealer of its imported file."""
    folder = tmp_path_factory.mktemp("unfinished")
    zipfile.ZipFile(SAVES / "v2" / "unfinished.zip").extractall(folder)
    expected = json.loads((folder / "expected.json").read_bytes())
    with closing(open_folder(folder)) as db:
        for each in expected.values():
            assert summary(campaigns.load(db, each["id"]).state) == each["state"]
    with Server(folder) as server:

        def dealers(name):
            copy = server.host.call(
                "POST", "import", content=(folder / f"{name}.json").read_bytes()
            )
            return [
                Client(server, expected[name]["seats"]["Dealer"]),
                Client(server, copy["token"]),
            ]

        yield dealers


def test_an_order_of_format_2_is_still_waiting(unfinished):
    for dealer in unfinished("mid_order"):
        assert [each["lines"] for each in dealer.frame()["orders"]] == [
            ["Ada Merritt: draw two cards."]
        ]
        assert dealer.do("tick_off").frame()["orders"] == []


def test_a_half_made_pc_of_format_2_plays_on_and_the_dealer_can_fill_in_the_sheet(unfinished):
    for dealer in unfinished("half_made"):
        dealer.do("edit_pc", who="Cy", changes={"flaws": ["Vain"]}).do(
            "tempt", who="Cy", flaw="Vain"
        )
        assert dealer.frame()["test"]["wager"]["name"] == "Vain"
    for dealer in unfinished("finished_after_the_deal"):
        cy = dealer.frame()["posse"][-1]["standing"]
        assert [cy[what] for what in ("will", "grit", "coin", "luck")] == [8, 7, 1, 6]


def test_the_questions_of_format_2_are_still_open(unfinished):
    for dealer in unfinished("mid_round"):
        [question] = dealer.frame()["questions"]
        dealer.do(**question["replies"][0]["command"]).do("proceed")
        assert dealer.frame()["test"]["modifier"] == 3
    for dealer in unfinished("mid_story"):
        frame = dealer.frame()
        assert [each["part"] for each in frame["tellings"]] == ["consequence"]
        assert [each["text"] for each in frame["questions"]] == [
            "Does Belligerent cost Wren O'Malley the scene?",
            "The Damage to Company guard 1 has reached their Grit.",
        ]
