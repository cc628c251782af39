import json
import subprocess
import sys

import jsonschema
import msgspec
import pytest
from openapi_spec_validator import validate

from tests.random_play import play
from tests.running import ADA, ROOT
from texarkana.server.tables.messages import Room, whole_frame
from texarkana.views.frame import frame_for


@pytest.fixture(scope="module")
def document(server):
    return server.stranger.call("GET", "openapi.json")


def checker(document, body):
    schema = body["content"]["application/json"]["schema"]
    return jsonschema.Draft202012Validator(schema | {"components": document["components"]})


def test_the_document_is_valid_and_describes_what_each_route_sends(server, document):
    validate(document)
    ada = server.new_campaign()[ADA]
    for path, methods in document["paths"].items():
        if "get" in methods:
            reply = ada.call("GET", f"..{path}")
            checker(document, methods["get"]["responses"]["200"]).validate(reply)


def test_it_describes_the_frames_and_commands_of_a_random_game(document):
    frames = checker(document, document["paths"]["/api/frame"]["get"]["responses"]["200"])
    commands = checker(document, document["paths"]["/api/commands"]["post"]["requestBody"])
    for number, (game, seat, command) in enumerate(play(2, 60)):
        sent = json.loads(msgspec.json.encode(command))
        assert (commands.is_valid(sent | {"id": "1"}), commands.is_valid(sent)) == (True, False)
        if number % 10 == 0:
            frame = whole_frame(frame_for(game.campaign, seat), Room("Trial"))
            frames.validate(json.loads(msgspec.json.encode(frame)))


def test_the_example_bot_plays_a_session(server):
    seats = server.new_campaign()
    dealer, tests = seats["Dealer"].do("start_session"), 3
    command = [sys.executable, ROOT / "examples" / "bot.py", server.url, seats[ADA].token]
    with subprocess.Popen(command, env={"no_proxy": "*"}) as bot, dealer.socket() as socket:
        prompt = None
        while (frame := json.loads(socket.recv(timeout=20)))["moment"] != "between_sessions":
            if frame["turn"]["yours"] and frame["prompt"] != prompt:
                prompt = frame["prompt"]
                if frame["moment"] == "respond":
                    dealer.do("call", outcome="success")
                elif (tests := tests - 1) >= 0:
                    dealer.do("open", who=ADA, trumps=["Hearts"])
                else:
                    dealer.do("end_session")
    assert bot.returncode == 0
    wagers = dealer.call("GET", "ledger")["sessions"][0]["wagers"]
    assert [each["wager"]["name"] for each in wagers] == ["Diligent", "Introverted", "Addict"]
