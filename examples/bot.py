"""Plays a PC: wagers when it can, plays its highest card, and leaves when the session ends.

Usage: python bot.py http://127.0.0.1:8117/ TOKEN
"""

import json
import sys
import uuid
from contextlib import suppress
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.sync.client import connect

address, token = sys.argv[1:]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
FAVOURITES = ["invoke", "play", "stand", "peek", "keep", "burn"]

with connect(address.replace("http", "ws", 1) + "api/live") as socket:
    socket.send(token)
    for frame in map(json.loads, socket):
        if frame["moment"] == "between_sessions":
            break
        moves = [offer for offer in frame["offers"] if offer["do"] in FAVOURITES]
        moves.sort(key=lambda offer: -RANKS.index(offer.get("card", "A").split()[0]))
        if moves:
            best = min(moves, key=lambda offer: FAVOURITES.index(offer["do"]))
            body = json.dumps(best | {"id": uuid.uuid4().hex, "prompt": frame["prompt"]})
            headers = {"Authorization": f"Bearer {token}"}
            with suppress(HTTPError):  # the table moved on, and a new frame is on its way
                urlopen(Request(address + "api/commands", body.encode(), headers)).close()
