"""Walks through every screen and step."""

from tests.browser.crowded import EVERY_TRUMP, LONG, crowded_table, play_a_trump, take_over
from tests.browser.looking import on_screens
from tests.browser.people import PHONE

PASTED = "Name\tWill\tGrit\tCoin\tLuck\tFlaws\tPlayer\nMae Tull\t5\t5\t5\t5\tGambler\tSam"
pytestmark = on_screens(PHONE)


def test_the_way_in(people, server, screen, look):
    api, _ = crowded_table(server)
    server.host.call("PUT", "host/settings", {"public_url": ""})
    host = look(people.arrive(server.link, screen), "front-host", "Resume")
    look(host.tap("New campaign"), "new-campaign", "Tam Okafor").tap("Close")
    look(host.tap("Rename or delete"), "rename", "Delete this campaign").tap("Close")
    look(host.tap("Who can reach"), "hosting", "Let phones join").tap("Close")
    look(host.tap("The Long Drought"), "gathering", "Start session 1")
    look(host.tap("Invite the players"), "invite-local", "works only on the computer")
    host.unfold("Friends far away").type("Public address", f"http://table.test:{server.port}")
    host.tap("Use this address").view.get_by_role("img").wait_for()
    look(host, "invite", "Nobody is arriving?")

    guest = look(people.arrive(server.url, screen), "front-guest", "Join a table")
    guest.type("The code on the Dealer's screen", api.call("GET", "invitation")["code"])
    look(guest.tap("Join"), "lobby", "Who are you playing?")
    look(guest.type("Your PC's name", "Mae Tull").tap("Ask to join"), "waiting", "you are number")
    look(host.tap("Close"), "knock", "Mae Tull").tap("Let in")
    look(guest, "new-player", "Build your character").tap("Build your character")
    guest.tap("Use the whole form")
    look(guest.unfold("Deal me a personality"), "personality", "These words are ours")
    guest.pick("", "Flaws").unfold("Suit ratings").tap("Add a Trait").tap("Add a Weapon")
    look(guest, "sheet-form", "Prevents a bust")
    linked = people.arrive(screen=screen)
    linked.page.goto(f"{server.url}#link=spent")
    look(linked, "bad-link", "used or replaced")
    linked.page.goto(api.link_to("spectator"))
    look(linked, "link", "Take the seat")
    server.host.call("PUT", "host/settings", {"public_url": ""})


def test_each_step_of_a_test(people, server, screen, look):
    table = crowded_table(server)
    (dealer, dealing), (player, playing) = (take_over(people, each, screen) for each in table)
    dealer.tap("Noted")
    dealer.tap("How this table plays").pick("Show players").unfold("Change the house rule")
    look(dealer.type("King", 15), "house-rules", "A trump gives").submit("Play this way")
    dealing.do("start_session")
    look(player, "player-idle", "Ask for a test")
    look(dealer, "dealer-idle", "Test everyone")
    look(dealer.tap(f"Test {LONG}").pick("Horns").pick("+2"), "dealer-open", "Open the test")
    dealer.unfold("Stakes, Traits").pick("Shootout")
    look(dealer, "dealer-open-more", "A fight needs a foe").tap("Close")

    terms = {"attempt": "Talk the hanging judge into one more night", "stakes": "Dawn comes early"}
    dealing.do("open", who=LONG, trumps=["Hearts", "Tomes"], woe=1, difficulty=2, **terms)
    look(player, "player-play", "Your chances").unfold("how the house").sees("King 15")
    look(dealer, "dealer-play", "something disturbing")
    player.tap("Diligent").page.locator(".hand button").first.click()
    look(player, "player-picked", "Withdraw the wager")
    play_a_trump(playing)
    look(dealer, "dealer-respond-wager", "Disallow Diligent")
    dealing.do("call", outcome="success")
    look(player, "player-reward", "Look at two cards").tap("Look at two cards")
    look(player, "player-keep", "Keep one of these")
    dealing.do("move_on").do("open", who=LONG, trumps=EVERY_TRUMP, modifier=20)
    play_a_trump(playing)
    look(dealer, "dealer-respond", "turn a Flaw against them").tap("Invoke Proud")
    dealer.sees("Resist Proud").tap("Proceed")
    look(player, "player-push", "Flip a card").tap("Stand")
    look(player, "player-overcome", "nor ever again")
    look(dealer, "dealer-result", "Same again")

    dealing.do("adjust", who=LONG, what="luck", amount=-20, reason="A bad week")
    dealing.do("configure", resolution="called")
    fight = {
        "kind": "free_for_all",
        "weapon": "Derringer",
        "foe": {"name": "The Sexton", "damage": 2},
    }
    dealing.do("open", who=LONG, trumps=["Pistols"], horror=True, violence=fight)
    play_a_trump(playing.do("invoke", name="Introverted"))
    dealing.do("proceed")
    for _ in range(5):
        dealing.do("flip")
        playing.do("flip")
    look(dealer, "dealer-flips", "Call a failure").tap("Call a failure")
    look(dealer, "dealer-forfeit", "Take 1 Coin").tap("Burn a card")
    look(player, "player-burn", "Choose a second card").commit_a_card("Burn")
    look(dealer, "dealer-harm", "Deal it to").tap("Deal it to").sees("Test everyone")
    dealing.do("tempt", who=LONG, flaw="Addict")
    look(player, "player-tempted", "is tempted")
    play_a_trump(playing)
    dealing.do("call", outcome="failure")
    watcher = people.arrive(dealing.link_to("spectator"), screen)
    look(watcher, "spectator", "serious consequence")
    look(player.tap("Safety card"), "paused-player", "The table is paused")
    look(dealer, "paused-dealer", "Everyone is ready")


