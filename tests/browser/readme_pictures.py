"""Takes the README's pictures from our adventure. The Dealer's table has a stacked deck."""

import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser import chromium
from tests.browser.people import LAPTOP, People
from tests.running import JOSE, ROOT, Client, Server
from texarkana.engine.game import new_campaign
from texarkana.files.adventures.adventure import our_adventure
from texarkana.files.lists.posse import ready_made_posse
from texarkana.files.scenario import take_step
from texarkana.store import adventures, campaigns, tokens
from texarkana.store.database import Database

HANDS = (
    "A Tomes, 3 Tomes, 5 Tomes, 7 Tomes, 9 Tomes, J Tomes, K Tomes",
    "Q Hearts, 7 Horns, K Pistols, A Masks, 8 Skulls",
    "10 Hearts, 2 Clubs, 4 Clubs, 6 Clubs, 8 Clubs, 10 Clubs",
    "A Spades, 3 Spades, 5 Spades, 7 Spades, 9 Spades, J Spades",
    "6 Horns, J Masks",
)
DECK = ", ".join(HANDS).split(", ")


def stored_game(server):
    game = new_campaign(ready_made_posse()[:4])
    take_step(game, {"by": "Dealer", "do": "start_session", "deck": DECK})
    with closing(Database(server.data)) as db:
        campaign = campaigns.create(db, "Quitting Time", game.entries)
        adventures.add(db, campaign, our_adventure())
        seats = (game.state.seat_named(name) for name in ("Dealer", JOSE))
        return [Client(server, tokens.issue(db, campaign, seat, "script")) for seat in seats]


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        People(chromium.launch(playwright, chromium.find())) as people,
    ):
        dealer, jose = stored_game(server)
        dealer.do("set_scene", title="The Dividend House")
        phone = people.seat(jose, {"width": 380, "height": 800})
        laptop = people.seat(dealer, LAPTOP).sees("Tempt Wren").sees("Supper's on the company")
        laptop.page.screenshot(path=ROOT / "docs" / "dealer.jpg", quality=85)
        laptop.tap("Get Mrs Rodda talking").submit(JOSE)
        phone.tap("Noted").sees("Act on a Characteristic").page.evaluate("scrollTo(0, 0)")
        phone.page.screenshot(path=ROOT / "docs" / "player.jpg", quality=85)
        alone = people.arrive(server.link, {"width": 380, "height": 800})
        alone.tap("Play alone").tap("Silas").tap("Begin").tap("Sign the register").sees("mutton")
        alone.page.screenshot(path=ROOT / "docs" / "alone.jpg", quality=85)


if __name__ == "__main__":
    main()
