"""The most crowded table we expect: six PCs, ten cards each, and long names."""

from msgspec import to_builtins

from tests.running import Client
from texarkana.engine.model.cards import SUITS
from texarkana.files.lists.posse import ready_made_posse

LONG = "Wilhelmina Featherstonehaugh-Cholmondeley"
EVERY_TRUMP = list(SUITS[:-1])


def crowded_table(server, **settings):
    """API clients for the Dealer and for the PC with the long name."""
    posse = [to_builtins(pc) | {"will": 10} for pc in ready_made_posse()]
    posse[0] |= {"name": LONG}
    wanted = {"name": "The Long Drought at Perdition Springs", "posse": posse, **settings}
    made = server.host.call("POST", "campaigns", wanted)
    dealer = Client(server, made["token"], made["campaign"])
    return dealer, dealer.use(dealer.link_to(dealer.frame()["posse"][0]["id"]))


def take_over(people, client, screen, **options):
    """A browser in a client's seat, and the client that shares its token."""
    person = people.seat(client, screen, **options)
    token = person.page.evaluate("JSON.parse(localStorage['texarkana.seats'])[0].token")
    return person, Client(client.server, token, client.campaign)


def play_a_trump(player):
    player.do("play", card=next(c for c in player.frame()["hand"] if "Skulls" not in c))