def test_the_pages_around_the_table(people, server, screen, look):
    table = crowded_table(server)
    (dealer, dealing), (player, playing) = (take_over(people, each, screen) for each in table)
    dealer.tap("Noted")
    dealing.do("start_session")
    for flaw, outcome in (("Proud", "success"), ("Addict", "failure")):
        dealing.do("tempt", who=LONG, flaw=flaw)
        playing.play_any_card()
        dealing.do("call", outcome=outcome).do("tell", text="The lamp guttered, and she knew.")
    look(dealer.tap("Rewind"), "rewind", "The latest test").tap("Close")
    look(dealer.tap("The whole log"), "log", "Session 1 begins").tap("Close")
    look(dealer.tap("End the session"), "end-session", "driven by their").submit("End the session")
    dealing.do("start_session").do("demand", who=LONG, action="swap", count=2, reason="A fever")
    look(player, "recap-and-demand", "When we last saw")
    look(player.tab("Sheet"), "sheet", "Your limits")
    look(player.tap("Give Coin"), "give", "Give it").tap("Close")
    look(player.tab("Ledger"), "ledger", "The Dealer owes this consequence")
    look(player.tap("Print and download"), "downloads", "Deck that saves ink").tap("Close")
    dealing.call("POST", "whispers", {"pc": playing.frame()["seat"], "text": "It knows your name."})
    look(player.tab("Notes"), "notes", "It knows your name.")
    look(player.tab("Rules").unfold("wagers and playing"), "rules", "The nine suits")
    look(player.tab("Sheet").tap("Seats and devices"), "seats", "Spectators").tap("Close")

    look(dealer.tab("Tools"), "tools", "Spectators")
    look(dealer.tap("The card list"), "card-list", "Download a template").tap("Close")
    dealer.tap("Import a posse").type("Or paste rows, with their headings", PASTED)
    look(dealer.tap("Preview"), "import", "Nothing is stored yet").tap("Close")
    look(dealer.tap(LONG), "pc-tools", "Change chips")
    dealer.tap("Change chips").type("Change", "").tap("Give")
    look(dealer, "refused", "needs a whole number").tap("Close")
    dealing.do("end_session").do("end_campaign")
    playing.do("epilogue", who=LONG, text="She kept the last page blank.", absolved=True)
    look(dealer.tab("Table"), "epilogues", "What became of each")
    look(player.tab("Ledger"), "ledger-ended", "found absolution")


def test_real_cards(people, server, screen, look):
    dealer, dealing = take_over(people, crowded_table(server, cards="real")[0], screen)
    dealing.do("start_session")
    look(dealer, "real-grid", "Tap what was invoked").tap("flaw Addict")
    look(dealer, "real-settle", "I invoked it").submit("Won")
    look(dealer, "real-result", "draw one card")
