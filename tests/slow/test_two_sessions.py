"""A whole campaign by the page alone, from character creation to epilogue."""

from playwright.sync_api import expect

from tests.browser.people import LAPTOP

MAE, WREN, TAM = "Mae Tull", "Wren O'Malley", "Tam Okafor"


def admitted(people, dealer, invitation, choose):
    player = choose(people.arrive(invitation))
    dealer.tap("Let in")
    return player.sees("Safety card")


def tool(dealer, who, name, reason="Page 40"):
    return dealer.tap(f"Tools for {who}").tap(name).type("Reason, if you like", reason)


def make_characters(people, server):
    dealer = people.arrive(server.link, LAPTOP)
    dealer.tap("New campaign").type("Campaign name", "Dry Gulch").pick(WREN)
    dealer.pick("The Dealer calls it").submit("Make the campaign").tap("Invite the players")
    invitation = dealer.field("Link").input_value()
    wren = admitted(people, dealer, invitation, lambda new: new.tap("Wren"))
    mae = admitted(
        people, dealer, invitation, lambda new: new.type("Your PC's name", MAE).tap("Ask to join")
    )
    dealer.tap("Close")

    mae.tap("Build your character").tap("Use the whole form")
    mae.select("Moniker", "Calamity").type("Will", 6).type("Luck", 11)
    mae.unfold("Deal me a personality").pick("", "Characteristics").pick("", "Flaws")
    mae.type("Characteristic 1", "Blunt").type("Flaw 1", "Gambler").type(
        "Motivation", "Pay it back"
    )
    mae.unfold("Suit ratings").tap("Add an Invocation").type("Invocation 1", "Dowsing")
    mae.tap("Save the sheet").sees("Luck must be from 1 to 10")
    expect(mae.field("Motivation")).to_have_value("Pay it back")
    mae.type("Luck", 2).submit("Save the sheet").sees("Mae ‘Calamity’ Tull")

    dealer.tab("Prepare").tap("Add an NPC").type("Name", "The Sexton").type("Pistols", 2)
    dealer.type("Weapon's Damage", 2).submit("Save the NPC").tab("Table")
    return dealer, mae, wren


def first_session(dealer, mae, wren):
    dealer.tap("Start session 1")
    wren.tap("Ask for a test").type("What do you attempt?", "Wing him").submit("Ask the Dealer")
    dealer.sees("asks for a test").tap("Set it up").select("Against", "The Sexton")
    dealer.pick("Free-for-all").pick("Her father's revolver").submit("Open the test")
    dealer.sees("Secret Difficulty +2").tap("Amend the test").select("Helper", MAE).submit("Amend")
    wren.sees("Escalating").sees(f"{MAE} helps").tap("Point out my Trait")
    dealer.tap("It applies")
    wren.sees("Fast Hands", ".terms").tap("Resist Vain").sees("Withdraw").commit_a_card()
    dealer.tap("Call a success").tap("Deal it to The Sexton").tap(f"Same again: {MAE}")
    wren.tap("Write the story")
    mae.commit_a_card()
    dealer.tap("Invoke Gambler").sees("Resist Gambler").tap("Call a failure")
    dealer.type("Injuries", 1).tap(f"Deal it to {MAE}")
    mae.has("grit", 3).has("injuries", 1).has("will", 5)
    wren.type("Tell how Vain was overcome.", "Nobody saw, and she did it anyway.")
    wren.submit("Write it down")
    dealer.tab("Prepare").sees("Damage taken 3").tab("Table")

    # Mistakes, mended
    tool(dealer, MAE, "Change chips").type("Change", 5).submit(f"Give {MAE} 5 Luck")
    mae.has("luck", 7)
    dealer.tap("Take back")
    mae.has("luck", 2)
    dealer.tempt("Paranoid")
    wren.commit_a_card()
    dealer.tap("Call a failure")
    wren.has("will", 6)
    dealer.tap("Rewind").submit("Rewind, and tell the table")
    wren.has("will", 7).sees("The Dealer rewinds")

    dealer.tap("Write one").type("What happens?", "The bell rings").submit("Spend 1 Woe")
    mae.sees("The bell rings")
    dealer.tap("End the session").pick("Yes: 2 Grit", MAE).submit("End the session")


def second_session(dealer, mae, wren):
    dealer.pick(WREN, "Who is here?").tap("Start session 2")
    mae.sees("When we last saw the posse").sees("Nobody saw, and she did it anyway.", ".recap")
    mae.sees(f"The Dealer still owes a consequence for {MAE}'s Gambler.")
    dealer.tap(f"Tools for {WREN}").submit("Bring into the session").sees("joins the session")
    for player in (wren, mae):
        player.sees(f"{WREN} joins the session")
    assert len(wren.hand()) == 7

    mae.tab("Sheet").tap("Use Dowsing").view.locator(".hand button").first.click()
    mae.submit("Burn a card and use it").tab("Table").has("will", 4)
    tool(dealer, WREN, "Ask for cards").submit("Ask the player")
    wren.commit_a_card("Discard").has("will", 6)
    dealer.open_test(MAE)
    mae.tap("Blunt").sees("Withdraw").commit_a_card()
    dealer.tap("Call a success")
    mae.tap("Draw one").sees("Waiting for the Dealer")

    tool(dealer, WREN, "Set a status", "The bell fell").pick("Dead").submit("Set the status")
    dealer.tab("Tools").tap("Add a PC").unfold("ready-made").tap(TAM).submit("Add to the posse")
    dealer.tap(TAM).submit("Bring into the session").sees("joins the session")
    dealer.tab("Ledger").tap("Write the consequence")
    dealer.type(f"What did Gambler cost {MAE}?", "She lost the horses.").submit("Write it down")
    dealer.tab("Table").tap("End the session").submit("End the session")


def rows(scope):
    cells = "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent.trim()))"
    return scope.locator("tbody tr").evaluate_all(cells)


def test_two_sessions_with_a_restart_between_them(people, own_server):
    dealer, mae, wren = make_characters(people, own_server)
    first_session(dealer, mae, wren)
    own_server.crash_and_restart()
    dealer.page.goto(own_server.link)
    second_session(dealer.tap("Dry Gulch"), mae, wren)
    dealer.tap("End the campaign").submit("End it")
    mae.tap(f"Write {MAE}'s epilogue").type(f"What became of {MAE}?", "She paid it all back.")
    mae.pick("They found absolution").submit("Write it down")

    page = wren.tab("Ledger").sees("She paid it all back.").sees("found absolution").page

    def section(heading):
        return page.locator(".ledger > *").filter(has=page.get_by_role("heading", name=heading))

    assert rows(section("Session 1")) == [
        [WREN, "6 → 7", "8", "3", "5", "0"],
        [f"{MAE} Motivation: Grit", "6 → 5", "2", "5", "5", "0 → 1"],
    ]
    assert rows(section("Session 2")) == [
        [MAE, "5 → 4", "2 → 3", "5", "5", "1"],
        [f"{WREN} Dead", "7 → 6", "8", "3", "5", "0"],
        [TAM, "5", "9", "4", "4", "0"],
    ]
    assert rows(page.get_by_role("region", name=f"{MAE}'s wagers")) == [
        ["Blunt", "", "Won invoked by the player"],
        ["Gambler Flaw", "Lost invoked by the Dealer", ""],
    ]
    assert ["Paranoid Flaw", "", ""] in rows(page.get_by_role("region", name=f"{WREN}'s wagers"))
    expect(section("Flaws overcome")).to_contain_text("Nobody saw, and she did it anyway.")
    expect(section("Consequences")).to_contain_text("She lost the horses.")
