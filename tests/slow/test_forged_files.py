"""Played games with one seeded change: each is refused, or can be shown and played on."""

import json
import random

import pytest

from tests.forging import content_of, mutated, signed
from tests.lengths import times
from tests.random_play import next_move, play
from tests.running import ADA, Client, run
from texarkana.engine.chance import Shuffler
from texarkana.engine.errors import TexarkanaError
from texarkana.engine.game import Game
from texarkana.engine.model.facts import Entry
from texarkana.files.exports.chronicle import chronicle_markdown
from texarkana.store import replaying, transfer
from texarkana.views.records.chronicle import chronicle


def accepted_mutants(contents, rng, tries):
    for content in contents:
        for _ in range(tries):
            file = signed(mutated(content, rng))
            try:
                yield file, transfer.read_export(file)
            except TexarkanaError:
                continue


@pytest.mark.parametrize("seed", range(times(2, 6)))
def test_a_changed_file_is_refused_or_can_be_shown_and_played_on(seed):
    rng, survivors = random.Random(seed), 0
    contents = (content_of(game.entries) for game, _, _ in play(seed, 60))
    for _, file in accepted_mutants(contents, rng, tries=5):
        game = Game(Shuffler(seed))
        game.entries = [Entry(n, each.seat, each.facts) for n, each in enumerate(file.entries, 1)]
        game.campaign = game.campaign.after_all(game.entries)
        for _ in range(6):
            seat, command = next_move(game, rng)
            game.do(game.state.name_of(seat), command)
            replaying.show_to_every_seat(game.campaign)
        assert chronicle_markdown(chronicle(game.entries, game.campaign, {}), file.name).startswith(
            "# Forged"
        )
        survivors += 1
    assert 10 < survivors < 200


def test_a_changed_file_that_is_accepted_never_answers_500(server, tmp_path):
    seats = server.new_campaign()
    dealer, ada = seats["Dealer"], seats[ADA]
    dealer.put("npcs", "a", name="The Sexton", ratings={"Clubs": 2})
    dealer.note("Buy rope.")
    ada.call("POST", "whispers", {"pc": ada.frame()["seat"], "text": "Go easy."})
    run("export", ada.campaign, "--data", server.data, "--output", tmp_path / "file")
    written = {"documents": json.loads((tmp_path / "file").read_bytes())["campaign"]["documents"]}
    contents = (content_of(game.entries) | written for game, _, _ in play(7, 80))
    paths = ["log", "ledger", "ledger.md", "ledger.csv", "chronicle.md", "story", "whispers"]
    survivors = 0
    for file, _ in accepted_mutants(contents, random.Random(7), tries=2):
        dealer = Client(server, server.host.call("POST", "import", content=file)["token"])
        rewinds = [f"rewind/{each['id']}" for each in dealer.frame()["past_tests"][-1:]]
        for path in (*paths, *rewinds):
            assert dealer.request("GET", path).status_code == 200
        for command in ("take_back", "rewind"):
            assert dealer.send(command).status_code in (200, 409)
        assert dealer.frame()["role"] == "dealer"
        survivors += 1
    assert survivors > 10
